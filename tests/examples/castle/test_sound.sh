#!/usr/bin/env bash
# FFmpeg measures what the game plays. The expected notes and times are read off the scores.
source "$PP_SOURCE_DIR/tests/examples/castle/castle.sh"

# level FILE START SECONDS [HERTZ]: the mean level in whole decibels, of all or of a narrow band.
level() {
    local band=anull
    [[ -z ${4:-} ]] || band=bandpass=f=$4:width_type=q:w=40,bandpass=f=$4:width_type=q:w=40
    ffmpeg -i "$1" -af "$band,atrim=start=$2:duration=$3,volumedetect" -f null - 2>&1 |
        sed -n 's/.*mean_volume: \(-\?[0-9]*\).*/\1/p'
}

# louder DECIBELS LEVEL OTHER WHAT
louder() {
    echo "$4: $2 dB against $3 dB"
    (($2 >= $3 + $1)) || fail "$4 does not stand out by $1 dB"
}

test_the_first_stage_plays_its_tune_in_pitch_and_in_time() {
    script stand.txt "325 quit"
    play castle --script stand.txt --audio out.wav >log.txt
    # The song starts at 0.33 s, and at 132 to the minute a bar lasts 1.82 s. The tune begins on D5,
    # and the second half of its third bar, from 4.88 s, on B flat 5.
    louder 10 "$(level out.wav 0.5 0.4 587.3)" "$(level out.wav 0.5 0.4 554.4)" "D5 over C sharp"
    louder 10 "$(level out.wav 4.96 0.25 932.3)" "$(level out.wav 4.96 0.25 987.8)" "B flat over B"
}

test_effects_sound_when_the_music_is_off() {
    script quiet.txt "40 press start" "42 press down" "44 press cross" "46 release all" \
        "48 press start" "200 press square" "220 quit"
    play castle --script quiet.txt --audio out.wav >log.txt
    louder 30 "$(level out.wav 3.38 0.2)" "$(level out.wav 3.1 0.2)" "the sword over silence"
}

test_the_title_streams_from_the_disc_and_starts_again_at_the_end() {
    mkdir disc
    ffmpeg -v error -f lavfi -i sine=1000:d=1 -ac 2 tone.wav
    pocketport convert tone.wav disc/title.xa --interleave 4
    play castle --disc disc --frames 180 --audio out.wav
    louder 30 "$(level out.wav 0.5 0.4 1000)" "$(level out.wav 0.5 0.4 587.3)" "the disc's tone"
    louder 30 "$(level out.wav 2 1 1000)" "$(level out.wav 2 1 587.3)" "the tone, after its end"
}

test_the_game_finds_its_own_disc_and_has_music_without_one() {
    local file
    play castle --frames 90 --audio found.wav
    play castle --frames 90 --audio given.wav --disc "$PP_BUILD_DIR/bin/castle.disc"
    cmp found.wav given.wav

    cp "$(command -v castle)" alone
    pocketport run ./alone --headless --frames 90 --audio alone.wav
    ! cmp -s found.wav alone.wav || fail "the disc made no difference"
    for file in found.wav alone.wav; do
        louder 10 "$(level $file 0.7 0.5 587.3)" "$(level $file 0.7 0.5 554.4)" "D5 in $file"
        louder 0 "$(level $file 0.7 0.5)" -30 "all of $file"
    done
    expect 0 "The Causeway" pocketport run ./alone --headless --script "$scripts/demo.txt"
    rm alone
}

run_tests

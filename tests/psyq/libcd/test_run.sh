#!/usr/bin/env bash
# A game and its disc under `pocketport run`, in each layout that was built.
source "$PP_SOURCE_DIR/tests/support/test.sh"

players=("$PP_BUILD_DIR"/tests/psyq/libcd/player-wide)
[[ ! -e ${players[0]%wide}console ]] || players+=("${players[0]%wide}console")

# A disc of 512 KB of stage, and a tone that is 350 KB a second with the padding between its sectors.
stage_disc=$PWD/stage-disc
mkdir "$stage_disc"
head -c 524288 <(seq 100000) >"$stage_disc/stage.bin"
ffmpeg -v error -f lavfi -i sine=440:r=37800:d=7 -ac 2 tone.wav
pocketport convert tone.wav "$stage_disc/music.xa" --interleave 8

# play PLAYER HOW OPTION...: loads the stage, and sets `frames` that it took and `gaps` in the tone.
play() {
    pocketport run "$1" --disc "$stage_disc" --audio out.wav "${@:3}" -- "$2" stage.bin >stage 2>log
    cmp stage "$stage_disc/stage.bin"
    frames=$(awk '/frames$/ { print $1 }' log)
    # No three samples in a row of the tone are this quiet. The silence ahead of it is not a gap.
    gaps=$(od -An -v -j44 -td2 -w4 out.wav | awk '
        $1 > 500 { begun = 1 }
        { quiet = $1 > -20 && $1 < 20 ? quiet + 1 : 0 }
        begun && quiet == 3 { gaps++ }
        END { print begun ? gaps + 0 : "no sound" }')
}

test_at_300_kb_a_second_the_music_has_no_gap_while_a_stage_loads() {
    for player in "${players[@]}"; do
        play "$player" load --sd-throttle 300
        [[ $gaps == 0 ]] || fail "gaps: $gaps"
        ((frames > 512 * 60 / 300 && frames < 240)) || fail "the stage took $frames frames"
    done
}

test_a_card_too_slow_for_the_music_leaves_gaps_and_says_so() {
    play "${players[0]}" load --sd-throttle 100 --frames 3000
    [[ $gaps -gt 0 ]] || fail "gaps: $gaps"
    expect 0 'needs more than 100 KB a second' cat log
}

test_reading_through_the_drive_stops_the_music_as_on_a_console() {
    play "${players[0]}" read
    [[ $gaps == 1 ]] || fail "gaps: $gaps"
}

test_a_run_is_the_same_every_time() {
    for throttle in --headless --sd-throttle=300; do
        play "${players[0]}" load "$throttle"
        mv out.wav first.wav
        mv log first.log
        play "${players[-1]}" load "$throttle"
        cmp first.wav out.wav
        cmp first.log log
    done
}

test_a_game_has_its_own_disc_unless_it_is_given_another() {
    for player in "${players[@]}"; do
        expect 0 'on the default disc' "$player" copy '\DATA\NOTE.TXT;1'
        expect 3 '' pocketport run "$player" --disc "$stage_disc" -- copy '\DATA\NOTE.TXT;1'
    done
    cp "${players[0]}" alone
    expect 3 'the game wants a disc' ./alone copy '\DATA\NOTE.TXT;1'
}

test_a_bad_disc_stops_the_run() {
    printf 'MComprHD' >game.chd
    expect 1 'game.chd: this is a CHD image' pocketport run true --disc game.chd
    POCKETPORT_DISC=game.chd expect 1 'game.chd: this is a CHD image' "${players[0]}" copy A
}

test_file_systems_agree_with_genisoimage_and_isoinfo() {
    mkdir -p files/A/B files/C
    for i in {1..100}; do # a directory of several sectors
        seq "$i" 1000 >"files/A/B/FILE$i.TXT"
    done
    genisoimage -quiet -XA -o theirs.iso files
    pocketport run "${players[0]}" --disc theirs.iso -- copy '\A\B\FILE99.TXT;1' |
        cmp - files/A/B/FILE99.TXT
    pocketport run "${players[0]}" --disc files -- image >ours.iso
    diff <(isoinfo -f -i theirs.iso | sort) <(isoinfo -f -i ours.iso | sort)
    diff <(isoinfo -p -i theirs.iso | awk 'NR > 1 { print $1, $2, $4 }') \
        <(isoinfo -p -i ours.iso | awk 'NR > 1 { print $1, $2, $4 }')
    isoinfo -x '/A/B/FILE99.TXT;1' -i ours.iso | cmp - files/A/B/FILE99.TXT
}

run_tests

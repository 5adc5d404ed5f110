#!/usr/bin/env bash
# WAV and VAG. FFmpeg makes the WAVs and decodes the VAGs.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

# tone FILE RATE [FFMPEG'S OPTIONS]: a fifth of a second of 441 Hz, at half of full scale.
tone() {
    ffmpeg -v error -f lavfi -i "aevalsrc=sin(2*PI*441*t)/2:s=$2:d=0.2" "${@:3}" "$1"
}

# The samples as FFmpeg decodes them, one a line.
samples() {
    ffmpeg -v error -i "$1" -f s16le - | od -An -v -td2 -w2
}

# is_tone FILE RATE: after its block of silence, the VAG is that tone to within 1 part in 100.
is_tone() {
    samples "$1" | awk -v rate="$2" '
        NR > 128 && NR < rate / 5 - 100 {
            wanted = 16384 * sin(2 * 3.14159265 * 441 * (NR - 29) / rate)
            if (($1 - wanted) ^ 2 > 164 ^ 2) exit
            checked++
        }
        END { exit checked < rate / 5 - 230 }' || fail "$1 is not the tone"
    [[ $(od -An -tu4 --endian=big -j16 -N4 "$1") -eq $2 ]] || fail "$1 has another rate"
}

test_a_wav_of_any_depth_or_channels_becomes_the_same_sound() {
    tone "é one.WAV" 22050
    tone wide.wav 22050 -c:a pcm_f32le -af 'pan=stereo|c0=c0|c1=c0'
    pocketport convert "é one.WAV" one.vag
    pocketport convert wide.wav wide.vag
    is_tone one.vag 22050
    is_tone wide.vag 22050
}

test_another_rate_keeps_the_pitch() {
    tone a.wav 48000
    pocketport convert a.wav a.vag --rate 11025
    is_tone a.vag 11025
}

# The flags of each block, as digits in a row.
flags() {
    od -An -v -tu1 -w16 -j48 "$1" | awk '{ printf "%d", $2 }'
}

test_a_sound_ends_unless_it_is_given_a_loop_which_a_wav_then_keeps() {
    tone a.wav 44100
    pocketport convert a.wav once.vag
    [[ $(flags once.vag) =~ ^040+17$ ]] || fail "$(flags once.vag)"
    pocketport convert a.wav loop.vag --loop 6020
    [[ $(flags loop.vag) =~ ^0+40{98}3$ ]] || fail "$(flags loop.vag)" # 2,800 samples
    pocketport convert loop.vag loop.wav
    pocketport convert loop.wav again.vag
    [[ $(flags again.vag) =~ ^0+40{98}3$ ]] || fail "$(flags again.vag)"
}

test_bad_input_is_named_and_leaves_the_output_alone() {
    tone a.wav 22050
    pocketport convert a.wav a.vag
    echo kept | tee out.vag out.wav text.wav text.vag >/dev/null
    head -c 40 a.vag >cut.vag
    expect 1 text.wav pocketport convert text.wav out.vag
    expect 1 "text.vag: not a VAG" pocketport convert text.vag out.wav
    expect 1 cut.vag pocketport convert cut.vag out.wav
    expect 1 "only 4410" pocketport convert a.wav out.vag --loop 5000
    expect 2 "no meaning" pocketport convert a.vag out.wav --loop 0
    [[ $(cat out.vag out.wav) == $'kept\nkept' ]] || fail "an output was changed"
}

run_tests

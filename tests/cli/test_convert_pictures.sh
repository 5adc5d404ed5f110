#!/usr/bin/env bash
# FFmpeg makes and reads the PNGs, and TIMs are spelled out from the format's description.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

hex() {
    od -An -v -tx1 "$@" | tr -d ' \n'
}

unhex() {
    local digits=${1// /} i
    for ((i = 0; i < ${#digits}; i += 2)); do printf '%b' "\\x${digits:i:2}"; done
}

# same ACTUAL EXPECTED, as hexadecimal that may hold spaces.
same() {
    [[ $1 == "${2// /}" ]] || fail "got $1, not ${2// /}"
}

rgba_of() {
    ffmpeg -v error -i "$1" -f rawvideo -pix_fmt rgba - | hex
}

# Red, black, clear; half-clear blue, nearly black, white.
make_png() {
    unhex "ff0000ff 000000ff 12345600 0000ff80 030303ff ffffffff" |
        ffmpeg -v error -f rawvideo -pix_fmt rgba -s 3x2 -i - "$1"
}

test_direct_colour_keeps_black_clear_and_blending_apart() {
    make_png "a é.png"
    mv "a é.png" "a é.PNG"
    pocketport convert "a é.PNG" a.Tim --at 640,256
    same "$(hex a.Tim)" "10000000 02000000 18000000 80020001 03000200 1f00 0080 0000 00fc 0080 ff7f"
    pocketport convert a.Tim b.png
    same "$(rgba_of b.png)" "ff0000ff 000000ff 00000000 0000fffe 000000ff ffffffff"
    pocketport convert b.png b.tim
    cmp a.Tim b.tim
    pocketport convert "a é.PNG" c.tim --opaque
    same "$(hex -j20 c.tim)" "1f00 0080 c228 007c 0080 ff7f"
    pocketport convert "a é.PNG" d.tim --depth 24
    same "$(hex -j4 d.tim)" "03000000 24000000 00000000 06000200 ff0000 000000 123456 000000 0000ff 030303 ffffff 000000"
}

test_a_palette_is_found_and_rows_are_filled_with_clear() {
    make_png a.png
    for depth in 4 8; do
        pocketport convert a.png a.tim --depth $depth --clut 16,500
        same "$(hex -j12 -N4 a.tim)" "1000f401"
        pocketport convert a.tim b.png
        same "$(rgba_of b.png)" "ff0000ff 000000ff 00000000 00000000 0000fffe 000000ff ffffffff 00000000"
    done
}

test_indices_palettes_and_places_survive_the_trip() {
    local first second
    first="1f00 1f00 e003 0000 $(printf '0080%.0s' {1..12})"
    second=$(printf '007c%.0s' {1..16})
    unhex "10000000 08000000 2c000000 2000e101 10000100 $first 10000000 c0030800 01000200 1032 0ff1" >a.tim
    pocketport convert a.tim a.png
    same "$(rgba_of a.png)" "ff0000ff ff0000ff 00ff00ff 00000000 000000ff ff0000ff ff0000ff 000000ff"
    pocketport convert a.png b.tim
    cmp a.tim b.tim

    unhex "10000000 08000000 4c000000 2000e101 10000200 $first $second 10000000 00000000 01000100 1032 0000" >two.tim
    pocketport convert two.tim two.png --palette 1
    same "$(rgba_of two.png)" "0000ffff 0000ffff 0000ffff 0000ffff"
    expect 1 "two.tim: its palettes are numbered 0 to 1" pocketport convert two.tim two.png --palette 2
}

test_colours_are_merged_only_when_asked_and_then_stay_near() {
    ffmpeg -v error -f lavfi -i testsrc=s=160x120 -frames:v 1 a.png
    expect 1 "--reduce merges" pocketport convert a.png a.tim --depth 4
    pocketport convert a.png a.tim --depth 4 --reduce
    pocketport convert a.tim b.png
    local decibels
    decibels=$(ffmpeg -i a.png -i b.png -lavfi '[1]format=rgb24[b];[0][b]psnr' -f null - 2>&1 |
        sed -n 's/.*average:\([0-9]*\).*/\1/p')
    ((decibels >= 26)) || fail "only $decibels dB"
}

test_bad_input_is_named_and_spares_the_output() {
    make_png a.png
    echo old | tee a.tim >text.png
    head -c 50 a.png >cut.png
    expect 1 "text.png: this is not a PNG" pocketport convert text.png a.tim
    expect 1 "cut.png: the PNG is damaged" pocketport convert cut.png a.tim
    expect 1 "a.tim: " pocketport convert a.tim b.png
    expect 1 "run off VRAM" pocketport convert a.png a.tim --at 1022,0
    expect 1 "multiple of 16" pocketport convert a.png a.tim --depth 4 --clut 8,0
    expect 1 "would lie on the picture" pocketport convert a.png a.tim --depth 4 --clut 0,1
    expect 1 "not 5" pocketport convert a.png a.tim --depth 5
    expect 2 "--at takes a place" pocketport convert a.png a.tim --at 640
    expect 2 "--palette has no meaning" pocketport convert a.png a.tim --palette 1
    expect 2 ".png to .tim" pocketport convert a.png a.jpg
    [[ $(<a.tim) == old && ! -e b.png ]] || fail "an output was written"
}

run_tests

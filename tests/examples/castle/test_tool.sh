#!/usr/bin/env bash
# castle-tool, as someone who edits the art and music meets it.
source "$PP_SOURCE_DIR/tests/examples/castle/castle.sh"

PATH=$PP_BUILD_DIR/examples/castle:$PATH

art() {
    printf '%s\n' "vram 8 0" "palette fire" "ramp ab ff0000 0000ff" "sprite ember 4 1" "$@" >a.art
    castle-tool art a.art . a
}

score() {
    printf '%s\n' "sound beep a4 0.1 0 0.1" "wave 440 1 0.001 0.1" >bank.txt
    printf '%s\n' "tempo 120" "voice beep 64 64" "$@" >a.score
    castle-tool seq bank.txt a.score a.seq
}

test_letters_become_the_colours_of_their_ramp() {
    art "| ab"
    pocketport convert a.tim a.png --opaque
    ffmpeg -v error -i a.png -vf crop=iw:1:0:0 -pix_fmt rgb24 a.rgb
    expect 0 "ff 00 00 00 00 ff" od -An -tx1 -w768 a.rgb
}

test_a_source_saved_on_windows_gives_the_same_files() {
    art "| ab"
    mv a.tim clean.tim
    sed -i -e '1s/^/\xEF\xBB\xBF/' -e 's/$/\r\n\r/' a.art
    castle-tool art a.art . a
    cmp clean.tim a.tim
}

test_a_mistake_is_named_by_its_line_and_nothing_is_written() {
    expect 1 "a.art:5: " art "| az"
    expect 1 "a.art:5: " art "rect a 0 0 4"
    expect 1 "a.art:5: " art "put nothing 0 0"
    echo "include loop.art" >loop.art
    expect 1 "loop.art:1: " art "include loop.art"
    expect 1 "a.score:3: " score "h4:16 |"
    expect 1 "a.score:3: " score "c4:15 |"
    [[ ! -e a.tim && ! -e a.seq ]] || fail "a file was written"
    score "c4:16 |"
    [[ -s a.seq ]] || fail "a good score gave nothing"
}

run_tests

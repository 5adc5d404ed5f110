#!/usr/bin/env bash
# Usage: playthrough.sh GAME
# The whole castle as LX7 code gives the desktop's frames, sound and save.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

game=$PP_BUILD_DIR/bin/$1
[[ -x $game ]] || { echo "skipped: $1 is not built"; exit 77; }

test_it_plays_from_title_to_ending_as_on_the_desktop() {
    local options=(--script "$scripts/playthrough.txt")
    pocketport run "$castle" --headless "${options[@]}" --saves desktop --audio desktop.wav \
        --hashes hashes.txt >/dev/null
    expect 0 "castle: The End" pocketport sim "$game" --no-model "${options[@]}" --saves board \
        --audio board.wav --compare hashes.txt
    cmp desktop.wav board.wav
    diff -r desktop board
    rm ./*.wav
}

run_tests

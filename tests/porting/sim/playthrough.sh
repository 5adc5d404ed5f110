#!/usr/bin/env bash
# Usage: playthrough.sh GAME
# The castle as LX7 code gives the desktop's frames, sound and save. It stops in the second stage,
# unless PP_TEST_LONG is set.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

game=$PP_BUILD_DIR/bin/$1
[[ -x $game ]] || { echo "skipped: $1 is not built"; exit 77; }

test_it_plays_as_on_the_desktop() {
    local options=(--script "$scripts/playthrough.txt") end="castle: The End"
    [[ ${PP_TEST_LONG:-} ]] || options+=(--frames 3000) end="all 3000 frames match"
    pocketport run "$castle" --headless "${options[@]}" --saves desktop --audio desktop.wav \
        --hashes hashes.txt >/dev/null
    expect 0 "$end" pocketport sim "$game" --no-model "${options[@]}" --saves board \
        --audio board.wav --compare hashes.txt
    cmp desktop.wav board.wav
    diff -r desktop board
    rm ./*.wav
}

run_tests

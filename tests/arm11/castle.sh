#!/usr/bin/env bash
# The castle as ARM11 code gives the desktop's frames, sound and save, in both layouts.
source "$PP_SOURCE_DIR/tests/arm11/arm11.sh"

script=$PP_SOURCE_DIR/examples/castle/scripts/playthrough.txt
frames=2400 # through the first save

test_both_layouts_play_as_on_the_desktop() {
    local game
    pocketport run "$PP_BUILD_DIR/bin/castle" --headless --script "$script" --frames $frames \
        --saves desktop --audio desktop.wav --hashes hashes.txt >/dev/null
    [[ -d desktop/bu00 ]] || fail "the script has not saved by frame $frames"
    for game in castle castle-console; do
        cp -r "$PP_BUILD_DIR/arm11/bin/$game.disc" .
        options $game "script $script" "saves $game" "audio arm11.wav" "compare hashes.txt"
        expect 0 "all $frames frames match" arm11 $game
        cmp desktop.wav arm11.wav
        diff -r desktop $game
    done
    rm ./*.wav
}

test_a_frame_of_the_demo_fits_the_original_models_clock() {
    cp -r "$PP_BUILD_DIR/arm11/bin/castle.disc" .
    options castle "script ${script%/*}/demo.txt" "frames 600"
    counted castle
    at_most "the castle's demo" 4480000 60
}

run_tests

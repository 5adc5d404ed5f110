#!/usr/bin/env bash
# The scene engine as ARM11 code, with two screens and an original 3DS's memory.
source "$PP_SOURCE_DIR/tests/arm11/arm11.sh"

town=$PP_BUILD_DIR/tests/fogtown.pack
across=$PP_SOURCE_DIR/examples/fogtown/across.txt

test_fogtown_plays_to_an_ending_with_the_desktops_state_and_saves() {
    local file
    "$PP_BUILD_DIR/tests/fogtown-guide" "$town" home guide whole.txt reload.txt >/dev/null
    pocketport play "$town" --script whole.txt --saves desktop --hashes hashes.txt
    ln -s "$town" fogtown.pack
    options fogtown "script whole.txt" "saves arm11" "compare hashes.txt" "sd-throttle 4000"
    expect 0 "ending 0 was reached" counted fogtown --stats ""
    for file in 1.save finished.save; do
        cmp {desktop,arm11}/fogtown-saves/$file
    done
    at_most "fogtown from its title to an ending" 3000000
}

test_its_sound_is_the_desktops() {
    pocketport play "$town" --explore --script "$across" --frames 600 --audio desktop.wav
    ln -s "$town" explorer.pack
    options explorer "script $across" "frames 600" "audio arm11.wav"
    arm11 explorer
    cmp desktop.wav arm11.wav
}

test_a_frame_with_all_the_fog_and_shadows_takes_at_most_three_million_instructions() {
    "$PP_BUILD_DIR/examples/fogtown/fogtown-tool" game heavy
    pocketport pack game -o explorer.pack >/dev/null
    options explorer "script $across" "sd-throttle 4000"
    expect 0 "500 motes" counted explorer --night "" --rain "" --stats ""
    (($(awk '$3 > most { most = $3 } END { print most + 0 }' counts.txt) > 100)) || fail "there were no shadows"
    at_most "a heavy town at night" 3000000
    rm -r game explorer.pack
}

run_tests

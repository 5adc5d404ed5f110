#!/usr/bin/env bash
# Whole games on the model.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

test_the_castle_holds_60_frames_a_second_with_100_kb_of_sram_to_spare() {
    pocketport sim "$castle" --script "$scripts/demo.txt" --saves . --skip 60 --json >report.json
    holds '.frames_per_second >= 59.9 and .sram_left_bytes >= 100 * 1024' report.json
    holds '.cycles_per_frame - ([.game_cycles_per_frame, .gte_cycles_per_frame, .draw_cycles_per_frame,
        .sound_cycles_per_frame, .scanout_cycles_per_frame] | add) | fabs < 5' report.json
    has_not_grown "the castle's demo" cycles_per_frame report.json
}

test_24_voices_sound_as_on_the_desktop_and_have_not_grown() {
    local row
    for row in "24 voices:1 press up" "24 voices and the hall's reverb:0 press cross"; do
        echo "${row#*:}" >script.txt
        pocketport run "$games/choir" --headless --script script.txt --frames 55 --audio desktop.wav
        pocketport sim "$games/choir" --script script.txt --frames 55 --audio board.wav --skip 7 \
            --json >report.json
        cmp desktop.wav board.wav
        has_not_grown "${row%:*}" sound_cycles_per_frame report.json
    done
}

run_tests

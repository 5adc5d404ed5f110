#!/usr/bin/env bash
# What the castle's player sees on the model of the panel.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

# In these frames the hero runs, and every layer moves.
scrolling=(--script "$scripts/demo.txt" --skip 260 --frames 340)

report() {
    pocketport sim "$castle" --saves . --json "$@" >report.json
}

test_at_40_mhz_a_still_camera_shows_59_pictures_a_second() {
    printf '%s\n' "0 press up" "20 press start" "22 release all" >still.txt
    report --script still.txt --skip 80 --frames 200
    holds '.panel_fps >= 59' report.json
}

test_at_40_mhz_scrolling_shows_39_whole_pictures_or_59_interlaced() {
    report "${scrolling[@]}"
    holds '.panel_fps >= 39 and .panel_fps < 55 and .panel_interlaced == 0' report.json
    report "${scrolling[@]}" --interlace
    holds '.panel_fps >= 59 and .panel_interlaced > 0' report.json
}

test_at_80_mhz_every_frame_is_shown() {
    report "${scrolling[@]}" --board waveshare
    holds '.panel_shown == .panel_offered and .panel_fps >= 59.9' report.json
}

test_what_the_panel_shows_can_be_saved() {
    report --frames 60 --panel 60:panel.png
    expect 0 320,240 ffprobe -v error -show_entries stream=width,height -of csv=p=0 panel.png
    (($(wc -c <panel.png) > 10000)) || fail "the title is not on the panel"
}

run_tests

#!/usr/bin/env bash
source "$PP_SOURCE_DIR/tests/examples/castle/castle.sh"

test_the_demo_ends_on_a_picture_of_the_first_room() {
    local last_frame
    last_frame=$(awk '$2 == "quit" { print $1 }' "$scripts/demo.txt")
    expect 0 "The Causeway, with 5 of 5" \
        play castle --script "$scripts/demo.txt" --screenshot "$last_frame:demo.png"
    (($(brightness demo.png) > 30)) || fail "the picture is dark"
}

test_every_room_opens_and_plays_with_nothing_reported() {
    local place
    script run.txt "20 press right square" "30 press cross" "60 quit"
    for place in 0,{0..2} {1..3},{0..3}; do
        make_save 1 "${place%,*}" "${place#*,}" 5 1
        play castle --script run.txt >>log.txt
    done
    (($(sort -u log.txt | wc -l) == 15)) || fail "these are not 15 rooms: $(cat log.txt)"
}

test_she_strikes_and_jumps_at_once() {
    local buttons
    for buttons in cross square "cross square"; do
        script keys.txt "30 press $buttons" "38 quit"
        play castle --script keys.txt --hashes hashes.txt >log.txt
        tail -n 1 hashes.txt >>last.txt
    done
    (($(sort -u last.txt | wc -l) == 3)) || fail "both buttons did what one does"
}

test_the_pause_menu_is_wider_and_can_leave_for_the_title() {
    local frame
    script pause.txt "50 press start" "52 release all" "60 press up" "64 press cross" \
        "66 release all" "80 press start" "110 quit"
    play castle --script pause.txt --screenshot 48:48.png --screenshot 58:58.png \
        --screenshot 78:78.png >log.txt
    for frame in 48:256 58:384 78:256; do
        expect 0 "${frame#*:},240" \
            ffprobe -v error -show_entries stream=width,height -of csv=p=0 "${frame%:*}.png"
    done
    (($(grep -c "The Causeway" log.txt) == 2)) || fail "no second game began"
}

test_a_dump_replays_to_the_frames_of_its_run() {
    # The title, a room, a save (which reads VRAM back), the menu and the next stage.
    make_save 1 0 2 5
    script run.txt "50 press square" "52 release all" "60 press start" "62 release all" \
        "70 press start right" "200 quit"
    play castle --script run.txt --dump run.psxgpu --hashes run.txt.hashes >log.txt
    expect 0 "The Nave" cat log.txt
    pocketport replay run.psxgpu --headless --hashes replay.hashes
    cmp run.txt.hashes replay.hashes
    (($(cut -d ' ' -f 2 replay.hashes | sort -u | wc -l) > 150)) || fail "few frames differ"
}

test_the_busiest_room_draws_over_200000_pixels_in_every_frame() {
    local least
    make_save 1 0 2 5
    script run.txt "30 press left" "60 quit"
    expect 0 "The Gatehouse" play castle --script run.txt --dump run.psxgpu
    least=$(count-pixels run.psxgpu | tail -n 20 | sort -n | sed -n 1p)
    echo "at least $least pixels"
    ((least >= 200000)) || fail "a frame has only $least pixels"
}

run_tests

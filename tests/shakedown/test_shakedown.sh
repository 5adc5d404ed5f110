#!/usr/bin/env bash
# The shakedown, over the board that pretend.c describes.
source "$PP_SOURCE_DIR/tests/support/test.sh"

shake() {
    pocketport run "$PP_BUILD_DIR/tests/shakedown/shakedown" --headless --frames 560 "$@"
}

# colour PICTURE X Y
colour() {
    ffmpeg -v error -i "$1" -vf "format=rgb24,crop=1:1:$2:$3" -f rawvideo - | od -An -tx1 | tr -d ' '
}

test_it_times_the_card_and_leaves_nothing_on_it() {
    mkdir card
    # 32 pieces of 32 KB, at 10 ms each.
    expect 0 $'card write: 3199 KB/s, worst 10 ms\ncard read: 3199 KB/s, worst 10 ms\n40' shake
    rmdir card
}

test_a_card_that_is_missing_or_full_is_reported() {
    expect 0 "card: none" shake
    mkdir card
    ln -s /dev/full card/pocketport-shakedown.tmp
    expect 0 "card write: No space left" shake
}

test_it_tries_the_wire_at_both_clocks() {
    expect 0 $'40 MHz: 20 fps, 4000 KB/s, 0 faults\n80 MHz: 40 fps, 8000 KB/s, 0 faults' shake
}

test_a_press_is_logged_with_the_raw_readings() {
    echo "540 press cross" >script.txt
    expect 0 "cross: ladder 4095, stick 2317 0" shake --script script.txt
}

test_the_bars_are_in_the_order_of_their_names_inside_a_white_frame() {
    shake --screenshot 560:bars.png >/dev/null
    local bar colours=(000000 ff0000 00ff00 ffff00 0000ff ff00ff 00ffff ffffff)
    for bar in "${!colours[@]}"; do
        expect 0 "${colours[bar]}" colour bars.png $((40 * bar + 20)) 10
    done
    expect 0 ffffff colour bars.png 0 239
}

run_tests

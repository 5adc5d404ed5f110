#!/usr/bin/env bash
# examples/hello, as a player meets it.
source "$PP_SOURCE_DIR/tests/support/test.sh"

# colour_at PICTURE X Y: prints red, green and blue.
colour_at() {
    ffmpeg -v error -i "$1" -vf "crop=1:1:$2:$3" -pix_fmt rgb24 -f rawvideo - | od -An -tu1
}

test_the_pad_moves_a_red_tipped_triangle_behind_glass_and_start_ends_it() {
    printf '10 press right\n40 release right\n60 press start\n' >play.txt
    pocketport run "$PP_BUILD_DIR/bin/hello" --headless --script play.txt --frames 100 \
        --hashes hashes.txt --screenshot 10:before.png --screenshot 50:after.png
    (($(wc -l <hashes.txt) == 60)) || fail "Start did not end it at frame 60"

    # Thirty frames at two pixels each take the tip from x = 160 to 220.
    local red green blue glassy
    read -r red green blue < <(colour_at before.png 160 76)
    ((red > 230 && green < 50 && blue < 50)) || fail "the tip is $red $green $blue"
    read -r red green blue < <(colour_at after.png 220 76)
    ((red > 230 && green < 50 && blue < 50)) || fail "the moved tip is $red $green $blue"
    read -r red green blue < <(colour_at after.png 160 76)
    ((red < 50 && blue > red)) || fail "the sky behind it is $red $green $blue"

    # The glass is half its own green, 200, and half the sky's.
    read -r _ green _ < <(colour_at after.png 8 139)
    read -r _ glassy _ < <(colour_at after.png 8 140)
    glassy=$((glassy - (200 + green) / 2))
    ((glassy > -9 && glassy < 9)) || fail "the glass is off by $glassy"
}

run_tests

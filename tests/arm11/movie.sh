#!/usr/bin/env bash
# MPEG-1 as ARM11 code, on a noisy pan of 400 by 240 at 1.5 Mbit a second.
source "$PP_SOURCE_DIR/tests/arm11/arm11.sh"

test_a_picture_is_ffmpegs_and_takes_at_most_4_3_million_instructions() {
    ffmpeg -v error -f lavfi -i 'testsrc2=1600x960:r=30000/1001,scale=800:480,noise=alls=12:allf=t,crop=400:240:n*2.5:n*1.5' \
        -frames:v 90 -pix_fmt yuv420p -c:v mpeg1video -bf 0 -g 30 -qscale:v 4 -maxrate 1500k \
        -bufsize 640k -flags +bitexact -idct simple pan.m1v 2>/dev/null
    (($(stat -c %s pan.m1v) > 3 * 1400000 / 8)) || fail "the stream is too easy"
    ffmpeg -v error -idct simple -flags +bitexact -i pan.m1v -fps_mode passthrough wanted.yuv
    counted movie pan.m1v ours.yuv
    cmp wanted.yuv ours.yuv
    at_most "a movie's picture" 4300000
    rm ./*.yuv
}

run_tests

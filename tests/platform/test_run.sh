#!/usr/bin/env bash
# `pocketport run`, and a game's headless run from start to end.
source "$PP_SOURCE_DIR/tests/platform/games.sh"

test_a_script_reaches_the_pads_and_its_recording_is_the_same_script() {
    printf '%s\n' '0 press up' '2 press right cross' '3 pad2 connect' '3 pad2 stick right 1 2' \
        '4 release up cross' '6 quit' >script.txt
    for layout in "${layouts[@]}"; do
        same "frame 0 port 0: 0010 128,128 128,128
frame 0 port 1: absent
frame 2 port 0: 4030 128,128 128,128
frame 3 port 1: 0000 128,128 1,2
frame 4 port 0: 0020 128,128 128,128
cleaned up" "$(pocketport run "pads-$layout" --script script.txt --record again.txt --hashes "$layout")"
        same "$(cat script.txt)" "$(grep -v '^#' again.txt)"
        same 6 "$(wc -l <"$layout")"
        cmp wide "$layout"
    done
}

test_a_hash_is_the_xxh3_of_the_screenshot_as_ppm() {
    pocketport run pads-wide --frames 3 --hashes hashes --screenshot '1:a: é.png' --screenshot 3:b.png
    same "$(hash_at 1 hashes)" "$(hash_of './a: é.png')"
    same "$(hash_at 3 hashes)" "$(hash_of b.png)"
    # Frame 3 has 3 in its first pixel's five bits of red.
    same ' 18 00 00' "$(ffmpeg -v error -i b.png -f rawvideo -pix_fmt rgb24 - | od -An -tx1 -w3 | sed -n 1p)"
}

test_a_comparison_stops_at_the_first_difference_and_saves_it() {
    pocketport run pads-wide --frames 9 --hashes good
    expect 0 'all 9 frames match good' pocketport run pads-wide --compare good
    expect 0 'all 4 frames match good' pocketport run pads-wide --compare good --frames 4
    echo '4 press cross' >script
    expect 1 'frame 5 differs from good: it is saved as good.frame-5.png' \
        pocketport run pads-wide --compare good --script script --hashes bad
    same 5 "$(wc -l <bad)"
    same "$(hash_at 5 bad)" "$(hash_of good.frame-5.png)"
    expect 1 'good: the run ended at frame 3, before frame 9' \
        pocketport run pads-wide --compare good -- return 3
    expect 1 'good: the hashes end at frame 9' pocketport run pads-wide --compare good --frames 10
}

test_files_are_whole_however_the_game_ends() {
    local ending
    for layout in "${layouts[@]}"; do
        for ending in '7 exit cleaned up' '1 fatal error: the game is broken' \
            '1 unclean error: the clean-up failed'; do
            read -r status how words <<<"$ending"
            expect "$status" "$words" pocketport run "pads-$layout" --hashes h --dump d -- "$how" 4
            same 4 "$(wc -l <h)"
            same "the dump's end" "$(cat d)"
            holds_only d h
            rm d h
        done
    done
}

test_a_crash_keeps_the_recording_and_leaves_older_files_alone() {
    echo '2 press cross' >script
    echo older >hashes
    expect 137 'the input up to the crash is in recording' \
        pocketport run pads-wide --script script --record recording --hashes hashes -- crash 5
    same '2 press cross' "$(grep -v '^#' recording)"
    same older "$(cat hashes)"
    holds_only hashes recording script
}

test_a_signal_ends_the_run_at_a_frame_with_its_files_whole() {
    for layout in "${layouts[@]}"; do
        in_background "$layout" pocketport run "pads-$layout" --hashes hashes --record recording
        await grep -q frame "$layout"
        kill $!
        ends_with 143 $!
        same "$(wc -l <hashes) quit" "$(tail -1 recording)"
    done
}

test_killing_the_command_ends_the_game_too() {
    in_background log pocketport run pads-wide --hashes hashes
    await grep -q frame log
    kill -KILL $!
    await test -s hashes
}

test_a_signal_ends_a_game_that_hangs() {
    in_background log pocketport run pads-wide --hashes hashes -- hang 2
    await grep -q hanging log
    kill $!
    ends_with 143 $!
    holds_only log
}

test_a_run_that_cannot_start_writes_nothing() {
    printf '1 press up\n2 press jump\n' >script
    echo older >hashes
    local run=(pocketport run pads-wide --frames 2 --hashes hashes)
    expect 1 'script: line 2: "jump" is not a button' "${run[@]}" --script script
    expect 1 'lost: No such file' "${run[@]}" --script lost
    expect 1 'no/shot.png: cannot write' "${run[@]}" --screenshot 2:no/shot.png
    expect 1 'no/dump: cannot write' "${run[@]}" --dump no/dump
    expect 1 'set POCKETPORT_HEADLESS=1' env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER \
        -u POCKETPORT_HEADLESS XDG_RUNTIME_DIR="$PWD" SDL_KMSDRM_DEVICE_INDEX=99 "${run[@]}"
    same older "$(cat hashes)"
    holds_only hashes script
}

test_what_could_not_be_written_fails_the_run() {
    expect 1 '/dev/full: cannot write' pocketport run pads-wide --hashes /dev/full -- return 2
    expect 1 'a.png: the run ended at frame 2, before frame 3' \
        pocketport run pads-wide --screenshot 3:a.png -- return 2
}

test_a_wrong_call_is_explained() {
    local run=(pocketport run pads-wide)
    touch script
    expect 2 '--frames takes a whole number from 1' "${run[@]}" --frames ten
    expect 2 '--screenshot takes FRAME:FILE' "${run[@]}" --screenshot a.png
    expect 2 'before the screenshot of frame 3' "${run[@]}" --frames 2 --screenshot 3:a.png
    expect 2 '"quick" is not a kernel' "${run[@]}" --kernel quick
    expect 2 'is named for two outputs' "${run[@]}" --hashes out --dump ./out
    expect 2 'script is read by this run' "${run[@]}" --script script --record ./script
    expect 1 'cannot start ./lost: No such file' pocketport run ./lost
    expect 1 '. is a folder' pocketport run .
    expect 1 'cannot start script: Permission denied' pocketport run script
    expect 1 'POCKETPORT_FRAMES takes a whole number' env POCKETPORT_FRAMES=ten pads-wide
    holds_only script
}

test_a_script_with_no_events_is_pointed_out() {
    touch script
    expect 0 'warning: script holds no events' pocketport run pads-wide --script script --frames 1
}

test_a_game_takes_its_options_from_the_environment_too() {
    expect 0 '3 frames in' env POCKETPORT_FRAMES=3 POCKETPORT_STATS=1 pads-wide
}

run_tests

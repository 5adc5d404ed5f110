#!/usr/bin/env bash
# The whole game, by one script. The sanitizers get only its first stage, on one kernel;
# test_game.sh gives them a piece of every room. The reference kernel goes on only with PP_TEST_LONG.
source "$PP_SOURCE_DIR/tests/examples/castle/castle.sh"

playthrough=$scripts/playthrough.txt
last_frame=$(awk '$2 == "quit" { print $1 }' "$playthrough")
[[ $PP_SANITIZED == 0 ]] || last_frame=2900
dawn=$((last_frame - 100))

# The first run is the one that the others are compared with.
first=$PWD
play castle --script "$playthrough" --frames "$last_frame" --hashes hashes.txt --audio sound.wav \
    --screenshot 100:title.png --screenshot "$dawn:dawn.png" >log.txt

test_the_script_passes_through_the_rooms_that_it_names() {
    diff <(awk -v last="$last_frame" '$1 + 0 > last { exit } /^# Room: / { print substr($0, 9) }' \
        "$playthrough") <(sed -n 's/^castle: \(.*\), with .* hearts$/\1/p' "$first/log.txt")
    grep -q "The Nave" "$first/log.txt" || fail "it did not leave the first stage"
}

test_its_last_save_continues_in_the_next_run_in_either_layout() {
    local game place="The High Walk, with 9 of 9 hearts"
    [[ $PP_SANITIZED == 0 ]] || place="The Gatehouse, with 6 of 6 hearts"
    cp -r "$first/bu00" .
    script continue.txt "30 quit"
    for game in "${games[@]}"; do
        expect 0 "$place" play "$game" --script continue.txt
    done
}

if [[ $PP_SANITIZED == 1 ]]; then
    run_tests
    exit
fi

test_it_ends_at_dawn_with_every_treasure() {
    expect 0 $'The Belfry, with 9 of 9 hearts\ncastle: The End' cat "$first/log.txt"
    (($(brightness "$first/dawn.png") > $(brightness "$first/title.png") * 3 / 2)) ||
        fail "the ending is not much brighter than the title"
}

test_its_sound_never_clips() {
    local peak
    peak=$(ffmpeg -i "$first/sound.wav" -af volumedetect -f null - 2>&1 | grep -o 'max_volume.*')
    [[ $peak =~ \ -([1-5]\.|0\.[1-9]) ]] || fail "$peak"
}

test_every_kernel_draws_the_same_frames() {
    local kernel frames
    # The first run had the fastest, which is listed last.
    for kernel in $(list-kernels | sed '$d'); do
        rm -rf bu00
        frames=$last_frame
        [[ $kernel != reference || ${PP_TEST_LONG:-} ]] || frames=3000
        head -n "$frames" "$first/hashes.txt" >hashes.txt
        play castle --script "$playthrough" --kernel "$kernel" --compare hashes.txt >log.txt
        expect 0 "all $frames frames match" cat errors.txt
        ((frames < last_frame)) || cmp log.txt "$first/log.txt"
    done
}

test_the_console_layout_gives_the_same_frames_sound_and_save() {
    command -v castle-console >/dev/null || { echo "skipped: it is not built"; return; }
    play castle-console --script "$playthrough" --compare "$first/hashes.txt" --audio sound.wav \
        >log.txt
    cmp sound.wav "$first/sound.wav"
    cmp "$save" "$first/$save"
    rm sound.wav
}

run_tests
rm sound.wav

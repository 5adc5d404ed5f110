#!/usr/bin/env bash
# What a release stored opens, whole.
source "$PP_SOURCE_DIR/tests/stored/stored.sh"

test_a_storys_save_is_written_back_with_all_its_items_and_flags() {
    cp -r "$old/fogtown-saves" .
    "${resave[@]}"
    ! cmp -s fogtown-saves/1.save "$old/fogtown-saves/1.save" || fail "it did not save"
    cmp -i 16 -n 4 fogtown-saves/1.save "$old/fogtown-saves/1.save" # the stage
    cmp -i 48 -n 40 fogtown-saves/1.save "$old/fogtown-saves/1.save" # health, weapon and map
    cmp -i 344 fogtown-saves/1.save "$old/fogtown-saves/1.save"
}

test_a_storys_settings_are_written_back_with_one_change() {
    cp -r "$old/fogtown-saves" .
    "${brighten[@]}"
    expect 0 "6 2 102 0 0" xargs <<<"$(od -An -tu4 -j 16 fogtown-saves/settings)"
}

test_a_memory_cards_save_continues() {
    cp -r "$old/bu00" .
    expect 0 "The Gatehouse, with 6 of 6 hearts" "${ring[@]}"
    expect 0 "MOONBELL  1 block" pocketport card list
}

# It is of one room, so the doors to the others are findings.
test_a_pack_checks_and_plays() {
    pocketport check "$old/town.pack" >report.txt || true
    expect 0 "24 assets of 0.5 MB, with 16 textures" cat report.txt
    expect 0 6 grep -c "lands on no floor" report.txt
    expect 0 "6 findings" tail -1 report.txt
    expect 0 "30 frames in" pocketport play "$old/town.pack" --explore --headless --room in02 \
        --movie open --frames 30 --stats
}

test_a_script_is_recorded_as_it_was() {
    "${hello[@]}" --record again.txt
    diff <(grep -v '^#' again.txt) <(grep -v '^#' "$old/walk.txt")
}

test_a_dump_replays_to_its_hashes() {
    expect 0 "all 8 frames match" pocketport replay "$old/walk.psxgpu.zst" --compare "$old/walk.hashes"
}

# Its addresses are those of that release's executable, so only its reading is tried.
test_a_profile_is_read() {
    expect 0 "" pocketport exe info "$PP_BUILD_DIR/fogtown/fogtown.exe" --profile "$old/fogtown.profile"
}

run_tests

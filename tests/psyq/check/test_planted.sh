#!/usr/bin/env bash
# The checking build, against a game with planted bugs, in each layout that was built.
source "$PP_SOURCE_DIR/tests/support/test.sh"
source "$PP_SOURCE_DIR/tests/support/planted.sh"

if ! grep -qx 'POCKETPORT_CHECKS:BOOL=ON' "$PP_BUILD_DIR/CMakeCache.txt"; then
    echo "skipped: this is not a checking build, as the sanitize preset's is"
    exit 77
fi

sources=$PP_SOURCE_DIR/tests/psyq/check/game
programs=("$PP_BUILD_DIR"/tests/psyq/check/planted-*)
export ASAN_OPTIONS=symbolize=0 # of the sanitizer's own account, which takes long

# finds CASE[:MARK] WORDS...
finds() {
    for program in "${programs[@]}"; do
        expect_culprit "$sources" "$program" "$@"
    done
}

test_correct_habits_that_look_like_bugs_pass_in_silence() {
    for program in "${programs[@]}"; do
        output=$("$program" habits 2>&1) || fail "$output"
        [[ $output == "it ran to its end" ]] || fail "$output"
    done
}

test_an_index_past_a_table_is_blamed() {
    finds index_into_the_next_table "index 40 is outside" "[index]"
    finds index_into_the_next_field "index 8 is outside"
    finds index_before_the_table "index -1 is outside"
    finds table_of_unknown_size "reads outside speeds, at byte 16 of its 16 [overrun]"
    finds heap_overrun "writes outside a block"
}

test_an_index_that_jumps_the_red_zone_is_blamed() {
    finds far_past_a_table_of_unknown_size "184 bytes past the end of speeds [overrun]"
    finds far_past_a_constant_table "192 bytes past the end of palette"
    finds far_past_a_zeroed_table "writes between static variables"
    finds far_past_a_table_of_pointers "past the end of names"
}

test_a_packet_that_leaves_its_pool_is_blamed() {
    local link="element 512 of frames[0].sprites, which has 512. It lies on frames[1].next [pool]"
    finds index_512 "$link"
    finds pointer_walk "$link"
    finds far_index "index 700 is outside"
    finds far_pointer "element 700 of frames[0].sprites" "It lies on frames[1].sprites["
    finds on_the_stack "element 512 of local[0].sprites"
    finds added_before_it_is_set "It lies on pools.quads[0]"
    finds into_a_table "It lies on both[1].ot[0]"
}

test_a_walk_onto_memory_of_the_same_type_is_blamed() {
    finds walk_into_a_like_pool:walk "was layers.near[31]. It lies on layers.far[0]"
    finds walk_into_the_other_frame:walk "was sprites[0][31]. It lies on sprites[1][0]"
    finds walk_across_the_end_of_bytes:walk "bytes past the array's end"
    finds walk_from_full_bytes:walk "It lies on bytes[1][0]"
}

test_a_declared_pool_is_kept_on_the_heap() {
    finds walk_from_a_declared_pool:walk "0 bytes past the end of a declared pool"
    finds far_from_a_declared_pool "past the end of a declared pool"
}

test_a_scan_that_overruns_a_stack_buffer_is_blamed() {
    finds terminator "writes outside line, at byte 16 of its 16 [stack-overrun]"
    finds terminator_by_index "index 16 is outside"
}

test_a_write_to_a_constant_is_blamed() {
    finds write_to_const "writes to palette[2], which is constant [const]"
    finds write_to_literal "[const]"
    finds sdk_writes_to_const "writes to display."
}

test_a_null_or_a_console_address_is_blamed() {
    finds null_read "to address 0x6 [null]"
    finds null_call "[null]"
    finds console_address "[wild-pointer]"
}

test_a_second_addition_is_blamed_and_the_first_is_named() {
    local first
    first=$(culprit "$sources" first_addition)
    finds added_twice "adds quads[1], which is already in a list" "$first: note: it was first added"
    finds added_at_two_depths "[added-twice]"
    finds not_cleared_again "$first: note: " "drawn but not cleared"
}

test_a_broken_table_is_blamed_on_the_store_and_not_on_the_drawing() {
    finds link_to_nowhere "the link of ot[7] is 0x1230" "[broken-table]"
    for name in never_cleared link_to_data stray_store wiped_after_adding copied_over_after_adding; do
        finds "$name" "[broken-table]"
    done
    finds clearing_too_many "clears 17 entries, and world.ot has room for 16"
    finds depth_past_the_table "entry 16 of the last table"
    finds packet_out_of_scope "[lifetime]"
    finds packet_freed "[lifetime]"
}

test_a_loop_is_blamed_on_the_link_that_closes_it() {
    finds loop_by_macro "linking quads[0] to ot[1] closes a loop of 7"
    finds loop_by_hand "linking quads[0] to quads[2] closes a loop of 3"
}

test_a_wrong_length_is_blamed_on_the_line_that_set_it() {
    finds too_short "length of 3 words, but its POLY_F4 (code 0x28) needs 5 [packet-length]"
    finds too_long "length of 9 words"
    finds longer_than_its_variable "its memory ends after"
    finds code_of_another_type "POLY_F3 (code 0x20) needs 4"
    finds unended_line "needs at least 6"
}

test_a_transfer_outside_vram_or_its_buffer_is_blamed() {
    finds upload_outside "uploads 64 by 64 pixels at (992, 0), which is outside VRAM"
    finds download_outside "[outside-vram]"
    finds move_outside "[outside-vram]"
    finds upload_too_much "uploads 153600 bytes"
    finds upload_from_null "[null]"
}

test_any_use_of_an_unloaded_stage_is_blamed() {
    finds call_into_a_stage "calls Update in stage 'cellar', which is not loaded" \
        "$(culprit "$sources" unloading): note: the stage left its slot here"
    finds read_from_a_stage "uses enemies[2] of stage 'cellar'"
    finds write_to_a_stage "uses timers[1] of stage 'cellar'"
    finds constant_of_a_stage "uses layout[3] of stage 'cellar'"
    finds pointers_of_a_stage "uses names[1] of stage 'cellar'"
    finds literal_of_a_stage "of stage 'cellar'"
    finds callback_in_a_stage "calls Update in stage 'cellar'"
    finds packet_of_a_stage "unloaded before it is drawn"
    finds return_into_a_stage "returns into stage 'cellar'"
    finds overrun_in_a_reloaded_stage "144 bytes past the end of enemies"
}

test_a_call_from_the_wrong_thread_is_blamed() {
    finds wrong_thread "[thread]"
    finds wrong_thread_small_call "[thread]"
}

test_a_rule_or_a_line_can_be_allowed() {
    local place program=${programs[0]}
    place=$(culprit "$sources" upload_outside)
    POCKETPORT_ALLOW=$' thread ,\toutside-vram\r\n' expect 0 "its end" "$program" upload_outside
    POCKETPORT_ALLOW=${place##*/} expect 0 "its end" "$program" upload_outside
    POCKETPORT_ALLOW=${place##*/} expect 1 "[outside-vram]" "$program" move_outside
    POCKETPORT_ALLOW=ory.c:${place##*:} expect 1 "[outside-vram]" "$program" upload_outside
    POCKETPORT_ALLOW=vram expect 2 "'vram', which is no rule" "$program" upload_outside
}

test_an_allowed_line_may_overrun() {
    local name place
    for name in index_into_the_next_field table_of_unknown_size heap_overrun; do
        place=$(culprit "$sources" "$name")
        POCKETPORT_ALLOW=${place#"$PP_SOURCE_DIR"/} expect 0 "its end" "${programs[-1]}" "$name"
    done
    POCKETPORT_ALLOW=memory.c:1 expect 1 "[overrun]" "${programs[-1]}" heap_overrun
}

run_tests

#!/usr/bin/env bash
# What would crash the board is reported with its line.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"
source "$PP_SOURCE_DIR/tests/support/planted.sh"

# expect_fault BUTTON MARK WORDS
expect_fault() {
    echo "3 press $1" >script.txt
    expect 1 "$(culprit "$PP_SOURCE_DIR/tests/porting/sim/games" "$2"): in frame 4: $3" \
        pocketport sim "$games/mishaps" --script script.txt --frames 10
}

test_a_game_that_does_no_harm_runs_to_its_end() {
    expect 0 "9 of 10 frames measured" pocketport sim "$games/mishaps" --frames 10
}

test_a_store_to_flash_names_the_table_even_from_inside_the_c_library() {
    expect_fault cross flash "a store to \`prices\`, which is in flash"
    expect_fault circle library "a store to \`prices\`, which is in flash"
}

test_an_address_with_no_memory_comes_with_its_likely_cause() {
    expect_fault square null "a load from 0x00000000, where the board has no memory (a null pointer)"
    expect_fault left scratchpad "a load from 0x1F800010, where the board has no memory (the console's"
    expect_fault up jump "a jump to 0x00000000"
    echo "3 press down" >script.txt
    expect 1 "the stack has overflowed" pocketport sim "$games/mishaps" --script script.txt --frames 9
}

test_a_division_by_zero_is_an_exception() {
    expect_fault triangle division "an exception: a division by zero"
}

test_a_game_that_is_stuck_is_stopped() {
    echo "3 press right" >script.txt
    expect 1 "with no vertical blank" pocketport sim "$games/mishaps" --script script.txt --frames 9
}

test_a_file_that_is_neither_a_game_nor_a_dump_is_refused() {
    echo words >notes.txt
    expect 1 notes.txt pocketport sim notes.txt
    expect 2 "--cache is 16, 32 or 64" pocketport sim "$games/mishaps" --cache 48
}

run_tests

#!/usr/bin/env bash
# What pocketport budget refuses. The tests with the label lx7 give it real programs.
source "$PP_SOURCE_DIR/tests/support/test.sh"

test_what_is_no_program_for_the_board_is_named_with_the_cause() {
    expect 1 "cannot open nothing.elf" pocketport budget nothing.elf
    expect 1 ". is not a file" pocketport budget .
    : >empty.elf
    expect 1 "empty.elf: it is not an ELF file" pocketport budget empty.elf
    cp empty.elf stage.o
    expect 1 "stage.o: it is not an Xtensa object" pocketport stage stage.o a pp_stage_a pp_slot_a
}

test_wrong_calls_are_explained() {
    expect 2 'no board "pico"; the boards are: xiao waveshare' pocketport budget a.elf --board pico
    expect 2 "--flash goes with --place" pocketport budget a.elf --flash table
    expect 2 "--archive takes a name" pocketport budget a.elf --place out --archive $'lib\n.a'
    expect 2 "--spare" pocketport budget a.elf --place out --spare lots
    [[ ! -e out ]] || fail "a wrong call wrote something"
}

run_tests

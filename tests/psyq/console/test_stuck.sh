#!/usr/bin/env bash
# The report of a game that lets no time pass, in each layout that was built.
source "$PP_SOURCE_DIR/tests/support/test.sh"
source "$PP_SOURCE_DIR/tests/support/planted.sh"

sources=$PP_SOURCE_DIR/tests/psyq/console/game
programs=("$PP_BUILD_DIR"/tests/psyq/console/waiter-*)

test_a_bare_loop_is_told_its_line_and_the_cure_and_a_headless_run_ends() {
    for program in "${programs[@]}"; do
        expect 1 "stuck in that loop" bash -o pipefail -c 'timeout 300 "$@" 2>&1 | tee log' - "$program"
        expect 0 "$(culprit "$sources" bare): the game has been here for 2 seconds" cat log
        expect 0 "pp_yield()" cat log
        expect 0 "$(culprit "$sources" caller)" cat log
    done
}

test_the_same_loop_ends_with_pp_yield() {
    for program in "${programs[@]}"; do
        expect 0 "60 blanks" "$program" yield
    done
}

run_tests

#!/usr/bin/env bash
# pp_watch, in each layout that was built.
source "$PP_SOURCE_DIR/tests/support/test.sh"
source "$PP_SOURCE_DIR/tests/support/planted.sh"

sources=$PP_SOURCE_DIR/tests/psyq/watch/game
programs=("$PP_BUILD_DIR"/tests/psyq/watch/watcher-*)

if ! refusal=$("${programs[0]}" 2>&1); then
    [[ $refusal =~ refuses\ a\ watchpoint\ \((Permission|Operation|Function|No\ ) ]] || fail "$refusal"
    echo "skipped: $refusal"
    exit 77
fi

test_it_stops_at_the_store_that_changes_a_word_and_at_no_other() {
    for program in "${programs[@]}"; do
        expect_culprit "$sources" "$program" word "from 0x00001234 to 0x00005678" \
            "in word, $(culprit "$sources" caller)"
    done
}

test_it_covers_an_unaligned_range_exactly() {
    for program in "${programs[@]}"; do
        expect_culprit "$sources" "$program" odd_range
    done
}

test_a_store_in_the_c_library_is_blamed_on_its_caller() {
    for program in "${programs[@]}"; do
        expect_culprit "$sources" "$program" library
    done
}

test_it_sees_other_threads() {
    for program in "${programs[@]}"; do
        expect_culprit "$sources" "$program" thread
    done
}

test_it_refuses_too_much_and_frees_what_it_took() {
    for program in "${programs[@]}"; do
        expect 0 "too few are free" "$program" reuse
    done
}

run_tests

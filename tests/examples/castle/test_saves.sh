#!/usr/bin/env bash
source "$PP_SOURCE_DIR/tests/examples/castle/castle.sh"

# A game that continues does so at a bell, so this rings it.
script ring.txt "30 press square" "40 quit"
ring=$PWD/ring.txt

test_a_save_of_version_1_opens_and_is_written_back_whole() {
    local game
    for game in "${games[@]}"; do
        # shellcheck disable=SC2046 # 64 bytes of marks
        make_save 1 2 3 8 1 0 44 1 0 0 1 0 $(seq 101 164)
        cp "$save" before
        expect 0 "The Owl's Shrine, with 8 of 8 hearts" play "$game" --script "$ring"
        # Only the lowest byte of the time played has changed, and so the sum.
        cmp -i 256 -n 8 before "$save"
        ! cmp -s -i 264 -n 1 before "$save" || fail "$game did not save"
        cmp -i 265 -n 115 before "$save"
        expect 0 MOONBELL pocketport card list --saves .
        expect 0 "The Owl's Shrine" play "$game" --script "$ring"
    done
}

# is_refused WORDS: the player is told, a new game begins, and the save is left as it is.
is_refused() {
    cp "$save" before
    expect 0 "$1"$'. Saving replaces it.\ncastle: The Causeway' play castle --script "$ring"
    cmp before "$save"
}

test_a_save_with_a_changed_byte_is_refused() {
    make_save 1 2 3 8
    bytes 7 | dd of="$save" bs=1 seek=259 conv=notrunc status=none
    is_refused damaged
}

test_a_save_that_is_cut_short_is_refused() {
    make_save 1 2 3 8
    truncate -s 200 "$save"
    is_refused damaged
}

test_a_save_with_impossible_numbers_is_refused() {
    make_save 1 4 0 5
    is_refused damaged
    make_save 1 0 4 5
    is_refused damaged
    make_save 1 1 0 0
    is_refused damaged
    make_save 1 1 0 10
    is_refused damaged
}

test_a_later_version_is_not_guessed_at() {
    make_save 2 2 3 8
    is_refused "a later release's"
}

run_tests

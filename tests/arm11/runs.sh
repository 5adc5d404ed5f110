#!/usr/bin/env bash
# The files beside a 3DS's program.
source "$PP_SOURCE_DIR/tests/arm11/arm11.sh"

test_options_may_be_typed_as_people_do() {
    echo "2 press right" >"my walk é.txt"
    pocketport run "$PP_BUILD_DIR/bin/hello" --script "my walk é.txt" --frames 9 --hashes wanted.txt
    printf '\xEF\xBB\xBF# mine\r\n\r\n--Script  my walk é.txt \r\nFRAMES\t9\r\nstats\r\nhashes h.txt' >hello.options
    expect 0 "9 frames in" arm11 hello
    cmp wanted.txt h.txt
}

test_a_wrong_option_is_named_with_its_line() {
    options hello "frames 3" "colour blue"
    expect 1 'hello.options: line 2: "colour" is not an option' arm11 hello
    options hello "frames many"
    expect 1 "line 1: frames takes a whole number" arm11 hello
    options hello "script a.txt" "record A.TXT"
    expect 1 "is read by this run" arm11 hello
    options hello "screenshot 1:a.png"
    expect 1 "screenshots are taken on a desktop" arm11 hello
}

test_a_story_looks_for_the_pack_of_its_own_name() {
    expect 1 "fogtown.pack/index.ppk: No such file" arm11 fogtown
}

run_tests

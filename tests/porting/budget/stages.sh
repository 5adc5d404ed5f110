#!/usr/bin/env bash
# Stages that share their slot's RAM, on the simulated board.
source "$PP_SOURCE_DIR/tests/support/test.sh"

games=tests/porting/budget/games
bash "$PP_SOURCE_DIR/cmake/lx7/build.sh" "$(realpath "$PP_BUILD_DIR/bin/pocketport")" \
    "$PP_BUILD_DIR/$games/glutton" >/dev/null
flock "$PP_BUILD_DIR/lx7/lock" cmake --build "$PP_BUILD_DIR/lx7" --target tower rooms >build.txt ||
    fail "$(cat build.txt)"
games=$PP_BUILD_DIR/lx7/$games

test_twenty_stages_of_a_slot_cost_what_the_largest_does() {
    pocketport budget "$games/tower" --json --top 999 >report.json
    # Each floor has a map of 4 KB times its number, and under 256 bytes more.
    expect 0 true jq '[.stages[].size / 4096 | floor] == [range(20; 0; -1)]' report.json
    expect 0 true jq '.symbols[] | select(.name == "pp_slot_stage") |
        .size >= 20 * 4096 and .size < 20 * 4096 + 256' report.json
    # The sections are the proof, since they hold whatever has no symbol: apart, the floors need 840 KB.
    pocketport budget "$games/rooms" --json >small.json
    expect 0 true jq -s '.[0].sram.used - .[1].sram.used < 21 * 4096' report.json small.json
    expect 0 true jq 'all(.stages[]; .code > 0 and .data > 0 and .slot == "stage")' report.json
}

test_each_stage_starts_fresh_whichever_was_there_before() {
    expect 0 "60 of 60 visits were fresh" pocketport sim "$games/tower" --no-model
}

test_stages_do_all_that_they_do_on_a_desktop() {
    expect 0 "all is well" pocketport sim "$games/rooms" --no-model
}

run_tests

#!/usr/bin/env bash
# Input scripts play fogtown from its title to each ending, and again from a game saved on the way.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

town=$PP_BUILD_DIR/tests/fogtown.pack

last_hashes() {
    tail -n "$1" "$2" | awk '{ print $NF }'
}

# reach NAME NUMBER
reach() {
    local shared
    shared=$("$PP_BUILD_DIR/tests/fogtown-guide" "$town" "$1" guide whole.txt reload.txt)
    expect 0 "ending $2 was reached" pocketport play "$town" --script whole.txt --hashes whole --stats
    rm fogtown-saves/finished.save
    expect 0 "ending $2 was reached" \
        pocketport play "$town" --script reload.txt --hashes reloaded --stats --sd-throttle 300
    ((shared > 3000)) || fail "only $shared frames follow the save"
    cmp <(last_hashes "$shared" whole) <(last_hashes "$shared" reloaded)
}

test_one_who_hurries_goes_home() {
    reach home 0
}

test_one_who_walks_with_wren_leaves_with_her() {
    reach together 1
}

test_one_who_looks_through_the_veil_stays() {
    reach fog 2
}

run_tests

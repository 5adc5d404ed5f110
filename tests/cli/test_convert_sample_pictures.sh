#!/usr/bin/env bash
# TIMs that other people's tools made.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
require_data psx-conformance/formats/tim

test_each_depth_comes_back_with_the_same_places_and_pixels() {
    local sample
    for sample in "$PP_TEST_DATA"/psx-conformance/formats/tim/{4,8,16,24}bpp.tim; do
        pocketport convert "$sample" a.png
        pocketport convert a.png a.tim
        # Two of the samples overstate their size, in the word that is skipped.
        cmp -n 8 "$sample" a.tim
        cmp -i 12 -n $(($(wc -c <a.tim) - 12)) "$sample" a.tim
    done
}

run_tests

#!/usr/bin/env bash
# VAGs that another tool made, against their samples by the console's rule.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
require_data psx-conformance/formats/vag

test_each_decodes_exactly() {
    local sample
    for sample in "$PP_TEST_DATA"/psx-conformance/formats/vag/sweep{,-loop}; do
        pocketport convert "$sample.vag" a.wav
        ffmpeg -v error -i a.wav -f s16le - | cmp - "$sample.s16"
    done
}

run_tests

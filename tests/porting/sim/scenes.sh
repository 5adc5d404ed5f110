#!/usr/bin/env bash
# The benchmark's scenes on the model: their pixels, and their cycles.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"
require_data psx-bench

test_each_ends_with_the_vram_that_beetle_psx_drew() {
    local scene hash count=0
    while read -r scene _ _ hash _; do
        pocketport sim "$PP_TEST_DATA/psx-bench/$scene.psxgpu.zst" --no-model --vram vram </dev/null
        expect 0 "$hash" sha256sum vram
        count=$((count + 1))
    done < <(tail -n +2 "$PP_TEST_DATA/psx-bench/expected.tsv")
    ((count == 4)) || fail "there are $count scenes"
}

test_none_has_grown() {
    local scene
    for scene in castle town3d overdraw mixed; do
        pocketport sim "$PP_TEST_DATA/psx-bench/$scene.psxgpu.zst" --frames 20 --json >report.json
        has_not_grown "\`$scene\`" cycles_per_frame report.json
    done
}

run_tests

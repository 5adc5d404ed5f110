#!/usr/bin/env bash
# The GPU's cases from consoles, as ARM11 code. porting/gpu_conformance holds `reference` to them.
source "$PP_SOURCE_DIR/tests/arm11/arm11.sh"
require_data psx-conformance/gpu

test_banded_draws_every_case_as_the_reference_kernel_does() {
    local name dump count=0
    for name in $(tail -n +2 "$PP_TEST_DATA/psx-conformance/gpu/manifest.tsv" | cut -f 1); do
        dump=$PP_TEST_DATA/psx-conformance/gpu/$name.psxgpu
        pocketport replay "$dump" --kernel reference --vram desktop.vram >/dev/null
        arm11 player "$dump" arm11.vram
        cmp desktop.vram arm11.vram || fail "$name leaves other pixels as ARM11 code"
        count=$((count + 1))
    done
    ((count > 0)) || fail "the manifest has no case"
}

run_tests

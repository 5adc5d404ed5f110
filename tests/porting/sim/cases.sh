#!/usr/bin/env bash
# The cases taken from consoles, as LX7 code. porting/gpu_conformance holds `reference` to them.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"
require_data psx-conformance/gpu

test_banded_draws_every_case_as_the_reference_kernel_does() {
    local name count=0
    for name in $(tail -n +2 "$PP_TEST_DATA/psx-conformance/gpu/manifest.tsv" | cut -f 1); do
        ends_as_on_the_reference_kernel "$PP_TEST_DATA/psx-conformance/gpu/$name.psxgpu"
        count=$((count + 1))
    done
    ((count > 0)) || fail "the manifest has no case"
}

run_tests

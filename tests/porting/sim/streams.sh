#!/usr/bin/env bash
# Seeded random streams as LX7 code. PP_TEST_SEEDS asks for more.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

test_banded_equals_the_reference_kernel_on_one_core_and_on_two() {
    local seed
    for ((seed = 1; seed <= ${PP_TEST_SEEDS:-6}; seed++)); do
        write-stream "$seed" >stream.psxgpu
        ends_as_on_the_reference_kernel stream.psxgpu --cores $((1 + seed % 2))
        (($(cut -d ' ' -f 2 board.txt | sort -u | wc -l) > 20)) || fail "seed $seed drew little"
    done
}

run_tests

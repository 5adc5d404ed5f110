#!/usr/bin/env bash
# The model against the cycles that project-x51/esp32-s3-memorycopy counted on boards.
source "$PP_SOURCE_DIR/tests/porting/sim/sim.sh"

# For 8, 16 and 32 bits.
published=(
    512013 204815 102415    # SRAM to SRAM
    864094 736145 717694    # SRAM to PSRAM
    796809 460818 403215    # PSRAM to SRAM
    1200869 1109766 1103614 # PSRAM to PSRAM
)

test_copies_of_16_and_32_bits_are_within_3_percent_and_of_8_bits_at_most_21_low() {
    local row frame low
    for row in "${!published[@]}"; do
        frame=$((2 * row + 3))
        pocketport sim "$games/été, 2/copies" --oversize --cores 1 --cache 32 --line 32 --json \
            --skip $((frame - 1)) --frames $frame >report.json
        low=$((row % 3 == 0 ? 79 : 97))
        jq ".functions[] | select(.name == \"copy_$((8 << row % 3))\") |
            {percent: (100 * .cycles_per_frame / ${published[row]})}" report.json >"$row.json"
        holds ".percent >= $low and .percent <= 103" "$row.json"
    done
}

run_tests

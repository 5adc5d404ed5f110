# shellcheck shell=bash
# What the simulator's tests share.
source "$PP_SOURCE_DIR/tests/support/test.sh"

PATH=$PP_BUILD_DIR/tests/porting/sim:$PATH
# shellcheck disable=SC2034 # the tests use them
games=$PP_BUILD_DIR/tests/porting/sim/games castle=$PP_BUILD_DIR/bin/castle
# shellcheck disable=SC2034
scripts=$PP_SOURCE_DIR/examples/castle/scripts

# holds FILTER FILE: jq's FILTER is true of a report.
holds() {
    [[ $(jq "$1" "$2") == true ]] || fail "$1 is not so of $(jq -c 'del(.functions, .data)' "$2")"
}

# has_not_grown ROW FIELD FILE: a report's FIELD is at most 3% over the first figure, in millions, of
# that row of the performance page's part on this chip.
has_not_grown() {
    local stated
    stated=$(sed -n '/^## ESP32-S3/,$p' "$PP_SOURCE_DIR/docs/performance.md" |
        awk -F ' *[|] *' -v row="$1" '$2 == row { print $3; exit }')
    [[ -n $stated ]] || fail "docs/performance.md has no row for $1"
    holds ".$2 > 0 and .$2 <= $stated * 1.03e6" "$3"
}

# ends_as_on_the_reference_kernel DUMP OPTION...: leaves the board's VRAM in board.vram.
ends_as_on_the_reference_kernel() {
    pocketport replay "$1" --kernel reference --vram desktop.vram --hashes desktop.txt >/dev/null
    pocketport sim "$@" --no-model --vram board.vram --hashes board.txt
    cmp desktop.vram board.vram || fail "$1 leaves other pixels as LX7 code"
    cmp desktop.txt board.txt || fail "$1 shows other frames as LX7 code"
}

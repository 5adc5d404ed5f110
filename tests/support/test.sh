# shellcheck shell=bash
# What every test script sources. A script starts in an empty scratch folder with the built programs
# on its PATH, defines functions named for the sentences that they prove, and ends with `run_tests`.
set -euo pipefail

PATH=$PP_BUILD_DIR/bin:$PATH
[[ $PWD == */tests/scratch/* ]] || { echo "run this through ctest" >&2; exit 2; }
find . -mindepth 1 -delete

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Ends the script as skipped unless the outside data holds this file or folder.
require_data() {
    [[ -e $PP_TEST_DATA/$1 ]] || { echo "skipped: $PP_TEST_DATA/$1 is absent"; exit 77; }
}

# expect STATUS WORDS COMMAND...: the command exits with STATUS and prints WORDS, on either stream.
expect() {
    local wanted=$1 words=$2 status=0 output
    shift 2
    output=$("$@" 2>&1) || status=$?
    ((status == wanted)) || fail "$* exited with $status, not $wanted: $output"
    [[ $output == *"$words"* ]] || fail "$* did not print '$words': $output"
}

# Runs each function whose name starts with test_, in a folder of its own.
run_tests() {
    local name
    for name in $(compgen -A function test_); do
        echo "${name#test_}"
        mkdir "$name"
        (
            cd "$name"
            "$name"
        )
    done
}

# shellcheck shell=bash
# For tests of programs with planted bugs. The guilty line of each ends in `// culprit: NAME`.

# culprit FOLDER NAME: prints that line's FILE:LINE.
culprit() {
    grep -Hn "// culprit: $2\$" "$(realpath "$1")"/*.[ch] | cut -d: -f1,2 || fail "no line is marked for $2"
}

# expect_culprit FOLDER PROGRAM NAME[:MARK] WORDS...: run with NAME, the program exits with status
# 1. Its first error is at the line marked MARK or else NAME, and its report holds all the WORDS.
expect_culprit() {
    local place output status=0 words
    place=$(culprit "$1" "${3#*:}")
    output=$(timeout 60 "$2" "${3%:*}" 2>&1) || status=$?
    ((status == 1)) || fail "$2 $3 exited with $status, not 1: $output"
    [[ $(grep -m1 'error' <<<"$output") == "$place: error: "* ]] ||
        fail "$2 $3 did not blame $place: $output"
    for words in "${@:4}"; do
        [[ $output == *"$words"* ]] || fail "$2 $3 did not print '$words': $output"
    done
}

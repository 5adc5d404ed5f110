#!/usr/bin/env bash
# The pages agree with one another, with the command, and with their chart.
source "$PP_SOURCE_DIR/tests/support/test.sh"

pages=("$PP_SOURCE_DIR"/{README.md,ARCHITECTURE.md,docs/*.md,examples/*/README.md,stories/*/README.md})

anchors() {
    sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

test_each_link_leads_to_a_file_and_a_heading() {
    local page link file
    for page in "${pages[@]}"; do
        while read -r link; do
            file=${page%/*}/${link%%#*}
            [[ $link != '#'* ]] || file=$page
            [[ -e $file ]] || fail "$page: there is no $link"
            [[ $link != *'#'* ]] || grep -qxF -- "${link#*#}" <(anchors "$file") || fail "$page: there is no $link"
        done < <(grep -oE '\]\([^):]+\)' "$page" | sed -E 's/^..|.$//g')
    done
}

test_each_command_that_is_shown_has_its_options() {
    local command rest word help
    # shellcheck disable=SC2016 # the backticks are Markdown's
    while read -r _ command rest; do
        help=$(pocketport "$command" --help) || fail "there is no command $command"
        for word in $rest; do
            [[ $word != --?* || $help == *"  $word "* ]] || fail "$command has no $word"
        done
    done < <(grep -ohE 'pocketport [a-z]+ [^`|&;#]*--[a-z][^`|&;#]*' "${pages[@]}" | sed 's/ -- .*//')
}

test_the_chart_is_of_the_table() {
    "$PP_SOURCE_DIR/scripts/chart.sh" | cmp - "$PP_SOURCE_DIR/docs/gpu-speed.svg" ||
        fail "run scripts/chart.sh >docs/gpu-speed.svg"
}

run_tests

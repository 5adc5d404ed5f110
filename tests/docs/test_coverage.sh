#!/usr/bin/env bash
# docs/coverage.md is true of the headers and the built SDK.
source "$PP_SOURCE_DIR/tests/support/test.sh"

page=$PP_SOURCE_DIR/docs/coverage.md

test_the_page_is_up_to_date_and_all_that_is_declared_is_defined() {
    "$PP_SOURCE_DIR/scripts/coverage.sh" --print "$PP_BUILD_DIR" >made.md
    diff "$page" made.md || fail "docs/coverage.md is out of date: run scripts/coverage.sh"
}

test_an_exception_is_called_absent_just_when_it_is() {
    local item name listed
    # shellcheck disable=SC2016 # the backticks are Markdown's
    listed=$(sed -n '/^\*\*/,/^$/p' "$page" | grep -oE '`\w+`')
    while read -r item; do
        # shellcheck disable=SC2013,SC2016
        for name in $(grep -oE '`\w+`' <<<"${item%%: *}"); do
            if [[ ${item#*: } == [Aa]bsent* ]]; then
                [[ $listed != *"$name"* ]] || fail "$name is there, but its basis.md calls it absent"
            else
                # It may be how a family's names begin.
                [[ $listed == *"${name%?}"* ]] ||
                    fail "$name is not there: its reason must start with 'absent'"
            fi
        done
    done < <(sed -z 's/\n  / /g' "$page" | grep '^- `')
}

run_tests

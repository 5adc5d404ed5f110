#!/usr/bin/env bash
# Every name in the outside survey of what real games use is in the SDK, or is an exception.
source "$PP_SOURCE_DIR/tests/support/test.sh"
require_data psyq-surface.tsv

page=$PP_SOURCE_DIR/docs/coverage.md
survey=$PP_TEST_DATA/psyq-surface.tsv

# Prints the survey's names for one header.
names_for() {
    awk -F '\t' -v header="$1" '$2 == header { print $3 }' "$survey" | sort -u
}

# The names in the list items of the page.
exceptions() {
    sed -z 's/\n  / /g' "$page" | sed -nE 's/^- (`[^:]*):.*/\1/p' | grep -oE '\w+' | sort -u
}

test_each_name_is_in_the_header_where_games_look_and_on_the_page() {
    local header lacking=
    sed -n '/^\*\*/,/^$/p' "$page" | grep -oE '\w+' | sort -u >listed
    exceptions >excused
    for header in $(tail -n +2 "$survey" | cut -f2 | grep '\.h$' | sort -u); do
        echo "#include <$header>" |
            gcc -E -dD -P -I"$PP_SOURCE_DIR/include" -I"$PP_SOURCE_DIR/include/psyq" - |
            grep -oE '\w+' | sort -u >visible
        # The host's C library has bzero.
        lacking+=$(names_for "$header" | comm -23 - <(comm -12 visible <(echo bzero | sort - listed)) |
            comm -23 - excused | sed "s/.*/ & ($header)/" | tr -d '\n')
    done
    [[ -z $lacking ]] || fail "neither there nor an exception in a basis.md:$lacking"
}

test_the_names_that_games_declare_for_themselves_are_defined() {
    local name
    nm --defined-only "$PP_BUILD_DIR/lib/libpocketport-psyq-wide.a" >symbols
    for name in $(names_for '(none)'); do
        grep -q " T $name$" symbols || fail "$name is not defined"
    done
}

run_tests

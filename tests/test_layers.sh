#!/usr/bin/env bash
# Includes point down the layers only, and what lies below the SDK keeps no state of its own.
source "$PP_SOURCE_DIR/tests/support/test.sh"

declare -A may_use=(
    [cli]="pack porting psyq platform handheld psx formats"
    [porting]="platform handheld psx formats"
    [pack]="formats"
    [scene]="platform formats"
    [psyq]="platform psx formats"
    [platform]="handheld formats"
    [handheld]=""
    [psx]=""
    [formats]=""
    [base]=""
)
layers=$(IFS='|' && echo "${!may_use[*]}")

# Prints each include of a layer, as FILE:LAYER, in the given folders.
includes_in() {
    (cd "$PP_SOURCE_DIR" && { grep -rEo "^#include [\"<](\.\./)*(src/)?($layers)/" "$@" || true; }) |
        sed -E 's|:#include .*[/"<]([a-z]+)/$|:\1|'
}

test_includes_point_down() {
    local folder layer found
    for folder in "$PP_SOURCE_DIR"/src/*/; do
        layer=$(basename "$folder")
        [[ -v may_use[$layer] ]] || fail "src/$layer has no place in the table"
        while read -r found; do
            [[ " $layer base ${may_use[$layer]} " == *" ${found##*:} "* ]] ||
                fail "${found%:*} includes src/${found##*:}"
        done < <(includes_in "src/$layer")
    done
}

test_examples_and_public_headers_see_nothing_private() {
    local found
    found=$(includes_in examples stories include)
    [[ -z $found ]] || fail "$found"
}

test_the_chips_have_no_globals_and_call_neither_the_system_nor_the_heap() {
    local objects found
    [[ $PP_BUILD_DIR != */sanitize ]] || return 0 # the sanitizers add globals of their own
    mapfile -t objects < <(find "$PP_BUILD_DIR/CMakeFiles/pocketport-core-wide.dir/src/psx" -name '*.o')
    ((${#objects[@]} > 0)) || fail "no objects found"
    found=$(nm -A -f sysv "${objects[@]}" | awk -F '|' '
        $7 ~ /^\.(bss|data)/ && $7 !~ /rel\.ro/ { print $1 }
        $7 == "*UND*" && $1 !~ /:(pp_|mem|_|str(len|cmp))[^:]*$/ { print $1 }')
    [[ -z $found ]] || fail "$found"
}

test_no_two_libraries_give_one_name_to_different_things() {
    local found
    found=$(cd "$PP_BUILD_DIR/lib" && nm -A -g --defined-only libpocketport-{core-wide,psyq-wide,scene,tools,commands}.a |
        awk -F '[: ]' 'NF > 1 && $(NF - 1) == "T" { print $NF, $2 }' | sort -u | cut -d ' ' -f 1 | uniq -d)
    [[ -z $found ]] || fail "$found"
}

run_tests

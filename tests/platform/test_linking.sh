#!/usr/bin/env bash
# What the build puts into a game, and where: embedded files, and the console layout's memory.
source "$PP_SOURCE_DIR/tests/platform/games.sh"

test_embedded_files_are_there_under_each_name() {
    for layout in "${layouts[@]}"; do
        same "6 bytes: Hello
6 bytes: Jello
by another path: Hello
6 bytes, generated: Hello
0 bytes, empty" "$("embedded-$layout")"
    done
}

test_24_bits_reach_all_of_a_console_game() {
    [[ ${layouts[*]} == *console* ]] || exit 77
    expect 3 "zeroed data is low
data is low
a constant is low
the stack is low
malloc is low
calloc is low
realloc is low
long has 4 bytes; the scratchpad sums to 42" env ASAN_OPTIONS= memory-console
}

test_misuse_of_the_console_heap_is_reported() {
    [[ ${layouts[*]} == *console* ]] || exit 77
    expect 4 'has no room for 16777216 bytes' memory-console greed
    expect 3 'this block is not allocated' memory-console double-free
    [[ $PP_BUILD_DIR != */sanitize ]] || expect 1 'memory.c:' memory-console overrun
}

test_cplusplus_gets_the_console_heap_from_cstdlib_too() {
    printf '%s\n' '#include <cstdlib>' \
        'void *grow(void *p) { std::free(p); return realloc(calloc(1, 2), 3); }' \
        'void *make() { return std::malloc(4); }' >game.cpp
    c++ -c -O2 -include "$PP_SOURCE_DIR/cmake/console/heap_names.h" game.cpp
    same "$(printf 'pp_console_%s\n' calloc free malloc realloc)" "$(nm -uj game.o | grep -E 'alloc|free')"
}

run_tests

#!/usr/bin/env bash
# The public headers compile as games include them, with no warning, in each layout that was built.
source "$PP_SOURCE_DIR/tests/support/test.sh"

include=$PP_SOURCE_DIR/include
compiler=$(sed -n 's/^CMAKE_C_COMPILER:[A-Z]*=//p' "$PP_BUILD_DIR/CMakeCache.txt")
layouts=("")
[[ ! -e $PP_BUILD_DIR/lib/libpocketport-psyq-console.a ]] || layouts+=("-m32 -DPP_LAYOUT_CONSOLE")

# Games do not include the pocketport_ ones themselves, and psyz's are tested with the drop-in.
mapfile -t headers < <(cd "$include" && find . -name '*.h' ! -path '*/internal/*' ! -path '*psyz*' \
    ! -name common.h ! -name libc.h ! -name 'pocketport_*' |
    sed 's|^\./psyq/||; s|^\./||' | LC_ALL=C sort)
hosts=(assert.h ctype.h errno.h fcntl.h limits.h math.h setjmp.h stdarg.h stdint.h stdio.h stdlib.h
    string.h sys/stat.h sys/types.h time.h unistd.h)
((${#headers[@]} > 30)) || fail "only ${#headers[@]} headers were found"

# source_of NAME HEADER...: a source that includes them twice over.
source_of() {
    printf '#include <%s>\n' "${@:2}" "${@:2}" >"$1.c"
}

# compile FLAG...: every source of this folder.
compile() {
    local layout
    for layout in "${layouts[@]}"; do
        # shellcheck disable=SC2086 # it is several flags, or none
        "$compiler" -fsyntax-only -Wall -Wextra -Werror -I "$include" -I "$include/psyq" \
            $layout "$@" ./*.c || fail "with $layout $*"
    done
}

test_each_header_compiles_alone_as_old_c_and_as_strict_c11() {
    for header in "${headers[@]}"; do
        source_of "${header//\//-}" "$header"
    done
    compile -std=gnu89
    compile -std=c11
}

test_they_compile_in_any_order_and_before_or_after_the_hosts() {
    mapfile -t backwards < <(printf '%s\n' "${headers[@]}" | tac)
    source_of sony sys/types.h libetc.h libgte.h libgpu.h libapi.h libcd.h libspu.h libsnd.h
    source_of drawing_first sys/types.h stdio.h libgpu.h libgte.h libetc.h kernel.h rand.h
    source_of hosts_first "${hosts[@]}" "${headers[@]}"
    source_of hosts_last "${headers[@]}" "${hosts[@]}"
    source_of backwards "${backwards[@]}" "${hosts[@]}"
    compile -std=gnu89
    compile -std=c11
    compile -std=gnu17 -O2 -D_GNU_SOURCE -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64
}

test_a_game_keeps_the_names_that_sonys_headers_left_free() {
    source_of game sys/types.h stdio.h libetc.h libgte.h libgpu.h libapi.h libpad.h rand.h memory.h
    cat >>game.c <<'EOF'
typedef u_long u32;
typedef short s16, byte;
typedef int bool;
enum { false, true };
int min, max, state, frame;
struct stream { int (*read)(void), open; };
int old_style(count) int count; { return FntPrint(count, "%d", rand() % RAND_MAX); }
EOF
    compile -std=gnu89
}

test_cxx_has_them_beside_its_own_headers_and_gets_the_consoles_rand() {
    source_of game libetc.h libgte.h libgpu.h libapi.h libpad.h rand.h memory.h algorithm cstdlib
    echo 'int roll() { return rand() + std::rand() + FntPrint(0, "%d", RAND_MAX); }' >>game.c
    "$compiler" -x c++ -c -Wall -Werror -I "$include" -I "$include/psyq" game.c
    [[ $(nm -u game.o | grep -o '[a-z_]*rand') == pp_rand ]] || fail "it calls $(nm -u game.o)"
}

run_tests

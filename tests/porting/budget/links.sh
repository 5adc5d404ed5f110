#!/usr/bin/env bash
# pocketport budget on links in ESP-IDF's form, against the compiler's and the linker's own figures.
source "$PP_SOURCE_DIR/tests/support/test.sh"

PATH=$(bash "$PP_SOURCE_DIR/cmake/lx7/set-up.sh")/bin:$PATH

# Compiles the C files here into libmain.a, and links that as app.elf. The linker's words go to a file.
link() {
    lx7-gcc -mlongcalls -ffunction-sections -fdata-sections -fstack-usage "${1:--O2}" -c ./*.c
    lx7-ar rcs libmain.a ./*.o
    LC_ALL=C lx7-ld -T "$PP_SOURCE_DIR/tests/porting/budget/idf.ld" --noinhibit-exec -Map=app.map \
        --unresolved-symbols=ignore-all --whole-archive libmain.a -o app.elf 2>linker.txt
}

# field FILTER ARGUMENT...
field() {
    { pocketport budget app.elf --json "${@:2}" || true; } | jq -r "$1"
}

write_game() {
    cat >game.c <<END
char pool[$1], small[100];
int table[100000] = {1};
const char text[5000] = "a";
__attribute__((section(".ext_ram.bss"))) char far[7000];
__attribute__((section(".iram1"))) int main(void) { return pool[1] + table[2]; }
END
}

test_the_overflow_is_the_linkers_however_large() {
    local size over
    for size in 3000000 16777216 80000000; do
        write_game "$size"
        link
        over=$(sed -n 's/.*overflowed by \([0-9]*\) bytes/\1/p' linker.txt)
        expect 0 "-$over 256 7000 5000 pool sram_zeroed" field '[.sram.free, .iram.used, .psram.used,
            .areas.flash_constants, .symbols[0].name, .symbols[0].area] | join(" ")'
        expect 1 "bytes over in SRAM" pocketport budget app.elf
    done
    expect 1 "over in PSRAM" pocketport budget app.elf --place out
}

test_each_board_has_its_own_room_in_flash() {
    echo 'const char movie[4 << 20] = "a"; int main(void) { static int n; return n++; }' >game.c
    link
    expect 1 "bytes over in flash" pocketport budget app.elf --board xiao
    expect 0 "It fits" pocketport budget app.elf --board WAVESHARE
}

test_stack_frames_are_the_compilers() {
    local size level
    echo 'int main, use(char *, int);' >game.c
    for size in 1 100 112 128 129 500 1008 1024 1040 2032 2100 4080 8192 32752 32768 65520 70001 1000000; do
        echo "int leaf$size(int i) { volatile char b[$size]; b[i] = 1; return b[0]; }
            int early$size(int i) { char b[$size]; if (!i) return 0; return use(b, i) * i + use(b, 7); }"
    done >>game.c
    for level in -O0 -Os -O2; do
        link "$level"
        sed 's/.*://' game.su | awk '$2 > 0 { print $1, $2 }' | sort >wanted
        field '.stack_frames[] | "\(.name) \(.size)"' --top 99 | sort | diff wanted -
    done
    expect 1 "early70001  (too big)" pocketport budget app.elf --top 0
    expect 0 "It fits" pocketport budget app.elf --stack 1024
}

# ESP-IDF's compiler uses register windows, which Debian's does not.
test_frames_of_the_windowed_convention_are_read() {
    cat >game.c <<'END'
int main;
#define FUNCTION(name, body) __asm__(".text; .align 4; .type " #name ", @function;" #name ":" \
    body "; retw; .size " #name ", . - " #name);
FUNCTION(modest, "entry a1, 4800")
FUNCTION(vast, "entry a1, 32; movi a8, 100000; sub a8, a1, a8; movsp a1, a8")
END
    link
    expect 0 "vast 100032 true modest 4800 false" field '[.stack_frames[][]] | join(" ")'
}

test_the_fragment_names_each_variable_or_else_what_holds_it() {
    write_game 3000000
    link
    expect 0 "So placed, it fits" pocketport budget app.elf --place "the café" --archive libmain.a
    expect 0 "    if SPIRAM_RODATA = y:
        game:table (pocketport_psram_data)
    game:pool (pocketport_psram_zeroed)" cat "the café/placement.lf"

    echo 'char *get(void) { static char hidden[500000]; return hidden; } int busy;' >other.c
    link
    expect 0 "cannot name 1 of them" pocketport budget app.elf --place out
    expect 0 "other (pocketport_psram_zeroed)" cat out/placement.lf
    expect 0 "other:busy (pocketport_sram_zeroed)" cat out/placement.lf

    echo 'int f(void) { return 1; }' >42398.c
    link
    expect 0 "a numbered file such as 42398.o" pocketport budget app.elf --place out
    expect 1 "" grep ':[a-z]* (' out/placement.lf
    expect 0 "* (pocketport_psram_zeroed)" cat out/placement.lf
}

test_a_map_from_windows_gives_the_same_fragments() {
    write_game 3000000
    link
    pocketport budget app.elf --place first >/dev/null
    sed 's/ libmain.a(/ C:\\My Games\\libmain.a(/; s/$/\r/' app.map >windows.map
    pocketport budget app.elf --place second --map windows.map >/dev/null
    diff -r first second
}

test_wrong_files_are_refused_and_leave_the_fragments_alone() {
    write_game 3000000
    link
    pocketport budget app.elf --place out >/dev/null
    cp -r out before
    cp app.map old.map
    write_game 2000000
    link
    expect 1 "the map is of another link" pocketport budget app.elf --place out --map old.map
    expect 1 "game.c is not a map" pocketport budget app.elf --place out --map game.c
    truncate -s $((2 ** 30 + 1)) huge.map
    expect 1 "huge.map: the file is larger than the limit" pocketport budget app.elf --place out --map huge.map
    rm huge.map
    expect 1 "no variable from libgame.a" pocketport budget app.elf --place out --archive libgame.a
    expect 1 "cannot be played" pocketport budget app.elf --place out --frames 1
    expect 2 "--flash needs --script or --frames" pocketport budget app.elf --place out --flash table
    expect 1 "it is an object" pocketport budget game.o
    head -c 100000 app.elf >short.elf
    expect 1 "short.elf: it has no table of sections" pocketport budget short.elf
    diff -r before out
}

run_tests

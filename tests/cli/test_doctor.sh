#!/usr/bin/env bash
# pocketport doctor. In the sources below, each line that is to be found ends in "// KIND SUBJECT".
source "$PP_SOURCE_DIR/tests/support/test.sh"

# Prints FILE:LINE KIND SUBJECT for each finding.
findings() {
    { pocketport doctor --json "$@" || (($? == 1)); } |
        jq -r '.findings[] | "\(.file | sub(".*/"; "")):\(.line) \(.kind) \(.subject)"' | sort
}

# The findings in this folder are those that its files mark, and no others.
finds_what_is_marked() {
    grep -rnE '(//|#) (missing|include|assembly|address|loop|pointer|layout) ' . |
        sed -E 's,^([^:]*/)?([^:]*:[0-9]+):.*(//|#) ,\2 ,' | sort >../wanted
    [[ -s ../wanted ]] || fail "nothing is marked"
    findings . "$@" | diff ../wanted - || fail "wanted (<) and found (>) differ"
}

test_names_are_missing_unless_the_kit_or_the_game_has_them() {
    cat >main.c <<'EOF'
#include <libgpu.h>
#include <psyq/libetc.h>
#include <libmcx.h> // missing libmcx.h
void McxStopCom(void);
void SpuOwnHelper(int CdTrack) { state.McxBusy = CdTrack; }
enum { SsFirst, SsSecond = 2 };
static int count, DsRetries[2] = {1, 2};
#define gte_own(v) gte_ldv0(v)
int main(void) {
    ResetGraph(0); /* McxSync in a comment */
    puts("McxSync in a string");
    McxStartCom(); // missing McxStartCom
    callback = McxStopCom; // missing McxStopCom
    gte_unheard_of(); // missing gte_unheard_of
    LoadExec("cdrom:MENU.EXE;1", 0, 0); // missing LoadExec
    SpuOwnHelper(SsSecond + DsRetries[0]);
    gte_own(CdOldStyle(CdInAssembly()));
}
EOF
    printf 'int CdOldStyle(a)\nint a;\n{ return a; }\n' >old.c
    printf 'glabel CdInAssembly\n.word 1\n' >data.s
    finds_what_is_marked
}

test_includes_that_only_windows_finds_are_named() {
    touch PLAYER.H Enemy.h
    cat >main.c <<'EOF'
#include <LIBGPU.H> // include LIBGPU.H
#include <sys\types.h> // include sys\types.h
#include "player.h" // include player.h
#include "../sdk/include/libgte.h" // include ../sdk/include/libgte.h
#include "Enemy.h"
#include "generated.h"
EOF
    finds_what_is_marked
}

test_addresses_are_told_from_flags_and_data() {
    cat >main.c <<'EOF'
#define HEAP 0x80100000 // address 0x80100000
#define HURT_FLAGS 0x80100000
#define STATUS (*(volatile u_long *)0x1f801814) // address 0x1F801814
unsigned pixels[] = {0x80018001, 0x1F800000};
char *buffers[] = {(char *)0x80180000}; // address 0x80180000
void f(void) {
    SVECTOR *fast = (SVECTOR *)(0x1F800000 + 8); // address 0x1F800000
    CdRead(1, 0x80140000UL, 0); // address 0x80140000
    pal = *(char *)0xBFC7FF52 == 'E'; // address 0xBFC7FF52
    state |= 0x80100000;
    if (state & 0x80010000 || lowest == 0x80000000)
        command = 0xA0000000;
}
EOF
    finds_what_is_marked
}

test_casts_are_followed_through_typedefs_members_and_results() {
    cat >types.h <<'EOF'
typedef int s32;
typedef s32 Word;
typedef struct Actor { struct Actor *next; Word saved, speeds[4]; char *name; } Actor;
extern Actor *actors[8];
Actor *find(int id);
int size_of(Actor *actor);
#define WORD(actors) ((int)actors)
EOF
    cat >main.c <<'EOF'
void f(Actor *a, int n) {
    n = (int)a; // pointer a
    n = (Word)&n; // pointer n
    n = (unsigned)actors[n]->next; // pointer next
    n = (s32)find(n); // pointer find
    n = (s32)(a->name + 4); // pointer name
    n = (uint32_t)malloc(4); // pointer malloc
    n = (int)f; // pointer f
    a = (Actor *)a->saved; // pointer saved
    a = (Actor *)(n + 16); // pointer n
    n = (int)a->speeds[1] + (int)*a->name + (int)size_of(a) + sizeof(int) * n;
    n = (int)a - (int)a->next;
    n = (int)a & 3;
    n = (int)&((Actor *)0)->name;
    a = (Actor *)((u_long)a + n);
    a = (Actor *)(n + a->name);
}
void g(int a) { b = (int)a; }
EOF
    finds_what_is_marked
}

test_assembly_is_found_only_if_it_is_for_mips() {
    printf '.text\nstart:\n addiu sp, sp, -8 # assembly START.S\n jr ra\n' >START.S
    printf '.data\ntable: .word 1, 2 ; lw a0 reads it\n' >data.s
    printf 'start: mov r0, r1\n ldr r2, [sp]\n bx lr\n' >arm.s
    cat >main.c <<'EOF'
#define gte_rtps() __asm__ volatile("nop; .word 0x7f") // assembly gte_rtps
INCLUDE_ASM("asm/main", func_80012345); // assembly func_80012345
int renamed asm("other_name");
int multiply(int a, int b) {
    register int low asm("$2"); // assembly multiply
    asm("nop\n" // assembly multiply
        "\tmult %0, %1" : : "r"(a), "r"(b));
    asm volatile("" ::: "memory");
    asm("movl %eax, %ebx");
}
EOF
    finds_what_is_marked
}

test_a_loop_is_found_only_if_nothing_in_it_can_end_it() {
    cat >main.c <<'EOF'
volatile int done;
static int is_done(void) { return done; }
static int next(void) { return done++; }
#define BUSY (DrawSync(1) > 0)
void f(int n, char *text, Node *node) {
    while (!done); // loop done
    while (movie->ready == 0) {} // loop movie
    while (!done) n++; // loop done
    while (!is_done()) continue; // loop is_done
    do { n = done; } while (!n); // loop n
    for (n = 0; !done;) {} // loop done
    while (1) { if (done) break; } // loop done
    for (;;) {} // loop for
    while (!done) pp_yield();
    while (CdSync(1, 0) == 0);
    while (BUSY);
    while (next());
    while (*text++);
    while (node->next) node = node->next;
    while (!done) { if (--n == 0) break; }
    while (!done) (*handler)();
    for (n = 0; n < 9; n++);
    do { n /= 2; } while (n);
    do n--; while (n);
    do {} while (0);
}
EOF
    finds_what_is_marked
}

test_the_layout_follows_from_the_habits() {
    cat >main.c <<'EOF'
typedef unsigned long u32; // layout u32
u_long words[2][8];
OT_TYPE entries[8];
void f(POLY_F3 *p) {
    ClearOTagR(words[1], 8); // layout words
    ClearOTagR(entries, 8);
    words[0][0] = (u_long)p & 0xFFFFFF; // layout 0xFFFFFF
    p->tag &= 0x00ffffff; // layout 0xFFFFFF
    end = (u_long)p + (size & 0xFFFFFF);
    colour &= 0xFFFFFF;
}
EOF
    finds_what_is_marked
    expect 1 "Choose LAYOUT console" pocketport doctor .
    expect 0 "0 findings" pocketport doctor . --layout console
    expect 1 "4 findings" pocketport doctor . --layout wide
    echo '#include <psyz.h>' >port.h
    expect 1 "Choose LAYOUT wide" pocketport doctor .
}

test_only_branches_that_are_known_to_be_off_are_skipped() {
    cat >main.c <<'EOF'
#if 0
it's not code: McxA();
#elif defined(__mips__) && ANYTHING
#define B McxB()
#else
#define C McxC() // missing McxC
#endif
#ifdef UNKNOWN
void f(int a) {
    McxD(); // missing McxD
#else
void f(void) {
    McxE(); // missing McxE
#endif
#if !defined PC || (DEBUG && UNKNOWN > 2)
    McxF();
#  if 1
    McxG();
#  endif
#endif
#ifndef PSP
    McxH(); // missing McxH
#else
    McxI();
#endif
    McxJ(); // doctor: ok
}
void McxOwn(void) { McxOwn(); }
EOF
    finds_what_is_marked --define PC --define DEBUG=0 --undefine PSP
}

test_copies_of_the_sdk_and_excluded_files_are_left_out() {
    mkdir -p PSYQ build tools/deep .git src
    echo 'void f(void) { McxSync(); } // missing McxSync' >src/main.c
    echo 'void McxSync(void) {}' | tee PSYQ/mcx.c build/a.c tools/deep/b.c .git/c.c src/LIBMCX.H >x_psp.c
    touch build/CMakeCache.txt
    ln -s .. src/loop
    ln -s nowhere src/broken.c
    mkfifo src/pipe.c
    [[ $(findings . --exclude ./tools/deep/ --exclude '*_psp.c') == "main.c:1 missing McxSync" ]] ||
        fail "$(findings .)"
    expect 0 "Left out, as an SDK: ./PSYQ" pocketport doctor .
}

test_a_file_reads_the_same_however_it_was_saved() {
    local clean=$'// caf\xc3\xa9\n#define A \\\n  0x80100000\nvoid f(void) {\n  while (!done);\n}\n'
    local wanted=$'GAME.C:3 address 0x80100000\nGAME.C:5 loop done' folder="my g"$'\xc3\xa2'"me" filter
    mkdir "$folder"
    for filter in cat 'sed s/$/\r/' 'tr \n \r' 'sed 1s/^/\xef\xbb\xbf/' 'iconv -f UTF-8 -t UTF-16' \
        'iconv -f UTF-8 -t LATIN1' 'sed 1s/$/\x83\x5c\x81\x40/' 'sed 6s/$/\x1a\x00/;6q' 'sed s/\\$/\\\t/'; do
        printf %s "$clean" | (set -f && $filter) | head -c -1 >"$folder/GAME.C"
        [[ $filter != *UTF-16 ]] || printf '\0' >>"$folder/GAME.C"
        [[ $(findings "$folder/") == "$wanted" ]] || fail "$filter: $(findings "$folder")"
    done
}

test_a_name_cannot_steer_the_terminal_or_break_the_json() {
    echo 'int *p = (int *)0x80100000;' >$'a"\e[2J\xff\n.c'
    [[ $(findings .) == 'a"?[2J??.c:1 address 0x80100000' ]] || fail "$(findings .)"
    expect 1 './a"?[2J??.c:1:' pocketport doctor .
}

test_the_table_is_short_unless_all_is_asked_for() {
    printf 'int *p = (int *)0x801000%s;\n' {10..39} >main.c
    expect 1 "and 10 more; --all lists them" pocketport doctor main.c
    expect 1 "main.c:30:" pocketport doctor main.c --all
}

test_what_cannot_be_read_is_named_with_its_cause() {
    expect 1 "absent: No such file" pocketport doctor absent
    expect 1 "has no C, C++ or assembly source" pocketport doctor .
    expect 2 "expected DIR" pocketport doctor
    expect 2 "wide or console" pocketport doctor . --layout narrow
    expect 2 "one macro's name" pocketport doctor . --define A,B
    printf 'a\0b\0' >binary.c
    expect 1 "./binary.c:1:   not read  it is not text" pocketport doctor .
    truncate -s 33M binary.c
    expect 1 "./binary.c:1:   not read" pocketport doctor .
    mkdir -p "$(printf 'd/%.0s' {1..66})"
    expect 1 "nested more than 64 deep" pocketport doctor .
}

test_broken_and_deeply_nested_source_is_read_to_its_end() {
    local piece number=0
    for piece in '(' '{' ')' '(int)' '(int *)*' 'while (a) ' 'do ' 'a b = c {} ' 'asm(' '#if (' \
        'struct {' 'int f(' '0xFFFFFF & ' '"' '/*' $'#if 1\n' $'#endif\n' 'for (;' 'typedef a b; typedef b a; (a)'; do
        { echo 'void f(void) {' && for _ in {1..5}; do printf "$piece%.0s" {1..1000}; done; } >$((number++)).c
    done
    echo 'int *p = (int *)0x80100000;' >last.c
    expect 1 "last.c:1:" pocketport doctor . --all
}

test_the_kits_own_games_are_clean() {
    expect 0 "Choose LAYOUT wide" pocketport doctor "$PP_SOURCE_DIR/examples"
    pocketport new game >/dev/null
    expect 0 "0 findings in 1 file." pocketport doctor game
}

run_tests

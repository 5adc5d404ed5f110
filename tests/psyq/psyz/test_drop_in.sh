#!/usr/bin/env bash
# The folder that takes psyz's place, under a game that was written for psyz.
source "$PP_SOURCE_DIR/tests/support/test.sh"

built=$PP_BUILD_DIR/tests/psyq/psyz

# play FOLDER OPTION...: runs the game that was built there.
play() {
    pocketport run "$1/psyz-game" --frames 2 "${@:2}" -- "$1/libpsyz-overlay.so"
}

test_overlays_modules_and_stand_ins_work_as_with_psyz() {
    expect 0 $'main.c: overlay 1024, stand-in 42, visits 2, run 1\nquit requested: 1' play "$built"
    [[ $(play "$built") == main.c:* ]] || fail "__FILE__ has its folders"
    grep -qF 'A "quoted" \title; café' "$built/psyz-game" || fail "the title was changed"
}

test_a_save_lives_in_the_folder_given_and_travels_by_a_card_image() {
    expect 0 "run 1" play "$built" --saves "my saves/é"
    expect 0 "run 2" play "$built" --saves "my saves/é"
    [[ ! -e bu00 && $(ls -A "my saves/é/bu00") == RUNS ]] || fail "$(find .)"
    pocketport card export card.mcr --saves "my saves/é"
    pocketport card import card.mcr
    expect 0 "run 3" play "$built"
}

test_each_header_compiles_alone_in_c_and_before_or_after_sonys() {
    local include=$PP_SOURCE_DIR/psyz/include header
    for header in "$include"/{psyz/*,psyz,common,libc}.h; do
        echo "#include <${header#"$include/"}>" >"$(basename "$header" .h).c"
    done
    (cd "$include" && printf '#include <%s>\n' psyz.h lib*.h) >first.c
    tac first.c >last.c
    cat first.c - >repeats.c <<'EOF'
// Prototypes that games have copies of, and a type that is psyz's alone.
long format(char *device), erase(char *name), _card_write(long, long, unsigned char *);
long MemCardOpen(long, char *, long);
struct DIRENTRY *firstfile(char *name, struct DIRENTRY *entry);
int InitTAP(char *, long, char *, long);
PixPattern pattern = {.w = 16, .h = 16, .x = 0, .y = 0};
EOF
    cc -fsyntax-only -std=c11 -Wall -Wextra -Werror -D__psyz -I"$include" ./*.c
}

test_an_installed_kit_has_the_folder_too() {
    [[ $PP_BUILD_DIR != */sanitize ]] || return 0 # its games would need the sanitizers' options
    cmake --install "$PP_BUILD_DIR" --prefix "$PWD/the prefix" >log
    cp -r "$PP_SOURCE_DIR/tests/psyq/psyz/game" .
    ln -s "$PWD/the prefix/share/pocketport/psyz" game/psyz
    printf '%s\n' 'cmake_minimum_required(VERSION 3.10)' 'project(game C)' 'add_subdirectory(psyz)' \
        'set(psyz_folder psyz)' 'include(Game.cmake)' >game/CMakeLists.txt
    PATH=${PATH//$PP_BUILD_DIR/absent} cmake -G Ninja -S game -B build >log || fail "$(cat log)"
    cmake --build build >log || fail "$(cat log)"
    expect 0 "overlay 1024, stand-in 42, visits 2" play build
}

run_tests

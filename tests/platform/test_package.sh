#!/usr/bin/env bash
# A porter's first hour: `pocketport new`, and its game built against each form of the kit.
# The kit is compiled once, as the installed console layout. The fetched kit reuses our objects.
[[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: it builds kits of its own"; exit 77; }
source "$PP_SOURCE_DIR/tests/platform/games.sh"

printf '%s\n' '2 press right' '5 press down' '9 quit' >script
pocketport run template-wide --script script --hashes expected
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=None # the quickest to compile

# plays PROGRAM: it draws what the template draws in this tree.
plays() {
    expect 0 'all 9 frames match' pocketport run "$1" --script ../script --compare ../expected
}

# build_in_each_layout FOLDER NAME [CMAKE_OPTION...]
build_in_each_layout() {
    for layout in "${layouts[@]}"; do
        sed -i "s/LAYOUT [a-z]* SOURCES/LAYOUT $layout SOURCES/" "$1/CMakeLists.txt"
        cmake -S "$1" -B "$1/build" "${@:3}" >log || fail "$(cat log)"
        cmake --build "$1/build" >log || fail "$(cat log)"
        plays "$1/build/$2"
        [[ $layout == console || ! -e $(find "$1" -name 'libpocketport-core-console.a') ]] ||
            fail "the console layout was built for a wide game"
    done
    [[ $layout == wide ]] || expect 0 ELF32 readelf -h "$1/build/$2"
}

test_an_installed_kit_builds_a_new_game_even_after_it_is_moved() {
    cmake --install "$PP_BUILD_DIR" --prefix "$PWD/first" >log
    mv first 'the prefix'
    ! grep -rl "$PP_SOURCE_DIR" 'the prefix'/lib*/cmake || fail "the package names the source tree"
    'the prefix/bin/pocketport' new 'ports/My café game'
    PATH=${PATH//$PP_BUILD_DIR/absent} cmake -S 'ports/My café game' \
        -B 'ports/My café game/build' >log
    grep -q "^Pocketport_DIR:PATH=$PWD/the prefix/" 'ports/My café game/build/CMakeCache.txt'
    build_in_each_layout 'ports/My café game' My-caf-game

    [[ $layout == console ]] || return 0
    echo 'char too_much[13 << 20];' >>'ports/My café game/main.c'
    expect 1 'allows 12 MB of code and static data' cmake --build 'ports/My café game/build'
}

test_a_kit_fetched_with_git_builds_a_new_game() {
    mkdir kit
    cp -r "$PP_SOURCE_DIR"/{CMakeLists.txt,cmake,include,src} kit
    git -C kit init -q -b main
    git -C kit add .
    git -C kit -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit -q -m kit
    pocketport new game
    build_in_each_layout game game "-DPOCKETPORT_GIT_URL=file://$PWD/kit" \
        "-DCMAKE_C_COMPILER_LAUNCHER=$PP_SOURCE_DIR/tests/platform/reuse_object.sh"
}

test_the_build_folder_serves_as_a_package_and_a_changed_asset_is_embedded_again() {
    pocketport new test
    cmake -S test -B build >log
    cmake --build build >log
    plays build/test-game
    echo CHANGED >test/assets/title.txt
    cmake --build build >log
    expect 1 differs pocketport run build/test-game --script ../script --compare ../expected
}

# refuses WORDS LINE: a project that ends with this line is not configured.
refuses() {
    { cat game/CMakeLists.txt && echo "$2"; } >CMakeLists.txt
    expect 1 "$1" cmake -S . -B build
}

test_mistakes_in_a_project_are_explained() {
    pocketport new game
    cp -r game/main.c game/assets .
    refuses "LAYOUT is wide or console, not 'narrow'" \
        'pocketport_add_game(other LAYOUT narrow SOURCES main.c)'
    refuses 'named title_txt' 'pocketport_embed(game HEADER assets.h FILES game/assets/title.txt)'
    refuses 'NAME takes a C identifier' 'pocketport_embed(game NAME a-b FILES main.c)'
}

test_new_leaves_what_is_there_alone() {
    mkdir game
    echo precious >game/main.c
    expect 1 'game is not empty' pocketport new game
    expect 1 'game/main.c: Not a directory' pocketport new game/main.c
    expect 2 '--layout is wide or console' pocketport new other --layout narrow
    same precious "$(cat game/main.c)"
    holds_only game game/main.c
    pocketport new other --layout Console
    grep -q 'pocketport_add_game(other LAYOUT console' other/CMakeLists.txt
}

run_tests

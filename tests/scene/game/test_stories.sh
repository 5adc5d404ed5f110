#!/usr/bin/env bash
# Stories as their writers and players meet them: built, found, listed, and at fault.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
# shellcheck source=tests/pack/fogtown.sh
source "$PP_SOURCE_DIR/tests/pack/fogtown.sh"

town=$PP_BUILD_DIR/tests/fogtown.pack
to_wren=$'30 press left\n50 release left\n50 press up\n200 release up'

block_of() {
    awk -v start='```'"$1" '/^```/ { on = $0 == start; next } on' "$PP_SOURCE_DIR/docs/story.md"
}

test_the_guides_example_builds_and_reaches_both_endings() {
    [[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: it builds an engine of its own"; return; }
    block_of c >story.c
    block_of cmake >CMakeLists.txt
    cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=None >log || fail "$(<log)"
    cmake --build build >log || fail "$(<log)"
    local play=(pocketport play "$town" --story build/pocketport-story-mytown --room in04 --stats --script keys)
    printf '%s\n' "$to_wren" '220 press cross' '300 quit' >keys
    expect 0 "ending 0 was reached" "${play[@]}"
    printf '%s\n' "$to_wren" '220 press circle' '400 press cross' '500 quit' >keys
    expect 0 "ending 1 was reached" "${play[@]}"

    sed -i 's/\.begin = begin/.on_room = (void (*)(pp_game *))meet/' story.c
    cmake --build build >log
    expect 1 "pp_game_say waits, so a hook may not call it" "${play[@]}"
    sed -i 's/\.on_room = .*/.begin = begin,/; s/TONIC = 1/TONIC = 256/' story.c
    cmake --build build >log
    expect 1 "the story names item 256, but they run from 1 to 255" "${play[@]}"
}

test_check_lists_the_programs_that_a_story_lacks_and_play_logs_them() {
    pocketport check "$town" --story pocketport-story-sh2 >report
    grep -A9 'the story lacks' report | grep -c '^  [23] ' | grep -qx 5 || fail "$(<report)"
    ! pocketport check "$town" | grep 'the story lacks' || fail "fogtown's story lacks one"
    expect 1 "cannot start absent" pocketport check "$town" --story absent
    expect 1 "is it a story?" pocketport check "$town" --story false
    printf '%s\n' "$to_wren" '300 quit' >keys
    pocketport play "$town" --story pocketport-story-sh2 --room in04 --script keys 2>said
    [[ $(grep -c 'lacks program 1 of stage 3' said) == 1 ]] || fail "$(<said)"
}

test_a_story_is_found_on_the_path_or_its_absence_is_named() {
    copy_game game
    sed -i 's|^story .*|story ../other|' game/fogtown.profile
    expect 1 "a name of letters, digits" pack game pack
    sed -i 's/^story .*/story Other/' game/fogtown.profile
    pack game pack
    expect 0 "pocketport-story-other is not beside this command" pocketport play pack --frames 5
    mkdir 'my stories'
    ln -s "$PP_BUILD_DIR/bin/pocketport-story-fogtown" 'my stories/pocketport-story-other'
    PATH="$PATH:$PWD/my stories" expect 0 "the pack lacks movie/open.bik, so it is left out" \
        pocketport play pack --room in01 --frames 5
}

test_saves_that_cannot_be_written_or_read_are_named_and_play_goes_on() {
    printf '%s\n' '2 press down' '4 press cross' '6 press right' '8 press circle' '20 quit' >keys
    touch file
    expect 0 "file/fogtown-saves/settings" pocketport play "$town" --script keys --saves file
    pocketport play "$town" --script keys --saves 'où/là'
    poke 'où/là/fogtown-saves/settings' 20 x
    expect 0 "settings: it fails its checksum" pocketport play "$town" --frames 2 --saves 'où/là'
    truncate -s 16385 'où/là/fogtown-saves/settings'
    expect 0 "settings: it is too long" pocketport play "$town" --frames 2 --saves 'où/là'
}

run_tests

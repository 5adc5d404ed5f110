#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
# shellcheck source=tests/pack/fogtown.sh
source "$PP_SOURCE_DIR/tests/pack/fogtown.sh"

test_fogtown_is_sound_and_a_room_is_a_few_reads() {
    pack "$fogtown" out
    pocketport check out --json | jq -e '.findings + .notes == [] and .doors == 12 and
        ([.rooms[] | select(.world == 2)] | length) == 16 and
        ([.rooms[] | select(.world == 9)] | length) == 6 and ([.rooms[].files] | max) <= 4'
}

test_a_changed_or_missing_file_is_found_and_packing_mends_it() {
    pack "$fogtown" out
    poke "$(file_holding out DRAW)" 5000 damage
    rm "$(file_holding out EFCT)"
    expect 1 "fails its checksum" pocketport check out
    expect 1 "(sound/sddata.bin): " pocketport check out
    pack "$fogtown" out
    expect 0 "The pack is sound" pocketport check out
    poke out/index.ppk 30 damage
    expect 1 "out/index.ppk: its table of sections is damaged" pocketport check out
}

test_a_door_onto_no_floor_is_found() {
    copy_game game
    rm game/data/bg/in/in02.cld
    pack game out
    expect 1 "lands on no floor of world 9" pocketport check out
}

# Its map has the same geometry many times.
test_a_room_too_large_for_the_3ds_is_found() {
    copy_game game
    local map=game/data/bg/in/in01.map size
    tail -c +17 game/data/bg/ft/ft01.map >chunk
    head -c 16 $map >big
    for _ in {1..255}; do cat chunk; done >>big
    size=$(printf %08x "$(stat -c %s big)")
    poke big 4 "\\x${size:6:2}\\x${size:4:2}\\x${size:2:2}\\x${size:0:2}\\xff"
    mv big $map
    pack game out 2>/dev/null
    expect 1 "bg/in/in01 needs" pocketport check out
}

test_the_report_has_nothing_of_the_games_or_the_owners() {
    copy_game "Ada Lovelace"
    truncate -s 99 "Ada Lovelace/data/etc/message/stage_town_msg_f.mes"
    expect 1 "" pack "Ada Lovelace" "Ada's pack"
    rm "$(file_holding "Ada's pack" EFCT)"
    expect 1 "2 findings" pocketport check "$PWD/Ada's pack" --report report.txt
    grep -q stage_town_msg_f report.txt
    ! grep -iE "Ada|grille|scratch" report.txt || fail "it has"
}

run_tests

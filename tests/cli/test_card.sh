#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

# save FILE BLOCKS LETTER
save() {
    mkdir -p "$(dirname "$1")"
    head -c $(($2 * 8192)) /dev/zero | tr '\0' "$3" >"$1"
}

make_card() {
    save from/bu00/BASLUS-12345678SLOT1 2 a
    save from/bu00/A%2FB 1 b
    expect 0 "A/B                   1 block" pocketport card export card.mcr --saves from
}

test_saves_go_to_an_image_and_come_back() {
    make_card
    (($(wc -c <card.mcr) == 131072)) || fail "the image is not 128 KB"
    expect 0 "BASLUS-12345678SLOT1  2 blocks" pocketport card list card.mcr
    expect 0 "SLOT1" pocketport card import card.mcr --saves "new é/saves" --slot 2
    diff -r from/bu00 "new é/saves/bu10"
    expect 0 "SLOT1" pocketport card import card.mcr --saves from
}

test_nothing_is_overwritten_unasked() {
    make_card
    expect 1 "card.mcr exists" pocketport card export card.mcr --saves from
    save bu00/BASLUS-12345678SLOT1 2 z
    cp -r bu00 before
    expect 1 "a different save of the same name" pocketport card import card.mcr
    diff -r before bu00
    expect 0 "SLOT1" pocketport card import card.mcr --replace
    diff -r from/bu00 bu00
}

test_more_than_fifteen_blocks_are_refused() {
    make_card
    save bu00/BIG 13 z
    expect 1 "more than 15 blocks" pocketport card import card.mcr
    [[ $(ls -A bu00) == BIG ]] || fail "the folder changed"
    save bu00/MORE 3 z
    expect 1 "more than a card's 15 blocks" pocketport card export full.mcr
    [[ ! -e full.mcr ]] || fail "an image was written"
}

test_a_damaged_card_gives_up_its_whole_saves() {
    make_card
    printf '\x63' | dd of=card.mcr bs=1 seek=$((2 * 128 + 8)) conv=notrunc status=none
    expect 1 'card.mcr: the save "BASLUS-12345678SLOT1" is damaged' pocketport card import card.mcr
    [[ $(ls -A bu00) == A%2FB ]] || fail "the whole save was not imported alone"
}

test_wrong_calls_and_files_are_named() {
    echo text >note.mcr
    expect 1 "note.mcr: this is not a memory card" pocketport card import note.mcr
    expect 1 "bu00: there is no such folder" pocketport card list
    expect 2 "expected list" pocketport card import
    expect 2 "--slot takes" pocketport card list --slot 3
}

run_tests

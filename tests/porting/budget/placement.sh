#!/usr/bin/env bash
# pocketport budget --place, on a game that is played on the simulated board.
source "$PP_SOURCE_DIR/tests/support/test.sh"

game=$PP_BUILD_DIR/tests/porting/budget/games/glutton
folder="$PP_BUILD_DIR/lx7/tests/porting/budget/games/the placement"
rm -rf "$folder"
trap 'rm -rf "$folder"' EXIT

printf '1 press up\n100 release up\n' >tour.txt
printf '30 press cross\n100 release cross\n' >secret.txt
tour=$PWD/tour.txt
secret=$PWD/secret.txt

# place ARGUMENT...: leaves the report in placed.json.
place() {
    pocketport budget "$game" --place "$folder" --json "$@" >placed.json
}

moves() {
    jq -r '[.placement.moves[] | "\(.name | sub("[$].*"; "")) \(.reason) \(.to)"] | sort | .[]' placed.json
}

# The desktop's build of the same source says what the game must compute.
plays_as_on_a_desktop() {
    expect 0 "$(pocketport run "$game" --script "$1")" pocketport sim "$game" --script "$1"
}

test_a_game_three_megabytes_over_runs_after_one_pass() {
    rm -rf "$folder"
    expect 1 "over in SRAM" pocketport sim "$game" --script "$tour"
    place --script "$tour"
    expect 0 true jq '.sram.free < -3 * 1024 * 1024 and .placement.fits' placed.json
    diff <(moves) - <<'END'
cues never_written psram
namesake never_written psram
namesake seldom_touched psram
samples never_written psram
scratch seldom_touched psram
secrets never_written psram
tile_pool seldom_touched psram
END
    plays_as_on_a_desktop "$tour"
    plays_as_on_a_desktop "$secret" # which writes a table that the tour did not

    pocketport budget "$game" --json >linked.json
    expect 0 true jq -s '(.[0].placement.sram.used - .[1].sram.used | fabs) < 64' placed.json linked.json
    cp -r "$folder" first
    place --script "$tour"
    diff -r first "$folder"
}

test_only_tables_that_were_asked_for_and_never_written_go_to_flash() {
    expect 1 "secrets cannot go to flash: the game wrote to it" \
        pocketport budget "$game" --place refused --script "$secret" --flash secrets
    expect 1 "--flash tile names no" pocketport budget "$game" --place refused --frames 2 --flash tile
    [[ ! -e refused ]] || fail "a refused pass wrote fragments"

    place --script "$tour" --flash 's*' --flash namesake
    diff <(moves | grep flash) - <<'END'
namesake never_written flash
samples never_written flash
secrets never_written flash
END
    plays_as_on_a_desktop "$tour"
    expect 1 "glutton.c:" pocketport sim "$game" --script "$secret"
}

test_a_busy_buffer_leaves_only_when_there_is_no_room() {
    pocketport budget "$game" --place out --json --frames 10 --spare 330 >placed.json
    expect 0 "particles no_room psram" moves
}

run_tests

#!/usr/bin/env bash
# Every call that writes is made to fail in turn, by strace, and then the program is killed at each.
source "$PP_SOURCE_DIR/tests/stored/stored.sh"

[[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: LeakSanitizer cannot be traced"; exit 77; }
calls=write,writev,pwrite64,fsync,fdatasync,syncfs,ftruncate,rename,renameat,renameat2,unlink,unlinkat,mkdir,mkdirat

# attempt CALL FAULT COMMAND...: in a fresh copy of before/. False if there was no such call to fail.
attempt() {
    rm -rf now && cp -r before now
    status=0
    (cd now && strace -f -o ../trace -e trace="$1" -e inject="$1:$2" "${@:3}" >../said 2>&1 && :) 2>/dev/null || status=$?
    grep -q 'INJECTED\|killed by SIGKILL' trace
}

# Each file is as it was, or as a run with no fault leaves it.
files_are_old_or_new() {
    local file
    for file in $(cd after && find . -type f); do
        cmp -s "now/$file" "after/$file" || cmp -s "now/$file" "before/$file" ||
            [[ ! -e now/$file && ! -e before/$file ]] || return 1
    done
}

# survives CHECK COMMAND...: the command changes the files of before/, and CHECK holds after any fault.
survives() {
    local call count faults=0
    cp -r before after
    (cd after && strace -f -o ../clean -e trace=$calls "${@:2}" >/dev/null 2>&1)
    ! diff -rq before after >/dev/null || fail "$2 wrote nothing"
    # shellcheck disable=SC2013 # they are words
    for call in $(awk -F '[ (]+' '$2 ~ /^[a-z]/ { print $2 }' clean | sort -u); do
        for ((count = 1; ; count++, faults++)); do
            attempt "$call" "error=ENOSPC:when=$count" "${@:2}" || break
            "$1" || fail "something is lost when $(grep INJECTED trace)"
            diff -rq now after >/dev/null || [[ $call == unlink* ]] || ((status != 0)) ||
                grep -q 'No space\|cannot write' said ||
                fail "nothing was said of $(grep INJECTED trace)"
            attempt "$call" "signal=KILL:when=$count" "${@:2}"
            "$1" || fail "something is lost by a cut at $call number $count"
        done
    done
    ((faults > 1)) || fail "no write was made to fail"
    echo "  $faults writes"
}

start_with() {
    mkdir before
    cp -r "${@/#/$old/}" before
}

test_a_games_save_on_a_memory_card() {
    start_with bu00
    survives files_are_old_or_new "${ring[@]}"
}

test_a_storys_save() {
    start_with fogtown-saves
    survives files_are_old_or_new "${resave[@]}"
}

test_a_storys_settings() {
    start_with fogtown-saves
    survives files_are_old_or_new "${brighten[@]}"
}

test_a_card_that_is_exported_over_another() {
    start_with bu00
    echo older >before/card.mcr
    survives files_are_old_or_new pocketport card export card.mcr --replace
}

test_a_card_that_is_imported_over_a_save() {
    start_with bu00
    pocketport card export before/card.mcr --saves before >/dev/null
    head -c 8192 /dev/zero >before/bu00/BASLUS-00000MOONBELL
    survives files_are_old_or_new pocketport card import card.mcr --replace
}

# A killed run's recording is kept as far as it went.
recordings_are_old_new_or_begun() {
    cmp -s -n "$(wc -c <now/input)" now/input after/input && cp after/input now
    files_are_old_or_new
}

test_a_runs_recordings() {
    mkdir before
    local name
    for name in input hashes dump sound shot; do echo older >"before/$name"; done
    survives recordings_are_old_new_or_begun "${hello[@]}" --record input --hashes hashes --dump dump \
        --audio sound --screenshot 2:shot
}

# The index names only files that are whole, and the next run ends as one with no fault does.
the_pack_is_sound_and_resumes() {
    pocketport check now/pack >report.txt 2>&1 || true
    grep -q '^[0-9]* assets' report.txt && ! grep -i 'ppk' report.txt &&
        cp -r now/pack resumed && "${repack[@]/%pack\//resumed}" >/dev/null &&
        diff -r resumed after/pack && rm -r resumed
}

test_a_pack_that_is_made_again() {
    local here=$PWD
    mkdir before game
    (cd "$PP_BUILD_DIR/fogtown" && cp --parents fogtown.* data/chr/item/key.mdl "$here/game")
    repack=(pocketport pack "$here/game" --jobs 1 --texture-size 16 -o pack/)
    (cd before && "${repack[@]}" >/dev/null)
    cp "$PP_BUILD_DIR/fogtown/data/chr/item/pipe.mdl" game/data/chr/item/key.mdl
    survives the_pack_is_sound_and_resumes "${repack[@]}"
}

run_tests

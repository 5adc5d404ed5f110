#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
# shellcheck source=tests/pack/fogtown.sh
source "$PP_SOURCE_DIR/tests/pack/fogtown.sh"

pack "$fogtown" clean --jobs 1
clean=$PWD/clean

test_one_job_and_many_give_the_same_bytes_and_leave_the_source_alone() {
    copy_game game
    pack game many --jobs 7
    diff -r "$clean" many
    diff -r "$fogtown" game
}

test_any_letter_case_and_data_itself_give_the_same_pack() {
    copy_game "Brümé 2"
    find "Brümé 2" -mindepth 1 -depth | while read -r path; do
        name=${path##*/}
        mv "$path" "${path%/*}/${name^^}"
    done
    pack "Brümé 2/DATA/" "my pack"
    diff -r "$clean" "my pack"
}

# A limit on a file's size stands in for a full disk.
test_a_run_that_is_stopped_keeps_the_old_pack_and_resumes_to_the_same_bytes() {
    pack "$fogtown" out --texture-size 8
    cp out/index.ppk before
    (
        ulimit -f 3
        expect 1 "File too large" pack "$fogtown" out
    )
    cmp before out/index.ppk
    expect 0 "The pack is sound" pocketport check out
    pack "$fogtown" out
    diff -r "$clean" out
}

# The movie's conversion is the moment to strike.
test_a_killed_run_resumes_to_the_same_bytes() {
    mkdir bin
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nsleep 0.2\nkill -KILL $PPID\n' >bin/ffmpeg
    chmod +x bin/ffmpeg
    PATH=$PWD/bin:$PATH expect 137 "" pocketport pack "$fogtown" -o out --texture-size 16 --jobs 2
    [[ ! -e out/index.ppk ]] || fail "there is an index already"
    truncate -s 100 "$(file_holding out PPAK)"
    pack "$fogtown" out >said
    ! grep -q " 0 were up to date" said || fail "nothing was resumed"
    diff -r "$clean" out
}

test_only_what_changed_is_done_again() {
    copy_game game
    cp -r "$clean" out
    cp game/data/bg/in/in02.cam game/data/bg/in/in01.cam
    pack game out >said
    read -r all kept < <(sed -E 's/.*: ([0-9]+) assets.* ([0-9]+) were up.*/\1 \2/' said)
    ((kept == all - 1)) || fail "$(<said)"
    pack game afresh
    diff -r afresh out
}

test_a_texture_is_stored_once() {
    copy_game game
    cp game/data/bg/in/in01.map game/data/bg/in/in40.map
    cp game/data/chr/you/you.mdl game/data/chr/you/twin.mdl
    pack game out
    [[ $(pocketport check out --json | jq .textures) == $(pocketport check "$clean" --json | jq .textures) ]] ||
        fail "there are more textures"
}

test_a_damaged_file_is_named_and_the_rest_is_packed() {
    copy_game game
    poke game/data/bg/in/in02.map 0 '\x11'
    truncate -s -3 game/data/chr/mrn/mrn.anm
    poke game/data/sound/adx/voice/voice.afs 12 '\xff\xff\xff\x7f'
    expect 1 "data/bg/in/in02.map: offset 0x0: " pack game out
    expect 1 "data/chr/mrn/mrn.anm: offset 0x" pack game out
    expect 1 "voice.afs: offset 0x8: an entry must lie within the archive" pack game out
    pocketport check out --json >report || true
    jq -e '[.findings[].kind] == ["source", "source", "source"] and (.rooms | length) == 22' report
}

test_the_retail_folders_oddities_are_no_errors() {
    copy_game game
    cd game/data
    touch chr/you/none.{mdl,anm,kg1} menu/map.c chr/you/you.anm_bak menu/a.tbn2.test
    head -c 384 /dev/zero >chr/item/stub.mdl
    head -c 64 bg/in/in01.map >bg/in/in50.map
    head -c 128 bg/in/in01.map >bg/in/in51.map
    tail -c 128 bg/in/in01.cam >bg/in/in02.cam
    head -c 2 /dev/zero >etc/message/none_msg_e.mes
    echo junk >bg/in/._in01.map
    rm bg/in/in03.cam bg/in/in04.kg2
    cd ../..
    expect 0 "stub.mdl: it is a stub" pack game out
    expect 0 "The pack is sound" pocketport check out
}

test_the_enhanced_editions_files_win() {
    copy_game game
    mkdir -p game/sh2e/sound/adx/town game/sh2e/etc/message
    ffmpeg -v error -f lavfi -i sine=r=32000:d=0.1 game/sh2e/sound/adx/town/bgm_001.wav
    cp game/data/etc/message/stage_town_msg_f.mes game/sh2e/etc/message/stage_town_msg_e.mes
    cp game/fogtown.exe game/fogtown.bak
    echo another build >game/fogtown.exe
    pack game out
    read -r assets bytes < <(pocketport check "$clean" --json | jq -r '"\(.assets) \(.bytes)"')
    pocketport check out --json | jq -e ".assets == $assets and .bytes < $bytes - 390000"
    (($(diff <(cd out && find . -name '*.ppk' | sort) <(cd "$clean" && find . -name '*.ppk' | sort) |
        grep -c '^<') == 2)) || fail "other than two assets differ"
}

test_a_movie_keeps_every_track_and_trailers_wait_to_be_asked_for() {
    copy_game game
    cp game/data/movie/open.bik game/data/movie/Advert.bik
    echo "trailers advert" >>game/fogtown.profile
    pocketport pack game -o out --texture-size 16
    (($(grep -rlaF MPEG out/assets | wc -l) == 1)) || fail "there is not one movie"
    local movie offset tracks
    movie=$(file_holding out MPEG)
    read -r offset _ < <(section_of "$movie" MPEG)
    read -r _ _ tracks < <(section_of "$movie" STRM)
    ((tracks == 2)) || fail "there are $tracks tracks"
    tail -c +$((offset + 1)) "$movie" >movie.m1v
    expect 0 mpeg1video,400,240 \
        ffprobe -v error -show_entries stream=codec_name,width,height -of csv=p=0 movie.m1v
    pocketport pack game -o out --texture-size 16 --trailers
    (($(grep -rlaF MPEG out/assets | wc -l) == 2)) || fail "the trailer is missing"
}

test_an_unknown_executable_is_refused_with_both_hashes() {
    copy_game game
    rm game/fogtown.profile
    expect 1 "$(sha256sum <game/fogtown.exe | cut -c1-64)" pack game out
    expect 1 "f067357c3ac7815e900be6c0d3e633d7ae722bb11951a9d62a54368cc208349d" pack game out
    [[ ! -e out ]] || fail "a pack was begun"
    pack game out --profile "$fogtown/fogtown.profile"
    diff -r "$clean" out
}

test_the_wrong_folders_are_refused() {
    copy_game game
    mkdir empty photos
    touch photos/cat.jpg
    expect 1 "empty holds no data/" pack empty out
    expect 1 "never written to" pack game game/data/out
    expect 1 "photos holds other files" pack game photos
    expect 2 "-o PACK" pocketport pack game
}

test_the_core_calls_no_operating_system() {
    cd "$PP_SOURCE_DIR/src"
    ! grep -nE '<(unistd|fcntl|pthread|time|dirent|sys/[a-z]*)\.h>|\b(fopen|f?printf|getenv|pp_file_[a-z_]*|pp_output_[a-z]*)\(' \
        pack/*.[ch] pack/etc1/* formats/pack/* formats/pc/* || fail "it does"
}

run_tests

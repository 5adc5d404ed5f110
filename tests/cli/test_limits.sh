#!/usr/bin/env bash
# Each input is refused past its limit in docs/limits.md, and taken at ten times its usual size, all
# under a cap on memory and on processor time.
source "$PP_SOURCE_DIR/tests/support/test.sh"
[[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: the sanitizers cannot live under a cap"; exit 77; }

ulimit -v 400000 -t 20
game=(pocketport run "$PP_BUILD_DIR/bin/hello" --frames 2)
layout="<iso_project><track type='data'><directory_tree>"

# refuses ROW FILE COMMAND...: one byte past the size in that row of the page.
refuses() {
    local megabytes
    megabytes=$(grep -F "| $1" "$PP_SOURCE_DIR/docs/limits.md" | awk -F '|' '{ print $3 * ($3 ~ /GB/ ? 1024 : 1) }')
    mkdir -p "$(dirname "$2")"
    truncate -s $((megabytes * 1048576 + 1)) "$2"
    expect 1 "$2: the file is larger than the limit of $((megabytes << 20)) bytes" "${@:3}"
    rm "$2"
}

make_exe() {
    echo 'int start(int n) { return n; }' | i686-w64-mingw32-gcc -s -nostartfiles -e _start -x c - -o a.exe
}

test_each_file_is_refused_a_byte_past_its_stated_limit() {
    local pair
    for pair in png:tim tim:png t3x:png pkm:png; do
        refuses "A picture" "a.${pair%:*}" pocketport convert "a.${pair%:*}" "b.${pair#*:}"
    done
    for pair in tex:png adx:wav map:glb mdl:glb; do
        refuses "A PC game's file" "a.${pair%:*}" pocketport convert "a.${pair%:*}" "b.${pair#*:}"
    done
    refuses "A pack's file" pack/index.ppk pocketport check pack
    refuses "A build profile" a.txt pocketport pack "$PP_BUILD_DIR/fogtown" -o b --profile a.txt
    refuses "An input script" a.txt "${game[@]}" --script a.txt
    refuses "Frame hashes" a.txt "${game[@]}" --compare a.txt
    refuses "A cue sheet" a.cue "${game[@]}" --disc a.cue
    refuses "An XML layout" a.xml "${game[@]}" --disc a.xml
    refuses "A GPU dump" a.psxgpu pocketport replay a.psxgpu --headless
    refuses "A memory card image" a.mcr pocketport card list a.mcr
    refuses "A board's log" a.txt pocketport monitor --log a.txt
    refuses "A Windows executable" b.exe pocketport exe info b.exe
    make_exe
    refuses "Labels" a.txt pocketport exe sources a.exe --labels a.txt
    refuses "Labels" a.txt pocketport exe sources a.exe --names a.txt
    refuses "A source file" src/a.c pocketport exe cite a.exe src
    refuses "A source file" src/a.c pocketport doctor src
}

test_what_is_larger_than_a_disc_is_refused() {
    local file
    truncate -s 5G a.iso a.bin a.xa a.str
    for file in a.iso a.bin; do expect 1 "100 minutes" "${game[@]}" --disc $file; done
    for file in a.xa a.str; do expect 1 "100 minutes" pocketport convert $file b.wav; done
    rm a.*
}

test_a_sound_that_is_too_long_is_refused() {
    printf 'RIFF\377\377\377\177WAVEfmt \20\0\0\0\1\0\1\0\104\254\0\0\210\130\1\0\2\0\20\0data\2\0\0\100' >a.wav
    truncate -s +$((2 * (2 ** 29 + 1))) a.wav
    expect 1 "a.wav: it is too long: the limit is $((2 ** 29)) samples" pocketport convert a.wav b.vag
    truncate -s 129M a.vag
    expect 1 "a.vag: the file is larger than the limit" pocketport convert a.vag b.wav
    rm a.*
}

test_a_pc_games_folder_may_not_have_too_long_a_path_or_too_many_files() {
    cp -r "$PP_BUILD_DIR/fogtown" game
    cp game/data/etc/effect/fog.tex "game/data/$(printf %0237d 0).tex"
    expect 1 "its path is longer than 240 bytes" pocketport pack game -o a --no-movies
    (cd game/data && seq 200000 | xargs touch)
    expect 1 "has over 200000 files" pocketport pack game -o b
    rm -r game a
}

repeat() {
    seq "$1" | sed "s|.*|$2|"
}

test_a_pc_games_deep_folders_are_packed_or_refused_and_never_left_out() {
    local deep level
    deep=$(repeat 110 a/ | tr -d '\n')
    cp -r "$PP_BUILD_DIR/fogtown" game
    mkdir -p "game/data/$deep"
    cp game/data/etc/effect/fog.tex "game/data/$deep"
    pocketport pack game -o a --no-movies
    grep -qaF "${deep}fog" a/index.ppk || fail "the deep file was left out"
    mkdir -p "game/data/$deep$(repeat 10 a/ | tr -d '\n')"
    expect 1 "nested more than 120 deep at" pocketport pack game -o b
    rm -r game/data/a a
    for level in {1..17}; do
        mkdir -p "game/$level" "game/$((level + 1))"
        ln -s "../$((level + 1))" "game/$level/a" && ln -s "../$((level + 1))" "game/$level/b"
    done
    ln -s ../1 game/data/a
    expect 1 "has over 200000 folders" pocketport pack game -o b
    rm -r game
}

test_deep_nesting_and_entities_that_multiply_are_refused() {
    mkdir -p "$(repeat 70 a/ | tr -d '\n')"
    expect 1 "more than 32 deep" "${game[@]}" --disc a
    expect 1 "more than 64 deep" pocketport doctor a
    { echo "$layout" && repeat 500000 "<dir name='a'>"; } >a.xml
    expect 1 "directories are nested more than 32 deep" "${game[@]}" --disc a.xml
    { echo "$layout" && repeat 3000000 "<a>"; } >a.xml
    expect 1 "elements are nested more than 64 deep" "${game[@]}" --disc a.xml
    awk 'BEGIN { print "<!DOCTYPE a [<!ENTITY e0 \"word\">"
        for (i = 1; i < 40; i++) printf "<!ENTITY e%d \"&e%d;&e%d;\">\n", i, i - 1, i - 1
        print "]><iso_project name=\"&e39;\"/>" }' >a.xml
    expect 1 amplification "${game[@]}" --disc a.xml
}

# A grey picture of 8 by 8 whose data unpacks to that many zeros. Its checksums are not read.
png_of_zeros() {
    { printf 'x\234' && head -c "$1" /dev/zero | gzip | tail -c +11; } >data
    printf '\211PNG\r\n\32\n\0\0\0\rIHDR\0\0\0\10\0\0\0\10\10\0\0\0\0....'
    printf '%b' "$(printf %08x "$(stat -c %s data)" | sed 's/../\\x&/g')IDAT"
    cat data
    printf '....\0\0\0\0IEND....'
}

test_a_png_may_not_unpack_to_far_more_than_its_pixels() {
    png_of_zeros 1000 >a.png
    pocketport convert a.png a.tim
    { head -c 33 a.png && printf '\0\0\0\0CgBI....' && tail -c +34 a.png; } >b.png
    expect 1 "b.png: the PNG is of Apple's own kind" pocketport convert b.png b.tim
    png_of_zeros 20M >a.png
    expect 1 "a.png: the PNG is damaged" pocketport convert a.png b.tim
}

test_a_disc_of_twenty_thousand_files_mounts_in_any_letter_case() {
    mkdir files
    repeat 20000 'files/&.bin' | xargs touch
    { echo "$layout" && repeat 20000 "<file name='&.bin' source='FILES/&.BIN'/>"; } >a.xml
    echo "</directory_tree></track></iso_project>" >>a.xml
    "${game[@]}" --disc files
    "${game[@]}" --disc a.xml
    rm -r files
}

test_ten_hours_of_input_and_a_long_log_are_read() {
    seq 2000000 | awk '{ print $1, $1 % 2 ? "press" : "release", "cross" }' >a.txt
    "${game[@]}" --script a.txt
    [[ $(pocketport monitor --log a.txt | tail -1) == *"2000000 release cross"* ]] || fail "the log is cut"
    rm a.txt
}

test_resampling_needs_no_more_memory_than_the_sound_before_and_after() {
    printf 'RIFF\377\377\377\177WAVEfmt \20\0\0\0\1\0\2\0\104\254\0\0\20\261\2\0\4\0\20\0data\0\0\0\6' >a.wav
    truncate -s +96M a.wav # nine and a half minutes
    pocketport convert a.wav a.xa
    (($(stat -c %s a.xa) > 10000 * 2336)) || fail "some of it is missing"
    rm a.*
}

run_tests

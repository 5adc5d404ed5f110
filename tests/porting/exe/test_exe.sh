#!/usr/bin/env bash
# pocketport exe, scored against the symbols that were stripped from what it reads.
source "$PP_SOURCE_DIR/tests/porting/exe/builds.sh"

a=$here/a.exe b=$here/b.exe
awk '$2 ~ /^[tTdDrR]$/ && $3 ~ /^_[a-z]/ { print substr($3, 2), "0x" $1 }' a.symbols >a.labels
pocketport exe match "$a" "$b" --labels a.labels --write-labels b.labels --json >match.json
pocketport exe sources "$a" --json >sources.json

# Prints each JSON line's numbers as the truth has them.
as_hex() {
    awk '{ for (i = 1; i <= NF; i++) if ($i ~ /^[0-9]+$/) $i = sprintf("%08x", $i); print }'
}

# Every function that both builds have counts as unchanged here, which is the harder test.
test_match_pairs_90_percent_of_the_functions_and_99_percent_rightly() {
    jq -r '.pairs[] | "\(.a) \(.b)"' "$here/match.json" | as_hex >pairs.txt
    awk 'FILENAME ~ /a.truth/ { a[$1] = $2 $3; next }
        FILENAME ~ /b.truth/ { b[$1] = $2 $3; in_b[$2 $3] = 1; next }
        { pairs++; if (($1 in a) && a[$1] == b[$2]) right++; else print "wrong:", $0, a[$1], b[$2] }
        END {
            for (address in a) common += a[address] in in_b
            print right, "right of", pairs, "pairs and", common, "functions"
            exit !(common > 400 && right >= 0.9 * common && right >= 0.99 * pairs)
        }' "$here"/{a,b}.truth pairs.txt
}

test_labels_of_functions_and_globals_are_carried_and_none_wrongly() {
    local name
    for name in hurt enter_forest enter_town; do
        expect 0 "$name $(at b $name) f" cat "$here/b.labels"
    done
    for name in health stages forest town doors stbi_write_png_compression_level; do
        expect 0 "$name $(at b $name) l" cat "$here/b.labels"
    done
    awk 'FILENAME ~ /symbols/ { known[$3]; right[$3 " 0x" $1]; next }
        ("_" $1) in known && !(("_" $1 " " $2) in right) { print; wrong++ }
        END { exit wrong > 0 }' "$here/b.symbols" "$here/b.labels"
}

test_a_call_names_its_target_though_the_two_are_not_alike() {
    expect 0 "roll $(at b roll) f" cat "$here/b.labels"
    expect 0 true jq "any(.calls[]; .a == $(($(at a roll))))" "$here/match.json"
}

test_twins_that_nothing_tells_apart_are_reported_and_not_paired() {
    local twins="[$(($(at a lost_twin))), $(($(at a other_lost_twin)))]"
    expect 0 true jq "any(.ambiguous[]; .a == $twins) and all(.pairs[]; .a | IN(${twins}[]) | not)" \
        "$here/match.json"
    expect 0 "$(at a lost_twin) $(at a other_lost_twin) in A" pocketport exe match "$a" "$b"
}

test_a_library_is_found_in_the_game_and_named_by_its_exports() {
    $mingw-gcc -shared "$here/a/truetype.o" -o truetype.dll
    pocketport exe match truetype.dll "$b" --library --json --write-labels labels.txt >report.json
    expect 0 "stbtt_InitFont $(at b stbtt_InitFont) f" cat labels.txt
    jq -r '.library[] | "\(.start) \(.end)"' report.json | as_hex >marked.txt
    awk 'FILENAME ~ /marked/ { from[NR] = "x" $1; to[NR] = "x" $2; next }
        { marked = 0; for (i in from) marked += "x" $1 >= from[i] && "x" $1 < to[i] }
        $3 == "truetype.c" { own++; found += marked }
        $3 ~ /^(game|image|vorbis|dxt)\.c$/ { others += marked }
        END { print found, "of", own, "and", others, "others"; exit !(found >= 0.9 * own && !others) }' \
        marked.txt "$here/b.truth"
}

test_a_profile_is_carried_to_the_other_build() {
    printf '%s\r\n' "name A game" "executable $(wc -c <"$a") $(sha256sum <"$a" | cut -c 1-64)" \
        "stage 1 forest $(at a forest) # the first" "table door-sounds $(at a doors) 1" \
        "clips noise $(at a stb_perlin_noise3) 1" >a.profile
    expect 0 "Profile  A game" pocketport exe info "$a" --profile a.profile
    expect 1 "1 addresses were not found" pocketport exe match "$a" "$b" --profile a.profile \
        --write-profile b.profile
    expect 0 "$(printf 'stage 1 forest 0x%X # the first' "$(at b forest)")" cat b.profile
    expect 0 "$(printf 'table door-sounds 0x%X 1' "$(at b doors)")" cat b.profile
    expect 0 "# not found: clips noise" cat b.profile
    cp "$b" game.exe
    expect 0 "Profile  A game" pocketport exe info game.exe
    expect 1 "a.profile is for another build" pocketport exe info "$b" --profile a.profile
}

test_info_agrees_with_binutils() {
    pocketport exe info "$a" --json >info.json
    expect 0 "$(sha256sum <"$a" | cut -c 1-64)" jq .sha256 info.json
    diff <(jq -r '.sections[] | "\(.name) \(.size) \(.address)"' info.json | as_hex) \
        <($mingw-objdump -h "$a" | awk '$1 ~ /^[0-9]+$/ { print $2, $3, $4 }')
    diff <(jq -r '.imports[].name' info.json) \
        <($mingw-objdump -p "$a" | awk '/DLL Name/ { on = 1 } /^$/ { on = 0 } on && NF == 3 && $2 ~ /^[0-9]+$/ { print $3 }')
    SOURCE_DATE_EPOCH=1038787200 $mingw-gcc "$here/a/game.o" -o dated.exe
    expect 0 "Built    2002-12-02 00:00:00 UTC" pocketport exe info dated.exe
}

test_sources_places_every_function_with_an_assert_and_90_percent_of_the_rest() {
    jq -r '(.asserts[] | "assert \(.function)"), (.functions[] | "function \(.address) \(.file)")' \
        "$here/sources.json" | as_hex >found.txt
    # perlin.c has no assert, and so cannot be named.
    awk '$1 == "assert" { asserts[$2]; next } $1 == "function" { file[$2] = $3; next }
        $3 ~ /\// || $3 == "perlin.c" { strays += ($1 in file) && file[$1] != "null"; next }
        $1 in asserts { anchors++; if (file[$1] != $3) { print "wrong:", $0; lost++ }; next }
        { rest++; right += file[$1] == $3 }
        END {
            print anchors, "with asserts;", right, "of", rest, "others;", strays, "strays"
            exit !(anchors > 40 && !lost && right >= 0.9 * rest && strays < 10)
        }' found.txt "$here/a.truth"
    expect 0 "$(at a hurt) game.c:$(grep -n 'line: hurt' "$here/a/game.c" | cut -d : -f 1)" \
        pocketport exe sources "$a"
}

# An unoptimised build keeps the source's order, and debugging information gives each name's line.
test_a_list_names_the_functions_between_anchors_unless_the_counts_disagree() {
    (cd "$here/a" && $mingw-gcc -g -w game.c vorbis.c rect_pack.c -o "$OLDPWD/debug.exe")
    $mingw-nm -n -l debug.exe |
        awk '$2 ~ /^[tT]$/ && $3 !~ /^\./ && $NF ~ /vorbis.c:/ { sub(/.*:/, "", $NF); print $1, substr($3, 2), $NF }' >truth.txt
    $mingw-strip debug.exe
    awk '{ print "VORBIS.C", $2, $3 "\r" }' truth.txt >names.txt
    pocketport exe sources debug.exe --names names.txt --write-labels labels.txt >/dev/null || true
    awk '{ print $2, "0x" $1, "f" }' truth.txt | sort >right.txt
    cut -d ' ' -f 2 truth.txt | grep -wFf - labels.txt | sort >given.txt
    [[ -z $(comm -13 right.txt given.txt) ]] || fail "wrong names: $(comm -13 right.txt given.txt)"
    (($(wc -l <given.txt) * 10 >= $(wc -l <right.txt) * 7)) || fail "only $(wc -l <given.txt) were named"

    grep -v ' get32 ' names.txt >short.txt
    expect 1 "since the counts disagree" pocketport exe sources debug.exe --names short.txt \
        --write-labels labels.txt
    expect 0 get8 cat given.txt
    expect 1 "" grep -E '^(get8|getn) ' labels.txt
}

# cite STATUS WORDS LINE...
cite() {
    printf '%s\r\n' "// sha256 $(sha256sum <"$a" | cut -c 1-64)" "${@:3}" >"port/my game.c"
    expect "$1" "$2" pocketport exe cite "${build:-$a}" port --labels "$here/a.labels"
}

test_cite_catches_a_wrong_address_a_neighbours_name_and_the_wrong_build() {
    mkdir port
    local right=("/* $(at a hurt) hurt */" "int health; // from $(at a health): health"
        "puts(\"// $(at a hurt) roll\"); // $(at a roll) is not a citation" "// $(at a roll) roll")
    cite 0 "3 citations, and 0 findings" "${right[@]}"
    cite 0 "    0 of $(grep -c ' truetype.c' "$here/a.truth") " "${right[@]}"
    cite 0 "    2 of " "${right[@]}"
    cite 1 "my game.c:3: no function starts at $(printf 0x%x $(($(at a hurt) + 2))); hurt is at" "" \
        "// $(printf 0x%x $(($(at a hurt) + 2))) hurt"
    cite 1 "is hurt, not roll; roll is its neighbour" "// $(at a hurt) roll"
    cite 1 "is hurt, not hurtPlayer" " * /*" " * $(at a hurt) hurtPlayer" " */"
    cp "$a" patched.exe
    printf x >>patched.exe
    build=patched.exe cite 1 "my game.c:1: this port is of another build" "${right[@]}"
}

test_cut_foreign_and_64_bit_files_get_a_clear_message() {
    local size
    for size in 0 1 40 200 500 2000 100000; do
        head -c $size "$a" >cut.exe
        expect 1 "cut.exe: " pocketport exe sources cut.exe
    done
    expect 1 "the file is cut short: section .text" pocketport exe info cut.exe
    expect 1 "does not start with MZ" pocketport exe match "$a" "$(command -v pocketport)"
    cp "$a" wide.exe
    printf '\x0b\x02' | dd of=wide.exe bs=1 seek=$((0x80 + 24)) conv=notrunc status=none
    expect 1 "wide.exe: it is a 64-bit executable" pocketport exe info wide.exe
    echo "hurt 0x10" >labels.txt
    expect 1 "labels.txt:1: 0x10 is not in" pocketport exe sources "$a" --labels labels.txt
    expect 2 "is named twice" pocketport exe sources "$a" --write-labels "$a"
}

run_tests

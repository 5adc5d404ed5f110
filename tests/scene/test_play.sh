#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"
# shellcheck source=tests/pack/fogtown.sh
source "$PP_SOURCE_DIR/tests/pack/fogtown.sh"

town=$PP_BUILD_DIR/tests/fogtown.pack
across=$PP_SOURCE_DIR/examples/fogtown/across.txt

# The left channel, from its first sound on.
samples() {
    ffmpeg -v error -i "$1" -af 'pan=mono|c0=c0' -f s16le - | od -An -v -td2 -w2 | awk '$1 || on { on = 1; print $1 }'
}

test_a_run_across_a_town_of_retail_size_never_waits_and_has_no_gap() {
    [[ $PP_BUILD_DIR != */sanitize ]] || { echo "skipped: its textures would take minutes"; return; }
    "$PP_BUILD_DIR/examples/fogtown/fogtown-tool" game heavy
    pocketport pack game -o pack --no-movies
    pocketport play --explore pack --script "$across" --sd-throttle 4000 --stats --hashes slow.txt 2>said
    grep -q ' 0 stalls.* 0 gaps' said || fail "$(<said)"
    pocketport play --explore pack --script "$across" --hashes fast.txt
    cmp slow.txt fast.txt
    pocketport play --explore pack --script "$across" --sd-throttle 200 --frames 400 --stats --compare fast.txt 2>said
    ! grep -q ' 0 gaps' said || fail "a card slower than the music left no gap"
    rm -r game pack
}

# The music is looped once, and its rate is the mixer's, so the samples are the file's own.
test_music_is_its_files_samples_round_its_loop() {
    copy_game game
    ffmpeg -v error -f lavfi -i 'aevalsrc=0.5*cos(3000*t+900*t*t):d=0.5' tune.wav
    pocketport convert tune.wav game/data/sound/adx/town/bgm_001.adx --loop 1001
    pocketport convert game/data/sound/adx/town/bgm_001.adx decoded.wav
    pack game pack
    pocketport play --explore pack --frames 90 --audio heard.wav
    samples decoded.wav >once
    samples heard.wav >heard
    cmp <(cat once <(tail -n +1002 once)) <(head -n $((2 * 22050 - 1001)) heard)
}

# It is white for one picture, 1.001 s in, when track 1 starts its tone. Track 0 is silent.
test_a_movie_is_in_step_with_its_chosen_track_and_can_be_skipped() {
    copy_game game
    ffmpeg -v error -y -f lavfi -i "color=s=80x48:r=30000/1001:d=2,geq='if(eq(N,30),235,16)':128:128" \
        -f lavfi -i anullsrc=d=2 -f lavfi -i "aevalsrc='0.5*gte(t,1.001)*cos(3000*t)':d=2" \
        -map 0 -map 1 -map 2 -c:v ffv1 -c:a pcm_s16le -f avi game/data/movie/open.bik
    pocketport pack game -o pack --texture-size 8
    pocketport play --explore pack --movie OPEN --track 1 --frames 100 --audio a.wav --stats \
        --screenshot 60:60.png --screenshot 61:61.png --screenshot 63:63.png 2>said
    local frame tone loading
    for frame in 60:0 61:255 63:0; do
        (($(ffmpeg -v error -i "${frame%:*}.png" -vf scale=1:1 -f rawvideo -pix_fmt gray - | od -An -tu1) / 8 == ${frame#*:} / 8)) ||
            fail "frame $frame"
    done
    loading=$(sed -nE 's/.* ([0-9]+) frames of loading.*/\1/p' said)
    tone=$(ffmpeg -v error -i a.wav -ac 1 -f s16le - | od -An -v -td2 -w2 | awk '$1 * $1 > 1e6 && !at { at = NR } END { print at }')
    ((tone / 735 - loading >= 59 && tone / 735 - loading <= 60)) || fail "the tone is at sample $tone"
    pocketport play --explore pack --movie open --frames 100 --audio b.wav
    (($(samples b.wav | sort -u | wc -l) < 20)) || fail "track 0 is not silent"
    echo "10 press start" >skip.txt
    pocketport play --explore pack --movie open --script skip.txt --frames 60 --screenshot 60:street.png
    (($(stat -c %s street.png) > 20000)) || fail "the street is not shown"
}

test_a_window_with_its_threads_plays_as_headless_does() {
    printf '2 press up square\n30 press start\n32 release start\n34 press right\n38 release right\n40 press cross\n120 quit\n' >script.txt
    pocketport play --explore "$town" --script script.txt --hashes hashes.txt --screenshot 120:headless.png
    POCKETPORT_HEADLESS=0 SDL_AUDIODRIVER=dummy xvfb-run -a pocketport play --explore "$town" --scale 1 \
        --script script.txt --compare hashes.txt --screenshot 120:window.png --audio a.wav
    (($(samples a.wav | wc -l) > 20000)) || fail "there was no sound"
    [[ -s window.png && -s headless.png ]] || fail "a screenshot is missing"
}

test_damage_to_any_file_in_use_is_a_message() {
    local tag file offset
    for tag in STAG BONE POSE FSET EFCT TEXL; do
        cp -r "$town" pack
        while read -r file; do
            read -r offset _ < <(section_of "$file" $tag)
            poke "$file" "$offset" 'damage'
        done < <(grep -rlaF $tag pack/assets)
        expect 1 "checksum" pocketport play --explore pack --frames 10
        rm -r pack
    done
    cp -r "$town" pack
    truncate -s 5000 "$(file_holding pack MOVI)"
    expect 1 "(movie/open.bik): it is cut short; pack again" pocketport play --explore pack --movie open --frames 10
    grep -rlaF DRAW pack/assets | xargs rm
    expect 1 "No such file or directory" pocketport play --explore pack --frames 10
    poke pack/index.ppk 200 'damage'
    expect 1 "pack/index.ppk: " pocketport play --explore pack --frames 10
    expect 1 "index.ppk: No such file" pocketport play --explore "$fogtown"
}

test_a_pack_that_lacks_things_still_plays() {
    copy_game game
    rm -r game/data/{chr,sound,etc} game/data/bg/ft/{*.cld,ftGB.*,ft.map}
    pack game pack 2>/dev/null
    pocketport play --explore pack --script "$across" --frames 100 --screenshot 100:a.png
}

test_wrong_options_are_named() {
    expect 1 "no room called attic" pocketport play --explore "$town" --room attic
    expect 1 "no movie called end" pocketport play --explore "$town" --movie end
    expect 2 "--at takes X,Z" pocketport play --explore "$town" --at 5
    expect 1 "no track 2" pocketport play --explore "$town" --movie open --track 2
}

test_the_engine_calls_neither_the_heap_nor_a_file() {
    ! grep -rnE '\b(malloc|calloc|realloc|free|fopen|open|read)\(' "$PP_SOURCE_DIR/src/scene" || fail "it does"
}

run_tests

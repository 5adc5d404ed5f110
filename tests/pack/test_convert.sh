#!/usr/bin/env bash
# FFmpeg measures the pictures and sounds, and Assimp reads the glTF.
# shellcheck source=tests/support/test.sh
source "$PP_SOURCE_DIR/tests/support/test.sh"

data=$PP_BUILD_DIR/fogtown/data

# at_least FIGURE FLOOR
at_least() {
    awk "BEGIN { exit !($1 >= $2) }" || fail "$1 is below $2"
}

picture_db() {
    ffmpeg -i "$1" -i "$2" -lavfi '[0]format=gbrap[a]; [1]format=gbrap[b]; [a][b]psnr' -f null - 2>&1 |
        sed -nE 's/.*average:([0-9.]+).*/\1/p'
}

samples() {
    ffmpeg -v error -i "$1" -f s16le - | od -An -v -td2 -w2
}

sound_db() {
    paste <(samples "$1") <(samples "$2") |
        awk '{ signal += $1 * $1; noise += ($1 - $2) ^ 2 } END { print 10 * log(signal / noise) / log(10) }'
}

test_pictures_come_back_at_their_own_size() {
    pocketport convert "$data/pic/etc/title.tex" title.png
    ffmpeg -v error -i title.png -vf crop=301:170 "odd é.png"
    for kind in T3X pkm; do
        pocketport convert "odd é.png" a.$kind
        pocketport convert a.$kind back.png
        at_least "$(picture_db "odd é.png" back.png)" 38
        head -c 200 a.$kind >cut.$kind
        expect 1 "cut.$kind: " pocketport convert cut.$kind never.png
    done
    [[ ! -e never.png ]] || fail "a picture was written"
    [[ $(od -An -tx1 -N16 a.pkm) == " 50 4b 4d 20 31 30 00 00 01 30 00 ac 01 2d 00 aa" ]] || fail "the header"
}

test_t3x_keeps_alpha() {
    ffmpeg -v error -f lavfi -i "color=s=64x32,format=rgba,geq=200:100:50:'17*floor(X/4)'" -frames:v 1 a.png
    pocketport convert a.png a.t3x --mipmaps
    pocketport convert a.t3x b.png
    at_least "$(picture_db a.png b.png)" 38
}

test_speech_through_adx_keeps_36_db() {
    printf "file '%s'\n" /usr/share/sounds/alsa/{Front,Rear,Side}_*.wav >list
    ffmpeg -v error -f concat -safe 0 -i list speech.wav
    pocketport convert speech.wav a.adx
    pocketport convert a.adx a.wav
    at_least "$(sound_db speech.wav a.wav)" 36
}

# It leaves the 1 out of the scale, so only loud sound agrees well.
test_ffmpeg_reads_our_adx_and_we_read_its() {
    ffmpeg -v error -f lavfi -i "aevalsrc=0.8*sin(9000*t)|0.5*sin(14000*t):d=0.4:s=32000" a.wav
    pocketport convert a.wav ours.adx
    at_least "$(sound_db a.wav ours.adx)" 28
    ffmpeg -v error -i a.wav theirs.adx
    pocketport convert theirs.adx b.wav
    at_least "$(sound_db a.wav b.wav)" 28
}

test_an_adx_loop_survives_both_ways() {
    ffmpeg -v error -f lavfi -i sine=r=32000:d=0.1 a.wav
    pocketport convert a.wav a.adx --loop 640
    pocketport convert a.adx b.wav
    pocketport convert b.wav b.adx
    for file in a.adx b.adx; do
        read -r start _ end < <(od -An -tu4 --endian=big -j 28 -N 12 $file)
        [[ "$start $end" == "640 3200" ]] || fail "$file loops from $start to $end"
    done
    expect 1 "past its last sample" pocketport convert a.wav c.adx --loop 3200
}

# The player is about 1.8 m tall, and stands on the ground with +Y up.
test_assimp_reads_maps_and_models() {
    pocketport convert "$data/chr/you/you.mdl" you.gltf
    assimp info you.gltf -r >you.txt
    grep -Eq '^Textures \(embed.\): +6$' you.txt
    read -r low high < <(awk '/^M(in|ax)imum point/ { printf "%s ", $4 } END { print "" }' you.txt)
    at_least "$low" -0.05 && at_least "$high" 1.7 && at_least 1.9 "$high"
    pocketport convert "$data/bg/in/in01.map" room.glb
    assimp info room.glb -r >room.txt
    at_least "$(awk '/^Faces:/ { print $2 }' room.txt)" 100
    at_least "$(awk '/^Textures \(embed/ { print $3 }' room.txt)" 4
}

run_tests

#!/usr/bin/env bash
# XA and STR conversion, against FFmpeg's decoders.
source "$PP_SOURCE_DIR/tests/cli/streams.sh"
PATH=$PP_BUILD_DIR/tests/cli/movies:$PATH

# FFmpeg wants each sector's sync and address too.
with_sync() {
    split -b 2336 --filter='printf "\0\377\377\377\377\377\377\377\377\377\377\0\0\2\0\2"; cat' "$1"
}

sweep() {
    ffmpeg -v error -y -f lavfi -i "aevalsrc=sin(9000*t*t)/2|sin(3000*t)/3:s=$1:d=0.5" -ac "$2" "$3"
}

test_xa_made_from_a_wav_is_near_it_and_decodes_as_ffmpeg_does() {
    local form rate channels
    for form in 37800,2 18900,1; do
        rate=${form%,*} channels=${form#*,}
        sweep "$rate" "$channels" in.wav
        pocketport convert in.wav a.xa --interleave 4
        pocketport convert a.xa out.wav
        has_streams out.wav "$form"
        with_sync a.xa >whole.xa
        cmp <(samples_of out.wav) <(ffmpeg -v error -f psxstr -i whole.xa -f s16le -)
        paste <(od -An -v -td2 -w2 <(samples_of in.wav)) <(od -An -v -td2 -w2 <(samples_of out.wav)) |
            awk 'NF == 2 { signal += $1 * $1; noise += ($1 - $2) ^ 2 } END { exit signal <= 1e4 * noise }' ||
            fail "the noise is above -40 dB"
    done
}

test_a_channel_must_be_picked_where_there_are_several() {
    sweep 44100 2 in.wav
    pocketport convert in.wav a.xa --channel 2
    pocketport convert in.wav b.xa --channel 5 --rate 18900
    cat a.xa b.xa >both.xa
    expect 1 'both.xa: it has channels 2, 5: pick one' pocketport convert both.xa out.wav
    expect 1 'no XA sound with that file' pocketport convert both.xa out.wav --channel 5 --file 2
    pocketport convert both.xa out.wav --channel 5
    has_streams out.wav 18900,2
    expect 1 'rate of 37800 or 18900' pocketport convert in.wav c.xa --rate 44100
}

test_every_huffman_code_means_what_it_means_to_ffmpeg() {
    local version grey=$((2 * 128 * 128 * 3))
    for version in 2 3; do
        make-movie "$version" >a.str
        pocketport convert a.str a.mkv
        has_streams a.mkv 128,128,15/1
        pixels_of a.mkv >ours
        pixels_of a.str >theirs
        pixels_within 2 ours theirs
        truncate -s "$grey" ours theirs
        pixels_within 1 ours theirs
    done
}

test_a_movie_must_be_picked_where_there_are_several() {
    make-movie 2 >both.str
    make-movie 2 3 >>both.str
    expect 1 'movies in channels 0 and 3: pick one' pocketport convert both.str a.avi
    pocketport convert both.str a.avi --channel 3
    [[ $(pixels_of a.avi | wc -c) == $((3 * 128 * 128 * 3)) ]] || fail "it has not 3 frames"
}

test_a_name_is_only_a_name_to_ffmpeg() {
    make-movie 2 >'MOVIE.STR;1'
    pocketport convert 'MOVIE.STR;1' './-y: a; é.mp4'
    has_streams './-y: a; é.mp4' 128,128,15/1
}

test_a_bad_stream_is_refused_and_loses_nothing() {
    echo old >out.mkv
    make-movie 2 >good.str
    head -c 50000 good.str >cut.str
    expect 1 'cut.str: the file is cut short, in sector 21' pocketport convert cut.str out.mkv
    cp good.str damaged.str
    dd if=/dev/zero of=damaged.str bs=1 seek=$((10 * 2352 + 100)) count=8 conv=notrunc status=none
    expect 1 'damaged.str: frame 2: its bitstream is damaged' pocketport convert damaged.str out.mkv
    seq 1000 >text.str
    expect 1 'text.str: this is not XA or STR' pocketport convert text.str out.mkv
    expect 1 'good.str: it holds no XA sound' pocketport convert good.str out.wav
    expect 1 'cannot start ffmpeg' env PATH="$PP_BUILD_DIR/bin" pocketport convert good.str out.mkv
    [[ $(cat out.*) == old ]] || fail "the old movie was touched, or a file was left: $(ls)"
}

run_tests

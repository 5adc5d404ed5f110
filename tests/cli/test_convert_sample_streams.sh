#!/usr/bin/env bash
# XA and STR files that another encoder made, against FFmpeg's decoders.
source "$PP_SOURCE_DIR/tests/cli/streams.sh"
require_data psx-conformance/formats/str
samples=$PP_TEST_DATA/psx-conformance/formats

test_sound_is_the_same_to_the_sample() {
    local name
    for name in xa/18900-mono-4bit.xa xa/37800-stereo-4bit{,-2336}.xa str/v2.str; do
        pocketport convert "$samples/$name" a.wav
        name=${name%.*}
        samples_of a.wav | cmp - "$samples/${name%-2336}.s16"
    done
}

# The MDEC makes each coefficient odd and FFmpeg does not, which adds up in a busy block.
test_pictures_differ_only_by_rounding() {
    local version
    for version in v2 v3; do
        pocketport convert "$samples/str/$version.str" a.mkv
        has_streams a.mkv $'320,240,15/1\n37800,2'
        pixels_of a.mkv >ours
        pixels_of "$samples/str/$version.str" >theirs
        pixels_within 8 ours theirs
    done
}

run_tests

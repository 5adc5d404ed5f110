# shellcheck shell=bash
# What the tests of XA and STR share.
source "$PP_SOURCE_DIR/tests/support/test.sh"

samples_of() {
    ffmpeg -v error -i "$1" -vn -f s16le -
}

# Colour is not smoothed, since the MDEC does not smooth it.
pixels_of() {
    ffmpeg -v error -i "$1" -an -fps_mode passthrough -sws_flags neighbor+full_chroma_int+accurate_rnd \
        -pix_fmt rgb24 -f rawvideo -
}

# pixels_within LIMIT FILE FILE: both have as many bytes, and none differs by more.
pixels_within() {
    [[ -s $2 && $(wc -c <"$2") == "$(wc -c <"$3")" ]] || fail "$2 and $3 differ in size"
    local most
    most=$({ cmp -l "$2" "$3" || true; } | awk '
        function octal(n) { return int(n / 100) * 64 + int(n / 10) % 10 * 8 + n % 10 }
        { d = octal($2) - octal($3); if (d * d > most * most) most = d }
        END { print most < 0 ? -most : most + 0 }')
    ((most <= $1)) || fail "$2 and $3 differ by $most"
}

# has_streams FILE WORDS: what ffprobe says of them.
has_streams() {
    expect 0 "$2" ffprobe -v error -of csv=p=0 \
        -show_entries stream=sample_rate,channels,width,height,r_frame_rate "$1"
}

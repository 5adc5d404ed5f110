# shellcheck shell=bash
# What the castle's tests share.
source "$PP_SOURCE_DIR/tests/support/test.sh"

PATH=$PP_BUILD_DIR/tests/examples/castle:$PATH
command -v castle >/dev/null || { echo "skipped: the examples are not built"; exit 77; }
# shellcheck disable=SC2034 # the tests use it
scripts=$PP_SOURCE_DIR/examples/castle/scripts
save=bu00/BASLUS-00000MOONBELL
games=(castle)
! command -v castle-console >/dev/null || games+=(castle-console)

# play GAME OPTION...: with the saves of this folder. Anything on the standard error, such as a
# warning from the checking build, is a failure, but for the word that `--compare` went well.
play() {
    pocketport run "$(command -v "$1")" --headless --saves . "${@:2}" 2>errors.txt ||
        fail "$* exited with $?: $(cat errors.txt)"
    ! grep -qv ' frames match ' errors.txt || fail "$* reported: $(cat errors.txt)"
}

# script FILE LINE...: leaves the title at once, so that play begins by frame 30.
script() {
    printf '%s\n' "0 press start" "20 release start" "${@:2}" >"$1"
}

bytes() {
    printf '%b' "$(printf '\\x%02x' "$@")"
}

# make_save BYTE...: a save of version 1's form, whose third sector starts with these bytes: version,
# stage, room, hearts, feather, 0, foes (2), frames (4), then 4 for each room. Its sum is right.
make_save() {
    local data=("$@") sum=0 i
    for ((i = 0; i < 124; i++)); do
        data[i]=${data[i]:-0}
        sum=$(((sum * 31 + data[i]) & 0xFFFFFFFF))
    done
    mkdir -p bu00
    {
        printf 'SC\x11\x01'
        head -c 252 /dev/zero
        bytes "${data[@]}" $((sum & 255)) $((sum >> 8 & 255)) $((sum >> 16 & 255)) $((sum >> 24))
        head -c $((8192 - 384)) /dev/zero
    } >"$save"
}

# brightness PICTURE: its mean, from 0 to 255.
brightness() {
    ffmpeg -v error -i "$1" -vf scale=1:1:flags=area -pix_fmt gray -f rawvideo - | od -An -tu1
}

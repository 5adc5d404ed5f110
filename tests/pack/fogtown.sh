# shellcheck shell=bash
# For tests that change a copy of fogtown.

fogtown=$PP_BUILD_DIR/fogtown

copy_game() {
    cp -r "$fogtown" "$1"
}

# pack GAME PACK [OPTION...], quickly.
pack() {
    pocketport pack "$1" -o "$2" --no-movies --texture-size 16 "${@:3}"
}

# poke FILE OFFSET BYTES, which printf reads.
poke() {
    printf '%b' "$3" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none
}

# The file of the pack that holds these bytes.
file_holding() {
    grep -rlaF "$2" "$1/assets" | sort | sed -n 1p
}

# section_of FILE TAG prints its offset, stride and count.
section_of() {
    od -An -tu4 -N12 -j $(($(head -c 700 "$1" | grep -obaF "$2" | sed -n '1s/:.*//p') + 4)) "$1"
}

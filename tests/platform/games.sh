# shellcheck shell=bash
# What the scripts that run the programs of games/ share.
source "$PP_SOURCE_DIR/tests/support/test.sh"

PATH=$PP_BUILD_DIR/tests/platform/games:$PATH
layouts=(wide)
! command -v pads-console >/dev/null || layouts+=(console)

# same WANTED GOT
same() {
    [[ $1 == "$2" ]] || fail "expected:"$'\n'"$1"$'\n'"but got:"$'\n'"$2"
}

# holds_only NAME...: nothing else is in this folder, such as a temporary file.
holds_only() {
    same "$(printf '%s\n' "$@" | sort)" "$(find . -mindepth 1 -printf '%P\n' | sort)"
}

# Waits for a command to succeed.
await() {
    local tries
    for ((tries = 0; tries < 600; tries++)); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.1
    done
    fail "gave up waiting for $*"
}

# in_background LOG COMMAND...: it is stopped if the test ends first.
in_background() {
    "${@:2}" >"$1" &
    trap 'jobs -pr | xargs -r kill' EXIT
}

# ends_with STATUS PROCESS
ends_with() {
    local status=0
    wait "$2" || status=$?
    same "status $1" "status $status"
}

# What `--hashes` writes for a picture, by other programs. Arguments after the file go to ffmpeg.
hash_of() {
    ffmpeg -v error -i "$@" -pix_fmt rgb24 -c:v ppm -f image2pipe - | xxhsum -H3 |
        grep -Eo '[0-9a-f]{16}'
}

# hash_at FRAME FILE
hash_at() {
    awk -v frame="$1" '$1 == frame { print $2 }' "$2"
}

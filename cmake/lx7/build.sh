#!/usr/bin/env bash
# Usage: build.sh POCKETPORT [GAME]
# Builds GAME's target again for the simulated board, in lx7/ inside its CMake build folder, and
# prints the new program's path. With no GAME, builds the player of dumps. POCKETPORT is the command.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
options=("-DPOCKETPORT_COMMAND=$1" -DCMAKE_BUILD_TYPE=RelWithDebInfo)

fail() {
    echo "pocketport: $*" >&2
    exit 1
}

# Carries the project's own settings over, but for those that describe this machine.
copy_settings() {
    local line
    while IFS= read -r line; do
        case $line in
        CMAKE_PREFIX_PATH:* | Pocketport_DIR:* | CMAKE_C_COMPILER_LAUNCHER:*) ;;
        CMAKE_* | POCKETPORT_* | PKG_CONFIG* | pkgcfg_* | *-NOTFOUND) continue ;;
        *) ;;
        esac
        options+=("-D$line")
    done < <(grep -E '^[A-Za-z][A-Za-z0-9_]*:(BOOL|STRING|PATH|FILEPATH|UNINITIALIZED)=' "$1")
}

if (($# > 1)); then
    game=$(realpath -- "$2")
    desktop=${game%/*}
    while [[ -n $desktop && ! -f $desktop/CMakeCache.txt ]]; do
        desktop=${desktop%/*}
    done
    [[ -n $desktop ]] || fail "$2 is a desktop program, and is in no CMake build folder"
    source=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$desktop/CMakeCache.txt")
    copy_settings "$desktop/CMakeCache.txt"
    folder=$desktop/lx7
    target=${game##*/}
    program=$folder${game#"$desktop"}
fi
tools=$(bash "$here/set-up.sh")
if (($# == 1)); then
    source=$here/player
    folder=$tools/players/$(sha256sum <<<"$here" | cut -c 1-16)
    target=player
    program=$folder/player
fi

mkdir -p "$folder"
exec 9>"$folder/lock"
flock 9
# Shows a step's output only if it fails.
quietly() {
    "$@" >"$folder/log" 2>&1 || { grep -v '^\[[0-9 ]*[/%]' "$folder/log" >&2; exit 1; }
}
settings=$(printf '%s\n' "$tools" "${options[@]}")
if [[ $(cat "$folder/settings" 2>/dev/null) != "$settings" ]]; then
    echo "Building $target for the simulated board, in $folder." >&2
    ! command -v ninja >/dev/null || options+=(-G Ninja)
    quietly cmake --fresh -S "$source" -B "$folder" --toolchain "$here/toolchain.cmake" "${options[@]}"
    echo "$settings" >"$folder/settings"
fi
quietly cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
printf %s "$program"

#!/usr/bin/env bash
# Counts the instructions of each frame of a run across fogtown, with tiles of the retail game's size.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
build/examples/fogtown/fogtown-tool "$scratch/game" heavy
build/bin/pocketport pack "$scratch/game" -o "$scratch/pack" >/dev/null

# count NAME [WORD...]: the first two frames, which arrive in the dark, are left out.
count() {
    valgrind -q --tool=callgrind --toggle-collect=pp_engine_advance --dump-after=pp_engine_advance \
        --combine-dumps=yes --callgrind-out-file="$scratch/counts" \
        build/bin/pocketport-play "$scratch/pack" --stats "" "${@:2}"
    awk '/^totals: [1-9]/ && ++frame > 2 { print $2 }' "$scratch/counts" | sort -n | awk -v name="$1" '
        { all[NR] = $1 }
        END { median = all[int(NR / 2)]
              printf "%-24s median %d, worst %d instructions: %.2f times\n", name, median, all[NR], all[NR] / median }'
}

echo "== scene"
export POCKETPORT_HEADLESS=1 POCKETPORT_SD_THROTTLE=4000 POCKETPORT_SCRIPT=examples/fogtown/across.txt
count "across the town"
POCKETPORT_FRAMES=300 count "the cellar, with shadows" --room in06

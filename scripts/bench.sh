#!/usr/bin/env bash
# Runs every benchmark. docs/performance.md gives the method.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dumps=("$scratch/castle-game.psxgpu")
build/bin/pocketport run build/bin/castle --headless --script examples/castle/scripts/demo.txt \
    --frames 600 --saves "$scratch" --dump "${dumps[0]}"

scenes=${PP_TEST_DATA:-../shared}/psx-bench
if [[ -d $scenes ]]; then
    dumps+=("$scenes"/*.psxgpu.zst)
else
    echo "There is no $scenes, so its four scenes are left out."
fi

yardstick=()
if plugin=$(dpkg -L pcsxr 2>/dev/null | grep '/libDFXVideo.so$'); then
    yardstick=(--plugin "pcsxr=$plugin")
else
    echo "Debian's pcsxr package is not installed, so there is no yardstick."
fi

echo "== gpu"
build/bench/bench-gpu --threads 2 "${yardstick[@]}" "${dumps[@]}"
if [[ -d $scenes ]]; then
    echo "== a copy of each scene's pixels"
    awk 'NR == 1 { while ($++column != "pixels_per_frame"); next } { print $column }' "$scenes/expected.tsv" |
        xargs build/bench/bench-copy
fi
for program in build/bench/bench-*; do
    if [[ $program != */bench-@(gpu|copy|etc1) ]]; then
        echo "== ${program##*/bench-}"
        "$program"
    fi
done
scripts/bench-pack.sh
scripts/bench-scene.sh

#!/usr/bin/env bash
# Measures the ETC1 encoder, and the packer on folders of the retail game's size. It needs 7 GB.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d build/bench-pack.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

echo "== etc1"
unzip -qj "$(dpkg -L openarena-081-textures | grep -m1 '\.pk3$')" -d "$scratch" \
    textures/{acc_dm5/wall_dirty,base_wall/basewall01,gothic_block/killblock_j2}.jpg \
    textures/{gothic_floor/q1metal7_99_broke,proto2/concrete03,stone/pjrock16}.jpg
build/bench/bench-etc1 "$scratch"/*.jpg

echo "== pack"
for percent in 25 50 100; do
    rm -rf "${scratch:?}"/*
    build/examples/fogtown/fogtown-tool "$scratch/game" $percent
    sync "$scratch" --file-system
    echo "$percent%: $(du -sm "$scratch/game" | cut -f1) MB"
    for run in first again; do
        command time -f "  $run: %e s, %U s of processor, %M KB of memory" \
            build/bin/pocketport pack "$scratch/game" -o "$scratch/pack" --no-movies >/dev/null
    done
done
rm -r "$scratch/pack"
(cd "$scratch" && node ../../web/tests/bench.js game pack.zip)

#!/usr/bin/env bash
# Builds the page into build/web, which any static host can serve. `make web` runs it.
set -euo pipefail
cd "$(dirname "$0")/.."

site=$PWD/build/web
scratch=$(mktemp -d build/web.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/site"

# The compiler sees none of this machine's headers but xxHash's.
cp "$(pkg-config --variable=includedir libxxhash)/xxhash.h" "$scratch"
{
    echo 'static const unsigned char pp_known_profile[] = {'
    od -An -v -tu1 profiles/sh2-directors-cut.profile | sed -E 's/[0-9]+/&,/g'
    echo '0};'
    echo 'enum { pp_known_profile_size = sizeof pp_known_profile - 1 };'
} >"$scratch/known_profile.h"
grep -o 'js_[a-z_]*' web/wasm/host.c >"$scratch/imports"
sources=(web/wasm/host.c src/pack/*.c src/pack/etc1/narrow.c src/formats/{pc,pack}/*.c
    src/formats/{adx,etc1,tiled,words}.c src/base/{cursor,error}.c)
# Without -ffp-contract=off the bytes could differ from the command's.
clang --target=wasm32-wasi -mexec-model=reactor -std=c11 -O3 -flto -msimd128 -mbulk-memory -msign-ext \
    -mnontrapping-fptoint -ffp-contract=off -Wall -Wextra -Werror -Wno-missing-field-initializers \
    -D_XOPEN_SOURCE=700 -Isrc -I"$scratch" "${sources[@]}" -o "$scratch/site/packer.wasm" \
    -Xlinker --allow-undefined-file="$scratch/imports" \
    -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=2097152

modules=web/node_modules
$modules/.bin/esbuild web/src/{page,pack-worker,zip-worker}.js --bundle --format=esm --log-level=warning \
    --outdir="$scratch/site"
cp web/page/* $modules/@ffmpeg/core/dist/esm/ffmpeg-core.{js,wasm} "$scratch/site"
tail -n +1 LICENSE $modules/{@zip.js/zip.js,@noble/hashes}/LICENSE | sed "s|$modules/||" >>"$scratch/site/licences.txt"
(cd build && cmake -E tar cf "../$scratch/site/fogtown.zip" --format=zip fogtown)

rm -rf "$site"
mv "$scratch/site" "$site"

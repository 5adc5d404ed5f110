#!/usr/bin/env bash
# Usage: seeds.sh BUILD
# Fills the current folder with a folder of seeds for each target, and with `beside`, the files that
# targets expect to find next to their input. All are made from the example games, or here.
set -euo pipefail
build=$1 source=$(cd "$(dirname "$0")/.." && pwd)
PATH=$build/bin:$PATH
town=$build/fogtown art=$build/examples/castle/assets

# keep "TARGET..." FILE...
keep() {
    local target
    for target in $1; do
        mkdir -p "$target"
        cp "${@:2}" "$target"
    done
}

# say "TARGET..." LINE...
say() {
    texts=$((texts + 1))
    printf '%s\n' "${@:2}" >"text-$texts"
    keep "$1" "text-$texts"
}
texts=0

mkdir -p beside/source
cp -r "$build/tests/fogtown.pack" "$town/fogtown.profile" beside
say "gp0 spu mdec pack" "anything"

# The PC game's files. Only a file's first part is worth changing, so the large ones are cut.
keep "map map-to-gltf" "$town"/data/bg/in/in03.map
keep "mdl mdl-to-gltf" "$town"/data/chr/{item/key,sxt/sxt}.mdl
keep "tex tex-to-png" "$town"/data/etc/effect/fog.tex
keep cld "$town"/data/bg/in/in02.cld
keep cam "$town"/data/bg/*/*.cam
keep kg "$town"/data/bg/in/in02.kg2 "$town"/data/chr/item/barrel.kg1
keep fcl "$town"/data/bg/ft/*.fcl
keep cls "$town"/data/bg/ft/*.fcl
keep dds "$town"/data/demo/*/*.dds
keep "mes japanese" "$town"/data/etc/message/common*
keep anm "$town"/data/chr/sxt/sxt.anm
keep aix "$town"/data/sound/adx/lodge/*.aix
keep sddata "$town"/data/sound/sddata.bin
keep tables "$town"/fogtown.exe
keep profile "$town"/fogtown.profile "$source"/profiles/*

# Pictures, sounds and movies.
ffmpeg -v error -f lavfi -i testsrc2=32x32 -frames:v 1 a.png -frames:v 1 -pix_fmt pal8 b.png \
    -frames:v 4 -c:v mpeg1video a.m1v
for depth in 4 8 16 24; do pocketport convert a.png "$depth.tim" --depth "$depth" --reduce; done
pocketport convert a.png a.t3x --mipmaps
pocketport convert a.png a.pkm
for kind in vag adx; do pocketport convert "$art/tick.wav" "a.$kind" --loop 56; done
pocketport convert "$art/tick.wav" a.xa
for version in 2 3; do
    "$build/tests/cli/movies/make-movie" "$version" >"$version.str"
    dd if="$version.str" of="$version.bs" bs=8 skip=7 count=252 status=none
done
for kind in png tim t3x pkm vag adx xa str bs; do keep "$kind" ./*."$kind"; done
keep "wav pc-wav" "$art/tick.wav"
keep mpeg a.m1v
keep seq "$art"/{title,moth}.seq
keep vab "$art/bank.vh"

# A run's files.
script=$source/examples/castle/scripts/demo.txt
pocketport run "$build/bin/hello" --headless --frames 3 --dump a.psxgpu --hashes hashes.txt
zstd -q a.psxgpu && xz -k a.psxgpu
keep psxgpu a.psxgpu*
keep hashes hashes.txt
say script "$(head -40 "$script")"
say options "frames 10" "script my walk.txt" "screenshot 3:a.png" "stats"
keep saved "$source"/tests/stored/0.1.0/fogtown-saves/*
mkdir bu00 && head -c 8192 "$art/bank.vb" >bu00/BASLUS-00000SEED
pocketport card export a.mcr
keep card a.mcr

# Discs.
mkdir -p tree/files && cp a.xa tree/files/a.bin
genisoimage -quiet -no-pad -o a.iso tree
keep iso a.iso
cp a.xa 2.str "$art/tick.wav" beside
ffmpeg -v error -i "$art/tick.wav" -ar 44100 -ac 2 beside/track.wav
say cue 'FILE "2.str" BINARY' 'TRACK 01 MODE2/2352' 'INDEX 01 00:00:00' 'TRACK 02 AUDIO' \
    'PREGAP 00:02:00' 'INDEX 01 00:00:20' 'FILE track.wav WAVE' 'TRACK 03 AUDIO' 'INDEX 01 00:00:00'
say xml "<iso_project><track type='data'><directory_tree><dir name='files'>" \
    "<file name='a.bin' source='tick.wav'/></dir><file name='a.xa' type='xa'/>" \
    "<file name='2.str' type='str'/><dummy sectors='9'/></directory_tree></track>" \
    "<track type='audio' source='track.wav'/></iso_project>"

# Source, programs and what is said of them.
keep c "$source"/examples/hello/main.c "$source"/examples/castle/hero.c
printf '%s\n' '#include <assert.h>' 'int pool[99], table[9] = {1};' \
    'int start(int n) { assert(n < 9); return pool[n] + table[n]; }' >small.c
i686-w64-mingw32-gcc -O1 -s -nostartfiles -e _start small.c -Wl,--no-insert-timestamp -o beside/game.exe
keep "exe exe-info exe-sources" beside/game.exe
say labels "start 0x401000 f" "pool 0x405000 l"
say citations "// sha256 $(sha256sum <beside/game.exe | cut -c 1-64)" "// 0x401000 start"
# An x86 program becomes an Xtensa one, as far as its tables go, by its header's 19th byte.
sed 1d small.c | clang --target=i386-linux -g -fdata-sections '-Dassert(x)=' -x c -c - -o small.o
ld.lld -T "$source/tests/porting/budget/idf.ld" --noinhibit-exec -n small.o -o a.elf 2>/dev/null
printf '\136' | dd of=a.elf bs=1 seek=18 conv=notrunc status=none
keep elf a.elf
cc -fdata-sections -nostartfiles -e start small.c -Wl,-Map=a.map -o small
keep link-map a.map
say log "pocketport: castle on the Waveshare ESP32-S3-Touch-LCD-2" \
    "Guru Meditation Error: Core  0 panic'ed (Cache error)." "PC      : 0x42001234" \
    "EXCVADDR: 0x3c001000" "Backtrace: 0x42001234:0x3fc99e10" "ELF file SHA256: 0123456789abcdef"

#!/usr/bin/env bash
# Debian has no SDL2 for MinGW, so this builds it and the kit's other libraries from Debian's source
# packages. It prints their folder, pocketport/windows in the user's cache, and returns at once if
# that is up to date. The libraries' own build systems would take several times as long.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=${XDG_CACHE_HOME:-$HOME/.cache}/pocketport/windows
triple=x86_64-w64-mingw32
# shellcheck source=cmake/debian.sh
source "$here/../debian.sh"

# library NAME "FLAGS" "WINDOWS_LIBRARIES" SOURCE...
library() {
    mkdir -p "objects/$1"
    # shellcheck disable=SC2086 # the flags are words
    (cd "objects/$1" && printf '../../%s\n' "${@:4}" |
        xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 8 $triple-gcc -c -O1 -w -I../../include -I../.. $2)
    $triple-ar rcs "../lib${1#lib}.a" "objects/$1"/*.o
    # shellcheck disable=SC2016 # the variable is pkg-config's
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Libs: -L\${pcfiledir} -l${1#lib} $3" \
        'Cflags: -I${pcfiledir}/include -DXML_STATIC -DLZMA_API_STATIC' >"../$1.pc"
}

unpack() {
    local package
    start_own_apt deb-src bookworm
    own_apt source libsdl2 expat libzstd xz-utils xxhash libstb cmocka libmd >/dev/null 2>log ||
        fail "$(cat log)"
    for package in libsdl2 expat libzstd xz-utils xxhash libstb cmocka libmd; do
        mv "$package"-*/ "$package"
    done
    # Direct3D 9 is enough to show a picture, and this MinGW lacks the newest gamepad headers.
    sed -i -E '/#define (SDL_VIDEO_(RENDER_D3D1|RENDER_OGL|OPENGL|VULKAN)|.*_WGI|.*GAMING_INPUT)/d' \
        libsdl2/include/SDL_config_windows.h
    mkdir -p include/stb
    cp -r libsdl2/include/*.h expat/expat/lib/expat{,_external}.h libzstd/lib/zstd{,_errors}.h \
        xz-utils/src/liblzma/api/lzma{,.h} xxhash/xxhash.h cmocka/include/*.h libmd/include/sha2.h include
    cp libstb/stb_{easy_font,image_write}.h include/stb
    sed -i s/__printf__/__gnu_printf__/ include/cmocka.h
    cp -r include ..
    touch config.h
    printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_GE 1' 'XML_DTD 1' >expat_config.h
}

make_libraries() {
    local sdl=libsdl2/src xz=xz-utils/src/liblzma
    library expat -DXML_STATIC "" expat/expat/lib/xml{parse,role,tok}.c
    library libzstd -DZSTD_DISABLE_ASM "" libzstd/lib/{common,decompress}/*.c
    library liblzma "$(printf -- '-I../../%s ' $xz/{../common,api,common,check,lz,lzma,rangecoder,simple,delta})
        $(printf -- '-DHAVE_%s ' {STDBOOL,STDINT}_H CHECK_{CRC32,CRC64,SHA256} DECODER_LZMA{1,2})" "" \
        $xz/common/{common,*_decoder,block_util,filter_common,index_hash,stream_flags_common,vli_size,index}.c \
        $xz/check/{check,crc*_fast,crc*_table,sha256}.c $xz/{lz/lz,lzma/lzma,lzma/lzma2}_decoder.c
    # Half of its time would go to reading the headers of AVX, which it does not use.
    library sdl2 "-DSDL_DISABLE_IMMINTRIN_H -D_X86INTRIN_H_INCLUDED -include pmmintrin.h" \
        "-lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm" \
        $sdl/*.c $sdl/{atomic,audio,cpuinfo,dynapi,events,file,haptic,hidapi,joystick,libm}/*.c \
        $sdl/{locale,misc,power,render,sensor,stdlib,thread,timer,video}/*.c \
        $sdl/{core,filesystem,haptic,joystick,loadso,locale,misc,power,sensor,thread,timer,video}/windows/*.c \
        $sdl/audio/{directsound,disk,dummy,wasapi,winmm}/*.c $sdl/joystick/{hidapi,virtual}/*.c \
        $sdl/render/{direct3d*,software}/*.c \
        $sdl/video/{dummy,yuv2rgb}/*.c $sdl/thread/generic/SDL_syscond.c
    # These two are for the kit's tests.
    library cmocka "-DHAVE_SIGNAL_H -D__USE_MINGW_ANSI_STDIO" "" cmocka/src/cmocka.c
    sed -e s/hashinc/sha2.h/ -e s/HASH_CTX/SHA2_CTX/ -e s/HASH/SHA256/g libmd/src/helper.c >libmd/src/end.c
    library libmd "" "" libmd/src/{sha2,end}.c
}

for program in apt-get dpkg-source flock $triple-gcc; do
    command -v "$program" >/dev/null ||
        fail "a build for Windows needs $program. On Debian: apt-get install dpkg-dev gcc-mingw-w64-x86-64-win32"
done
mkdir -p "$root"
cd "$root"
exec 9>lock
flock 9
recipe=$(sha256sum <"$here/set-up.sh")
if [[ $(cat made 2>/dev/null) != "$recipe" ]]; then
    echo "Building SDL2 and a few smaller libraries for Windows, once, in $root" >&2
    rm -rf made include work ./*.a && mkdir work
    (
        cd work
        unpack
        make_libraries
    ) >&2
    rm -rf work
    echo "$recipe" >made
fi
echo "$root"

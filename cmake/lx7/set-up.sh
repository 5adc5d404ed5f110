#!/usr/bin/env bash
# Usage: set-up.sh [FOLDER]
# Makes a compiler for the ESP32-S3's LX7 core out of Debian's packages, and prints its folder:
# FOLDER, or $POCKETPORT_LX7, or pocketport/lx7 in the user's cache. It installs nothing, needs no
# privilege, and returns at once if the folder is up to date.
#
# Debian 13's compiler for the ESP8266 takes its core's options from a plug-in, and the
# assembler's table of LX7 opcodes is in QEMU's source.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=${1:-${POCKETPORT_LX7:-${XDG_CACHE_HOME:-$HOME/.cache}/pocketport/lx7}}
triple=xtensa-lx106-elf

# shellcheck source=cmake/debian.sh
source "$here/../debian.sh"

download() {
    start_own_apt deb trixie deb-src bookworm
    own_apt download gcc-xtensa-lx106 binutils-xtensa-lx106 picolibc-xtensa-lx106-elf \
        gcc-13-source libc6 libgmp10 libzstd1
    own_apt source --download-only qemu >/dev/null
}

unpack() {
    (
        dpkg -x gcc-13-source_*.deb gcc
        tar xf gcc/usr/src/gcc-13/gcc-13*.tar.xz -C .. --strip-components=1 \
            --wildcards '*/libgcc/config/xtensa/*'
    ) &
    local slowest=$! package
    for package in ./*xtensa*.deb ./lib*.deb; do
        dpkg -x "$package" ..
    done
    tar xf qemu_*.orig.tar.xz -C .. --strip-components=1 --wildcards '*/target/xtensa/*' \
        '*/include/hw/xtensa/*' '*/include/qemu/qemu-plugin.h'
    wait "$slowest"
}

# The programs need Debian 13's C library, which was unpacked beside them.
point_at_own_libraries() {
    local loader program
    loader=$(find "$root/usr/lib" -type f -name 'ld-linux*' -print -quit)
    find usr/bin usr/lib/gcc "usr/lib/$triple/bin" -type f -perm -u+x | while read -r program; do
        patchelf --print-interpreter "$program" &>/dev/null || continue
        patchelf --set-interpreter "$loader" --force-rpath --set-rpath "${loader%/*}" "$program"
    done
}

fetch() {
    echo "Fetching the LX7 tools from Debian into $root (160 MB, once)." >&2
    rm -rf downloads usr
    mkdir downloads
    (cd downloads && download && unpack)
    rm -rf downloads usr/share
    point_at_own_libraries
}

# bin/lx7-gcc and its fellows: Debian's programs, with the plug-in named.
make_commands() {
    # QEMU's core lacks MULUH and MULSH, so two opcodes of the same form that the compiler never
    # writes are given their names and numbers. The board carries them out when they trap.
    sed -e 's/{ "saltu",/{ "muluh",/' -e 's/{ "salt",/{ "mulsh",/' \
        -e '/^Opcode_saltu_Slot_inst_encode/,/^}/s/0x620000/0xa20000/' \
        -e '/^Opcode_salt_Slot_inst_encode/,/^}/s/0x720000/0xb20000/' \
        target/xtensa/core-de233_fpu/xtensa-modules.c.inc |
        sed -z -e 's/== 6)\(\s*return OPCODE_SALTU;\)/== 10)\1/' \
            -e 's/== 7)\(\s*return OPCODE_SALT;\)/== 11)\1/' >opcodes.c
    cc -shared -fPIC -w -DATTRIBUTE_UNUSED= -include stdint.h -Iinclude -Itarget/xtensa \
        -I"$(echo usr/lib/gcc/$triple/*/plugin/include)" -o lx7.new "$here/core.c" opcodes.c
    mv lx7.new lx7.so
    mkdir -p bin
    local name
    for name in gcc as ld ar ranlib nm objcopy objdump readelf size strip addr2line; do
        printf '#!/usr/bin/env bash\nXTENSA_GNU_CONFIG=%q exec %q "$@"\n' "$root/lx7.so" \
            "$root/usr/bin/$triple-$name" >"bin/lx7-$name"
        chmod +x "bin/lx7-$name"
    done
}

# Debian's libgcc leaves out the arithmetic that the ESP8266 has in ROM.
make_arithmetic() {
    local from=libgcc/config/xtensa name
    mkdir -p objects lib
    sed -n '/^LIB1ASMFUNCS/,/^$/p' $from/t-xtensa | grep -o '\b_[a-z0-9]*' | while read -r name; do
        bin/lx7-gcc -mlongcalls "-DL$name" -c $from/lib1funcs.S -o "objects/$name.o"
    done
    rm -f lib/libarithmetic.a
    bin/lx7-ar rcs lib/libarithmetic.a objects/*.o
    rm -r objects
}

for program in apt-get dpkg patchelf cc flock xz; do
    command -v $program >/dev/null ||
        fail "the LX7 tools need $program. On Debian: apt-get install gcc patchelf xz-utils"
done
mkdir -p "$root"
cd "$root"
root=$PWD
[[ -e lock || -z $(ls -A) ]] || fail "$root holds other files; name a new folder for the LX7 tools"
exec 9>lock
flock 9

# The programs hold their own path, so a folder that was moved is fetched again.
if [[ $(cat fetched 2>/dev/null) != "$root" ]]; then
    rm -f made
    fetch
    echo "$root" >fetched
fi
recipe=$(cat "$here/set-up.sh" "$here/core.c" | sha256sum)
if [[ $(cat made 2>/dev/null) != "$recipe" ]]; then
    make_commands
    make_arithmetic
    echo "$recipe" >made
fi
echo "$root"

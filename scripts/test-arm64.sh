#!/usr/bin/env bash
# Runs the tests of the console's chips and the ETC1 encoder as 64-bit Arm code under QEMU, with NEON.
set -euo pipefail
cd "$(dirname "$0")/.."

export PP_TEST_DATA=${PP_TEST_DATA:-$PWD/../shared}
out=$PWD/build/arm64
cores=$(getconf _NPROCESSORS_ONLN)
compile=(aarch64-linux-gnu-gcc -std=c11 -O2 -Wall -Wextra -Werror -D_XOPEN_SOURCE=700 -Isrc -Itests)
libraries=(-lm -l:libcmocka.so.0 -l:libmd.so.0 -l:libzstd.so.1 -l:liblzma.so.5)

# Builds one test with the other C files of its folder, and shows its output if it fails.
run_test() {
    local name=${1//\//-} helpers status=0
    mapfile -t helpers < <(find "$(dirname "$1")" -maxdepth 1 -name '*.c' ! -name 'test_*')
    mkdir -p "$out/$name"
    "${compile[@]}" "$1" "${helpers[@]}" "$out/kit.a" "${libraries[@]}" -o "$out/$name/test"
    (cd "$out/$name" && qemu-aarch64 ./test >log 2>&1) || status=$?
    case $status in
    0) echo "arm64: $1 passed" ;;
    77) echo "arm64: $1 was skipped: $(tail -1 "$out/$name/log")" ;;
    *) cat "$out/$name/log" && echo "arm64: $1 FAILED" && return 1 ;;
    esac
}

if (($# == 1)); then
    run_test "$1"
    exit
fi

rm -rf "$out"
mkdir -p "$out"/{tests/support,src/porting/threads,src/formats/tools}
find src/base src/psx src/pack -type d -exec mkdir -p "$out"/{} \;
{
    find src/base src/psx src/pack/etc1 -name '*.c'
    printf '%s\n' src/formats/*.c src/formats/tools/compressed.c src/porting/{replay.c,threads/*.c} tests/support/*.c
} | xargs -P "$cores" -I {} "${compile[@]}" -c {} -o "$out"/{}.o
find "$out" -name '*.o' -exec aarch64-linux-gnu-ar qcs "$out/kit.a" {} +
printf '%s\n' tests/porting/test_gpu_conformance.c tests/psx/*/test_*.c tests/pack/etc1/test_forms.c |
    xargs -P "$cores" -n 1 scripts/test-arm64.sh

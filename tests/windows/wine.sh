#!/usr/bin/env bash
# The SDK's and the GPU's own tests pass as Windows programs, and the castle and replay give what
# they give on Linux.
source "$PP_SOURCE_DIR/tests/support/test.sh"

built=$PP_BUILD_DIR/windows
script=$PP_SOURCE_DIR/examples/castle/scripts/playthrough.txt
cmake -S "$PP_SOURCE_DIR" -B "$built" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 \
    --toolchain "$PP_SOURCE_DIR/cmake/windows/toolchain.cmake" -DPOCKETPORT_TESTS=ON \
    -DPOCKETPORT_COMMAND="$PP_BUILD_DIR/bin/pocketport" -DPOCKETPORT_TEST_DATA="$PP_TEST_DATA" >/dev/null
cmake --build "$built" -- --quiet

# Wine's own processes start here, or they would hold a test's output open.
export WINEPREFIX=$built/wine WINEDEBUG=-all,err+all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
trap 'wineserver -k || true' EXIT
{ wineserver -p && wineboot; } >wine.log 2>&1 || fail "Wine did not start: $(cat wine.log)"

test_the_sdk_and_the_gpu_pass_their_tests() {
    ctest --test-dir "$built" -j 2 --output-on-failure --no-tests=error |
        grep -Ev '^ +Start +[0-9]+: |\. +Passed +[0-9.]+ sec$'
}

test_the_castle_gives_the_same_frames_sound_and_save() {
    local frames=2400 # through the first save
    pocketport run "$PP_BUILD_DIR/bin/castle" --headless --script "$script" --frames $frames \
        --saves linux --audio linux.wav --hashes hashes.txt >/dev/null
    [[ -d linux/bu00 ]] || fail "the script has not saved by frame $frames"
    echo old >"château.wav"
    expect 0 "all $frames frames match" env POCKETPORT_SCRIPT="$script" POCKETPORT_COMPARE=hashes.txt \
        POCKETPORT_SAVES='my saves\été' POCKETPORT_AUDIO="château.wav" wine "$built/bin/castle.exe"
    cmp linux.wav "château.wav"
    diff -r linux "my saves/été"
    rm ./*.wav
}

test_replay_opens_packed_dumps_and_draws_the_same() {
    local dump
    pocketport run "$PP_BUILD_DIR/bin/castle" --headless --script "$script" --frames 400 --dump a.psxgpu
    pocketport replay a.psxgpu --kernel reference --vram linux.vram --png linux.png
    zstd -q a.psxgpu && xz -1 a.psxgpu
    for dump in a.psxgpu.{zst,xz}; do
        wine "$built/bin/pocketport.exe" replay "$dump" --threads 2 --vram windows.vram --png windows.png
        cmp linux.vram windows.vram
        cmp linux.png windows.png
        rm windows.*
    done
    expect 1 "absent.psxgpu: No such file" wine "$built/bin/pocketport.exe" replay absent.psxgpu
}

run_tests

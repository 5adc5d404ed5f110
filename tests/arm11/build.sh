#!/usr/bin/env bash
# Builds the examples and the tests' programs as ARM11 code.
set -euo pipefail

cmake -S "$PP_SOURCE_DIR" -B "$PP_BUILD_DIR/arm11" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    --toolchain "$PP_SOURCE_DIR/cmake/3ds/qemu.cmake" -DPOCKETPORT_COMMAND="$PP_BUILD_DIR/bin/pocketport"
cmake --build "$PP_BUILD_DIR/arm11"

#!/usr/bin/env bash
# pocketport_add_stage in projects of its own. They compile the kit's stage code and no more of it.
source "$PP_SOURCE_DIR/tests/support/test.sh"

# project LINES [CMAKE_ARGUMENT...]: configures the test's game, with more lines of CMake.
project() {
    mkdir -p "the café"
    cp "$PP_SOURCE_DIR"/tests/psyq/stage/game/* "the café"
    cat >"the café/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.24)
project(rooms C)
set(kit [[$PP_SOURCE_DIR]])
include(\${kit}/cmake/PocketportStage.cmake)
include(Stages.cmake)
add_executable(rooms main.c \${kit}/src/psyq/stage/stage.c \${kit}/src/psyq/stage/module.c)
target_include_directories(rooms PRIVATE \${kit}/include \${kit}/src)
$1
END
    cmake -G Ninja -S "the café" -B "the build" "${@:2}"
}

build() {
    cmake --build "the build"
}

test_stages_survive_link_time_optimisation_and_garbage_collection() {
    project 'add_test_stages(rooms)' -DCMAKE_C_FLAGS="-O2 -flto -ffunction-sections -fdata-sections" \
        -DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections
    build
    expect 0 "all is well" "the build/rooms"
    expect 0 "no stage is named 'attic'; pocketport_add_stage gave this game cellar, tower, sword-1" \
        "the build/rooms"

    expect 0 "no work to do" build
    sed -i 's/return WALL/return -WALL/' "the café/collide.c"
    build
    expect 1 "seen.collision == 1" "the build/rooms"
}

test_a_cross_compiler_builds_stages() {
    if ! command -v aarch64-linux-gnu-gcc || ! command -v qemu-aarch64; then
        echo "skipped: aarch64-linux-gnu-gcc or qemu-aarch64 is absent"
        return
    fi
    project 'add_test_stages(rooms)' -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_EXE_LINKER_FLAGS=-static
    build
    expect 0 "all is well" qemu-aarch64 "the build/rooms"
}

test_a_stage_cannot_borrow_what_it_lacks_from_another() {
    project 'add_test_stages(rooms)
        pocketport_add_stage(rooms NAME attic SOURCES cellar.c)'
    expect 1 "undefined reference to \`Collide'" build
}

test_wrong_calls_are_explained() {
    expect 1 "usage: pocketport_add_stage" project 'pocketport_add_stage(rooms SOURCES sword.c)'
    expect 1 "'castle' is not a target" project 'pocketport_add_stage(castle NAME a SOURCES sword.c)'
    expect 1 "'a b' is not a name" project 'pocketport_add_stage(rooms NAME "a b" SOURCES sword.c)'
    expect 1 "already has a stage named 'tower'" project 'add_test_stages(rooms)
        pocketport_add_stage(rooms NAME tower SOURCES sword.c)'
    project 'pocketport_add_stage(rooms NAME sword ENTRIES Swing SOURCES sword.c)'
    expect 1 "Stage 'sword' has no global 'Swing'" build
}

run_tests

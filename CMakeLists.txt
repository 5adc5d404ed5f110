cmake_minimum_required(VERSION 3.24)
project(Pocketport VERSION 0.1.0 LANGUAGES C
    DESCRIPTION "Classic console games, running natively on small handhelds")

option(POCKETPORT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(POCKETPORT_TOOLS "Build the pocketport command" ${PROJECT_IS_TOP_LEVEL})
option(POCKETPORT_EXAMPLES "Build the example games" ${PROJECT_IS_TOP_LEVEL})
option(POCKETPORT_TESTS "Build the tests and benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

include(cmake/Compiler.cmake)
include(cmake/Kit.cmake)
include(cmake/PocketportGame.cmake)

if(POCKETPORT_TOOLS)
    include(cmake/Tools.cmake)
endif()
if(POCKETPORT_EXAMPLES)
    add_subdirectory(examples)
endif()
if(POCKETPORT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

# The program that plays a .psxgpu dump on the simulated board. `pocketport sim` builds it.
cmake_minimum_required(VERSION 3.24)
project(PocketportPlayer LANGUAGES C)

cmake_path(SET Pocketport_SOURCE_DIR NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
string(REGEX REPLACE "/$" "" Pocketport_SOURCE_DIR ${Pocketport_SOURCE_DIR})
find_path(PP_INCLUDE_DIR pocketport/pocketport.h REQUIRED NO_DEFAULT_PATH
    PATHS ${Pocketport_SOURCE_DIR}/include ${Pocketport_SOURCE_DIR}/../../include)
include(${Pocketport_SOURCE_DIR}/cmake/Pocketport.cmake)

add_executable(player ${Pocketport_SOURCE_DIR}/src/porting/sim/board/player.c)
pp_internal(player)
target_link_libraries(player PRIVATE pocketport-core-wide)

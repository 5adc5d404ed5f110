# The kit's libraries and the port itself, as ESP-IDF's compiler builds them.
cmake_policy(VERSION 3.24)

# ESP-IDF turns the built-in memcpy off, which makes a call of every word that is read through it.
# No flag turns it back on. Later versions of 5.5 keep their flags in a file.
if(CMAKE_C_FLAGS MATCHES "@\"([^\"]*)\"")
    file(STRINGS ${CMAKE_MATCH_1} flags)
    list(JOIN flags " " flags)
    string(REPLACE "${CMAKE_MATCH_0}" "${flags}" CMAKE_C_FLAGS "${CMAKE_C_FLAGS}")
endif()
string(REGEX REPLACE "-fno-builtin-[a-z]+" "" CMAKE_C_FLAGS "${CMAKE_C_FLAGS}")

# A fused multiply-add would round differently from every other target.
add_compile_options(-O2 -g -ffp-contract=off -ffunction-sections -fdata-sections -fno-common)
set(PP_OWN_TREE OFF)
include(${Pocketport_SOURCE_DIR}/cmake/Pocketport.cmake)

# If no package was found, the port's own find_package is told that all is here.
if(NOT Pocketport_FOUND)
    file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/pocketport-config.cmake "")
    file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/pocketport-config-version.cmake
        "set(PACKAGE_VERSION_COMPATIBLE ON)")
endif()
add_subdirectory(${PP_PORT} port EXCLUDE_FROM_ALL)

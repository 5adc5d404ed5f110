# pocketport_add_game(NAME [LAYOUT wide|console] SOURCES file...)
#
# Makes a program of PsyQ sources. docs/building.md explains the layouts.
function(pocketport_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 GAME "" "LAYOUT" "SOURCES")
    if(DEFINED GAME_UNPARSED_ARGUMENTS OR DEFINED GAME_KEYWORDS_MISSING_VALUES OR
       NOT DEFINED GAME_SOURCES)
        message(FATAL_ERROR "usage: pocketport_add_game(NAME [LAYOUT wide|console] SOURCES file...)")
    endif()
    if(NOT DEFINED GAME_LAYOUT)
        set(GAME_LAYOUT wide)
    endif()
    string(TOLOWER "${GAME_LAYOUT}" layout)
    if(NOT layout MATCHES "^(wide|console)$")
        message(FATAL_ERROR "pocketport_add_game: LAYOUT is wide or console, not '${GAME_LAYOUT}'.")
    elseif(NOT TARGET pocketport-psyq-${layout})
        message(FATAL_ERROR "pocketport_add_game: the console layout is 32-bit Linux code, which "
            "this toolchain cannot build with SDL2 and Expat. On Debian 12, as root:\n"
            "  dpkg --add-architecture i386 && apt-get update\n"
            "  apt-get install gcc-12-multilib linux-libc-dev:i386 libsdl2-2.0-0:i386 libexpat1:i386\n"
            "LAYOUT wide builds for any processor.")
    endif()

    if(ESP_PLATFORM)
        pp_add_firmware_game(${name} ${layout} ${GAME_SOURCES})
    else()
        add_executable(${name} ${GAME_SOURCES})
    endif()
    target_link_libraries(${name} PRIVATE pocketport-psyq-${layout})
    if(PP_ARM11)
        pp_add_arm11_program(${name} 0)
    elseif(POCKETPORT_SIMULATED_BOARD)
        # LINKER: would cut the path at a comma.
        target_link_options(${name} PRIVATE --for-linker=-Map=$<TARGET_FILE:${name}>.map)
    endif()
    if(layout STREQUAL "console")
        set_property(TARGET ${name} PROPERTY POSITION_INDEPENDENT_CODE OFF)
    endif()
endfunction()

# The functions that a porter's CMakeLists.txt calls.

# pocketport_add_game(NAME [LAYOUT wide|console] SOURCES file...)
function(pocketport_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 GAME "" "LAYOUT" "SOURCES")
    if(GAME_UNPARSED_ARGUMENTS OR NOT GAME_SOURCES)
        message(FATAL_ERROR "usage: pocketport_add_game(NAME [LAYOUT wide|console] SOURCES file...)")
    endif()
    if(NOT GAME_LAYOUT)
        set(GAME_LAYOUT wide)
    endif()
    add_executable(${name} ${GAME_SOURCES})
    target_link_libraries(${name} PRIVATE pocketport-psyq-${GAME_LAYOUT})
endfunction()

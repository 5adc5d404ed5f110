# The programs that the scripts of the folder above run, as NAME-LAYOUT.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(layout wide console)
    if(NOT TARGET pocketport-psyq-${layout})
        continue()
    endif()
    pocketport_add_game(pads-${layout} LAYOUT ${layout} SOURCES pads.c)
    pp_internal(pads-${layout})

    set(game embedded-${layout})
    pocketport_add_game(${game} LAYOUT ${layout} SOURCES embedded.c)
    pp_strict(${game})
    set(made "${CMAKE_CURRENT_BINARY_DIR}/it's ${layout}, café.txt")
    add_custom_command(OUTPUT ${made}
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/assets/greeting.txt ${made}
        VERBATIM)
    pocketport_embed(${game} HEADER assets.h FILES assets/greeting.txt assets/empty.bin)
    pocketport_embed(${game} FILES ../games/assets/greeting.txt)
    pocketport_embed(${game} CONST HEADER assets.h NAME made FILES ${made})
endforeach()

if(TARGET pocketport-psyq-console)
    pocketport_add_game(memory-console LAYOUT console SOURCES memory.c)
    pp_internal(memory-console)
endif()

# What `pocketport new` writes, held to our own warnings and linter.
set(template ${PROJECT_SOURCE_DIR}/templates/game)
pocketport_add_game(template-wide SOURCES ${template}/main.c)
pocketport_embed(template-wide CONST HEADER assets.h FILES ${template}/assets/title.txt)
pp_strict(template-wide)

# Without the checks the game is never built, but the linter still learns how to read it.
foreach(layout wide console)
    if(TARGET pocketport-psyq-${layout})
        set(game planted-${layout})
        pocketport_add_game(${game} LAYOUT ${layout} SOURCES game/habits.c game/lists.c game/main.c
            game/memory.c game/pools.c game/stages.c game/tables.c)
        pocketport_add_stage(${game} NAME cellar SOURCES game/room.c)
        pocketport_add_stage(${game} NAME tower SOURCES game/room.c)
        set_target_properties(${game} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${POCKETPORT_CHECKS}>>
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
endforeach()

foreach(layout wide console)
    if(TARGET pocketport-psyq-${layout})
        pocketport_add_game(player-${layout} LAYOUT ${layout} SOURCES game/main.c)
        pocketport_add_disc(player-${layout} BASE_DIR game/files FILES data/note.txt)
        set_target_properties(player-${layout} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()
endforeach()

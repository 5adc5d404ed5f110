foreach(layout wide console)
    if(TARGET pocketport-psyq-${layout})
        pocketport_add_game(watcher-${layout} LAYOUT ${layout} SOURCES game/main.c)
        set_target_properties(watcher-${layout} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()
endforeach()

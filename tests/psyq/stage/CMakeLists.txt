include(game/Stages.cmake)

foreach(layout wide console)
    if(TARGET pocketport-psyq-${layout})
        pocketport_add_game(rooms-${layout} LAYOUT ${layout} SOURCES game/main.c)
        add_test_stages(rooms-${layout})
        set_target_properties(rooms-${layout} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        pp_add_test(psyq/stage/${layout} rooms-${layout})
    endif()
endforeach()

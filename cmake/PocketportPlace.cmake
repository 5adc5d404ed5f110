# pocketport_place(GAME DIR)
#
# Links GAME for the ESP32-S3, real or simulated, with the fragments that `pocketport budget --place
# DIR` wrote. It does nothing on other targets, or until they are written. See docs/budget.md.
function(pocketport_place game folder)
    if(NOT ARGC EQUAL 2)
        message(FATAL_ERROR "usage: pocketport_place(GAME DIR)")
    elseif(NOT TARGET ${game})
        message(FATAL_ERROR "pocketport_place: '${game}' is not a target. "
            "Call pocketport_add_game first.")
    elseif(NOT ESP_PLATFORM AND NOT CMAKE_SYSTEM_PROCESSOR MATCHES "xtensa|lx7")
        return()
    endif()
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
    if(ESP_PLATFORM)
        file(GLOB fragment CONFIGURE_DEPENDS "${pattern}/placement.lf")
        set_property(TARGET ${game} PROPERTY PP_PLACEMENT ${fragment})
        return()
    endif()
    file(GLOB fragments CONFIGURE_DEPENDS "${pattern}/*.ld")
    if(fragments)
        # The linker script includes them by name, and finds these ahead of its empty ones.
        target_link_options(${game} BEFORE PRIVATE "-L${folder}")
        set_property(TARGET ${game} APPEND PROPERTY LINK_DEPENDS ${fragments})
    endif()
endfunction()

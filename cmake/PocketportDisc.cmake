# pocketport_add_disc(GAME [BASE_DIR dir] FILES file...)
#
# Copies files into the folder GAME.disc beside a game, which is its disc unless it is given another.
# A file keeps its path below BASE_DIR; one from elsewhere goes in the disc's root.
function(pocketport_add_disc game)
    cmake_parse_arguments(PARSE_ARGV 1 DISC "" "BASE_DIR" "FILES")
    if(DEFINED DISC_UNPARSED_ARGUMENTS OR DEFINED DISC_KEYWORDS_MISSING_VALUES OR
       NOT DEFINED DISC_FILES)
        message(FATAL_ERROR "usage: pocketport_add_disc(GAME [BASE_DIR dir] FILES file...)")
    elseif(NOT TARGET ${game})
        message(FATAL_ERROR "pocketport_add_disc: '${game}' is not a target. "
            "Call pocketport_add_game first.")
    endif()
    set(base "${DISC_BASE_DIR}")
    cmake_path(ABSOLUTE_PATH base NORMALIZE)

    set(stamps "")
    foreach(file IN LISTS DISC_FILES)
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${base}" NORMALIZE OUTPUT_VARIABLE path)
        cmake_path(IS_PREFIX base "${path}" NORMALIZE below)
        # The build folder often lies in the source folder, which is the base by default.
        cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${path}" NORMALIZE generated)
        if(below AND (DEFINED DISC_BASE_DIR OR NOT generated))
            cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${base}" OUTPUT_VARIABLE name)
        else()
            cmake_path(GET path FILENAME name)
        endif()

        string(TOUPPER "${name}" capitals)
        string(MD5 key "${capitals}")
        get_property(taken TARGET ${game} PROPERTY PP_DISC_NAMES)
        if(key IN_LIST taken)
            message(FATAL_ERROR "pocketport_add_disc: two files would be ${capitals} on the disc.")
        endif()
        set_property(TARGET ${game} APPEND PROPERTY PP_DISC_NAMES ${key})

        set(stamp ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${game}-disc-${key})
        add_custom_command(OUTPUT ${stamp}
            COMMAND ${CMAKE_COMMAND} -E copy "${path}"
                "$<TARGET_FILE_DIR:${game}>/$<TARGET_FILE_BASE_NAME:${game}>.disc/${name}"
            COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
            DEPENDS "${path}" COMMENT "Copying ${name} to the disc of ${game}" VERBATIM)
        list(APPEND stamps ${stamp})
    endforeach()
    string(SUBSTRING ${key} 0 8 call)
    add_custom_target(${game}-disc-${call} DEPENDS ${stamps})
    add_dependencies(${game} ${game}-disc-${call})
endfunction()

# pocketport_set_title(TARGET [TITLE text] [DESCRIPTION text] [AUTHOR text] [ICON file.png])
#
# What a 3DS's launcher shows of a game or a story. The icon is 48 by 48. Other targets ignore it.
function(pocketport_set_title target)
    cmake_parse_arguments(PARSE_ARGV 1 GIVEN "" "TITLE;DESCRIPTION;AUTHOR;ICON" "")
    if(DEFINED GIVEN_UNPARSED_ARGUMENTS OR DEFINED GIVEN_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "usage: pocketport_set_title(TARGET [TITLE text] [DESCRIPTION text] "
            "[AUTHOR text] [ICON file.png])")
    elseif(NOT TARGET ${target})
        message(FATAL_ERROR "pocketport_set_title: '${target}' is not a target. "
            "Call pocketport_add_game or pocketport_add_story first.")
    endif()
    if(DEFINED GIVEN_ICON)
        cmake_path(ABSOLUTE_PATH GIVEN_ICON NORMALIZE)
        if(EXISTS "${GIVEN_ICON}") # or it is built
            file(READ "${GIVEN_ICON}" head LIMIT 24 HEX)
            if(NOT head MATCHES "^89504e47.*0000003000000030$")
                message(FATAL_ERROR "pocketport_set_title: ${GIVEN_ICON} is not a PNG file of 48 by 48.")
            endif()
        endif()
    endif()
    foreach(field TITLE DESCRIPTION AUTHOR ICON)
        if(DEFINED GIVEN_${field})
            set_property(TARGET ${target} PROPERTY PP_${field} "${GIVEN_${field}}")
        endif()
    endforeach()
endfunction()

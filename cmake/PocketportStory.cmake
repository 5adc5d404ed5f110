# The scene engine, and the stories that are linked with it.

if(NOT POCKETPORT_SIMULATED_BOARD AND NOT ESP_PLATFORM AND NOT PP_ARM11 AND NOT WIN32)
    pkg_check_modules(PP_ENGINE_LIBRARIES QUIET IMPORTED_TARGET GLOBAL egl glesv2)
endif()

if(PP_ENGINE_LIBRARIES_FOUND)
    pp_add_engine(PkgConfig::PP_ENGINE_LIBRARIES platform/opengl)
endif()

# pocketport_add_story(NAME SOURCES file...)
# The target is NAME, and its program is pocketport-story-NAME, which `pocketport play` starts for a
# pack whose profile says `story NAME`. On a 3DS it is NAME.3dsx, which plays NAME.pack.
function(pocketport_add_story name)
    cmake_parse_arguments(PARSE_ARGV 1 story "" "" SOURCES)
    if(story_UNPARSED_ARGUMENTS OR NOT story_SOURCES)
        message(FATAL_ERROR "Call it as pocketport_add_story(NAME SOURCES file...)")
    elseif(NOT name MATCHES "^[a-z0-9_-]+$")
        message(FATAL_ERROR "A story's name is of small letters, digits, - and _, unlike \"${name}\".")
    elseif(NOT TARGET pocketport-scene)
        message(FATAL_ERROR "A story needs Linux with EGL and OpenGL ES, or a 3DS. On Debian: "
            "apt install libegl-dev libgles-dev")
    endif()
    add_executable(${name} ${story_SOURCES})
    if(PP_ARM11)
        pp_add_arm11_program(${name} 1)
    else()
        set_target_properties(${name} PROPERTIES OUTPUT_NAME pocketport-story-${name})
    endif()
    target_link_libraries(${name} PRIVATE pocketport-scene)
endfunction()

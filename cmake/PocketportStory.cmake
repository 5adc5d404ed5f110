# The scene engine, and the stories that are linked with it.

if(NOT POCKETPORT_SIMULATED_BOARD AND NOT ESP_PLATFORM)
    pkg_check_modules(PP_ENGINE_LIBRARIES QUIET IMPORTED_TARGET GLOBAL egl glesv2 libxxhash)
endif()

if(PP_ENGINE_LIBRARIES_FOUND)
    pp_sources(PP_ENGINE_SOURCES scene platform/opengl formats/pack)
    list(FILTER PP_ENGINE_SOURCES EXCLUDE REGEX "/src/(scene/mains/explorer|formats/pack/writer)\\.c$")
    pp_add_kit_library(pocketport-scene ${PP_ENGINE_SOURCES})
    target_include_directories(pocketport-scene INTERFACE ${PP_INCLUDE_DIR})
    target_link_libraries(pocketport-scene PUBLIC pocketport-core-wide PkgConfig::PP_ENGINE_LIBRARIES)
endif()

# pocketport_add_story(NAME SOURCES file...)
# The target is NAME, and its program is pocketport-story-NAME, which `pocketport play` starts for a
# pack whose profile says `story NAME`.
function(pocketport_add_story name)
    cmake_parse_arguments(PARSE_ARGV 1 story "" "" SOURCES)
    if(story_UNPARSED_ARGUMENTS OR NOT story_SOURCES)
        message(FATAL_ERROR "Call it as pocketport_add_story(NAME SOURCES file...)")
    elseif(NOT name MATCHES "^[a-z0-9_-]+$")
        message(FATAL_ERROR "A story's name is of small letters, digits, - and _, unlike \"${name}\".")
    elseif(NOT TARGET pocketport-scene)
        message(FATAL_ERROR "A story needs a desktop with EGL, OpenGL ES and xxHash. On Debian: "
            "apt install libegl-dev libgles-dev libxxhash-dev")
    endif()
    add_executable(${name} ${story_SOURCES})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME pocketport-story-${name})
    target_link_libraries(${name} PRIVATE pocketport-scene)
endfunction()

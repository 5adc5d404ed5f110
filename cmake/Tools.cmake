# The pocketport command, and the code that only it needs. This alone may use libraries that a
# board lacks.

pkg_check_modules(PP_TOOL_LIBRARIES REQUIRED IMPORTED_TARGET
    capstone
    libzstd
    libmd
    libxxhash
    liblzma
    libcjson
    libelf
    libdw
    stb
    sndfile
    soxr
)

pp_sources(PP_TOOL_SOURCES formats/tools formats/pc formats/pack pack porting)
list(FILTER PP_TOOL_SOURCES EXCLUDE REGEX "/src/porting/(model/plugin|sim/board)/")
add_library(pocketport-tools STATIC ${PP_TOOL_SOURCES})
pp_internal(pocketport-tools)
target_link_libraries(pocketport-tools PUBLIC pocketport-core-wide PkgConfig::PP_TOOL_LIBRARIES)

# The scene engine with no story, for `pocketport play --explore`.
pkg_check_modules(PP_OPENGL REQUIRED egl glesv2)
add_executable(pocketport-play src/scene/mains/explorer.c)
pp_internal(pocketport-play)
target_link_libraries(pocketport-play PRIVATE pocketport-scene)

# The model of the board runs inside QEMU, as a plug-in that the command carries.
pp_sources(model porting/model)
add_library(pocketport-model MODULE ${model})
pp_internal(pocketport-model)
set(model ${PROJECT_BINARY_DIR}/generated/model.so)
set_target_properties(pocketport-model PROPERTIES C_VISIBILITY_PRESET hidden
    INTERPROCEDURAL_OPTIMIZATION ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
target_compile_options(pocketport-model PRIVATE -O2 -fno-sanitize=all)
add_custom_command(OUTPUT ${model}
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:pocketport-model> ${model}
    DEPENDS pocketport-model VERBATIM)
pocketport_embed(pocketport-tools CONST NAME pp_model_plugin HEADER model_plugin.h FILES ${model})
set_property(SOURCE src/porting/sim/build.c PROPERTY COMPILE_DEFINITIONS
    PP_SOURCE_TREE="${PROJECT_SOURCE_DIR}")

pocketport_embed(pocketport-tools CONST NAME pp_known_profile HEADER known_profile.h
    FILES profiles/sh2-directors-cut.profile)

# The doctor learns what the SDK has from the headers themselves: an #include of each, and their text.
set(kit_text ${PROJECT_BINARY_DIR}/generated/kit_text)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PP_INCLUDE_DIR}/psyq ${PP_INCLUDE_DIR}/psyq/*.h)
list(JOIN headers ">\n#include <" includes)
file(CONFIGURE OUTPUT ${kit_text}.names CONTENT "#include <${includes}>\n")
list(TRANSFORM headers PREPEND ${PP_INCLUDE_DIR}/psyq/)
add_custom_command(OUTPUT ${kit_text}
    COMMAND ${CMAKE_COMMAND} -E cat ${kit_text}.names ${headers} > ${kit_text}
    DEPENDS ${kit_text}.names ${headers}
    VERBATIM)
pocketport_embed(pocketport-tools CONST NAME pp_kit_text HEADER kit_text.h FILES ${kit_text})

pp_sources(commands cli/commands)
list(TRANSFORM commands REPLACE "^.*/([a-z]+)\\.c$" " each(\\1)")
list(JOIN commands "" commands)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/cli/command_list.h
    CONTENT "#define PP_COMMANDS(each)${commands}\n")

pp_sources(PP_CLI_SOURCES cli)
list(FILTER PP_CLI_SOURCES EXCLUDE REGEX "/main\\.c$")
add_library(pocketport-commands STATIC ${PP_CLI_SOURCES})
pp_internal(pocketport-commands)
target_include_directories(pocketport-commands PRIVATE ${PROJECT_BINARY_DIR}/generated/cli)
target_compile_definitions(pocketport-commands PUBLIC PP_VERSION="${Pocketport_VERSION}")
target_link_libraries(pocketport-commands PUBLIC pocketport-tools)
pocketport_embed(pocketport-commands CONST BASE_DIR templates/game HEADER templates.h
    FILES CMakeLists.txt.in README.md.in assets/title.txt firmware.cmake.in gitignore main.c)

add_executable(pocketport src/cli/main.c)
pp_internal(pocketport)
target_link_libraries(pocketport PRIVATE pocketport-commands)
add_dependencies(pocketport pocketport-play)

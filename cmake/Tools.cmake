# The pocketport command, and the code that only it needs. This alone may use libraries that a
# board lacks.

pkg_check_modules(PP_TOOL_LIBRARIES REQUIRED IMPORTED_TARGET
    libzstd
    liblzma
    libcjson
    stb
    sndfile
    soxr
)

pp_sources(PP_TOOL_SOURCES formats/tools porting)
add_library(pocketport-tools STATIC ${PP_TOOL_SOURCES})
pp_internal(pocketport-tools)
target_link_libraries(pocketport-tools PUBLIC pocketport-core-wide PkgConfig::PP_TOOL_LIBRARIES)

pp_sources(commands cli/commands)
list(TRANSFORM commands REPLACE "^.*/([a-z]+)\\.c$" " each(\\1)")
list(JOIN commands "" commands)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/cli/command_list.h
    CONTENT "#define PP_COMMANDS(each)${commands}\n")

pp_sources(PP_CLI_SOURCES cli)
add_executable(pocketport ${PP_CLI_SOURCES})
pp_internal(pocketport)
target_include_directories(pocketport PRIVATE ${PROJECT_BINARY_DIR}/generated/cli)
target_compile_definitions(pocketport PRIVATE PP_VERSION="${Pocketport_VERSION}")
target_link_libraries(pocketport PRIVATE pocketport-tools)
pocketport_embed(pocketport CONST BASE_DIR templates/game HEADER templates.h
    FILES CMakeLists.txt.in README.md.in assets/title.txt gitignore main.c)

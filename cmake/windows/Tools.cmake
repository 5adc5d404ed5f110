# The pocketport command for Windows, which has `replay` alone.

pkg_check_modules(PP_TOOL_LIBRARIES REQUIRED IMPORTED_TARGET libzstd liblzma)
pp_sources(threads porting/threads)
add_library(pocketport-tools STATIC src/formats/tools/compressed.c src/porting/replay.c ${threads})
pp_internal(pocketport-tools)
target_link_libraries(pocketport-tools PUBLIC pocketport-core-wide PkgConfig::PP_TOOL_LIBRARIES)

file(CONFIGURE OUTPUT generated/command_list.h CONTENT "#define PP_COMMANDS(each) each(replay)\n")
add_executable(pocketport-exe src/cli/main.c src/cli/list.c src/cli/command.c src/cli/commands/replay.c)
pp_internal(pocketport-exe)
set_target_properties(pocketport-exe PROPERTIES OUTPUT_NAME pocketport)
target_include_directories(pocketport-exe PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(pocketport-exe PRIVATE PP_VERSION="${Pocketport_VERSION}")
target_link_libraries(pocketport-exe PRIVATE pocketport-tools)

# Fogtown as its publisher would have shipped it: a folder in Silent Hill 2's PC formats, which the
# tool makes from the notes on those formats. It shares no code with the packer.
if(TARGET pocketport-scene)
    pocketport_add_story(fogtown SOURCES story.c)
    pp_strict(fogtown)
    set_target_properties(fogtown PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    pocketport_set_title(fogtown TITLE Fogtown DESCRIPTION "Find the way home through the fog"
        AUTHOR Pocketport ICON icon.png)
    install(TARGETS fogtown)
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(FOGTOWN_LIBRARIES REQUIRED IMPORTED_TARGET stb libmd)

file(GLOB tool_sources CONFIGURE_DEPENDS tool/*.c)
add_executable(fogtown-tool ${tool_sources})
target_link_libraries(fogtown-tool PRIVATE m PkgConfig::FOGTOWN_LIBRARIES)
target_compile_definitions(fogtown-tool PRIVATE _XOPEN_SOURCE=700)
set_target_properties(fogtown-tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
pp_strict(fogtown-tool)

set(folder ${PROJECT_BINARY_DIR}/fogtown)
add_custom_command(OUTPUT ${folder}/fogtown.profile
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
    COMMAND fogtown-tool ${folder}
    DEPENDS fogtown-tool VERBATIM)
add_custom_target(fogtown-data ALL DEPENDS ${folder}/fogtown.profile)
install(DIRECTORY ${folder} DESTINATION share/pocketport)

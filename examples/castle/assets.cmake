# Turns art/ and music/ into the console's formats, in the folder `assets`. The files that go into
# the program are listed in `embedded`.
set(assets ${CMAKE_CURRENT_BINARY_DIR}/assets)
file(MAKE_DIRECTORY ${assets})

file(GLOB tool_sources CONFIGURE_DEPENDS tool/*.c)
add_executable(castle-tool ${tool_sources})
target_link_libraries(castle-tool PRIVATE m)
set_target_properties(castle-tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
pp_strict(castle-tool)

set(art ${CMAKE_CURRENT_SOURCE_DIR}/art)
file(GLOB art_sources CONFIGURE_DEPENDS ${art}/*.art)
foreach(name common sky ramparts chapel cistern belfry)
    add_custom_command(OUTPUT ${assets}/${name}.tim ${assets}/${name}_art.h
        COMMAND castle-tool art ${art}/${name}.art ${assets} ${name}
        DEPENDS castle-tool ${art_sources} VERBATIM)
    list(APPEND embedded ${assets}/${name}.tim)
endforeach()

add_custom_target(castle-assets DEPENDS ${embedded})

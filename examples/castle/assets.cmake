# Turns art/ and music/ into the console's formats, in the folder `assets`. The files that go into
# the program are listed in `embedded`, and the one that goes on the disc is `streamed`.
set(assets ${CMAKE_CURRENT_BINARY_DIR}/assets)
file(MAKE_DIRECTORY ${assets})

file(GLOB tool_sources CONFIGURE_DEPENDS tool/*.c)
if(CMAKE_CROSSCOMPILING) # the tool still runs here
    set(tool ${CMAKE_CURRENT_BINARY_DIR}/castle-tool-here)
    add_custom_command(OUTPUT ${tool}
        COMMAND cc -std=c11 -O1 ${tool_sources} -lm -o ${tool} DEPENDS ${tool_sources} VERBATIM)
    add_custom_target(castle-tool-build DEPENDS ${tool})
    add_executable(castle-tool IMPORTED)
    add_dependencies(castle-tool castle-tool-build)
    set_property(TARGET castle-tool PROPERTY IMPORTED_LOCATION ${tool})
else()
    add_executable(castle-tool ${tool_sources})
    target_link_libraries(castle-tool PRIVATE m)
    set_target_properties(castle-tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    pp_strict(castle-tool)
endif()

set(art ${CMAKE_CURRENT_SOURCE_DIR}/art)
file(GLOB art_sources CONFIGURE_DEPENDS ${art}/*.art)
foreach(name common sky ramparts chapel cistern belfry)
    add_custom_command(OUTPUT ${assets}/${name}.tim ${assets}/${name}_art.h
        COMMAND castle-tool art ${art}/${name}.art ${assets} ${name}
        DEPENDS castle-tool ${art_sources} VERBATIM)
    list(APPEND embedded ${assets}/${name}.tim)
endforeach()

set(music ${CMAKE_CURRENT_SOURCE_DIR}/music)
set(bank ${music}/bank.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bank})
file(STRINGS ${bank} sounds REGEX "^[ \t]*sound[ \t]")
list(TRANSFORM sounds REPLACE "^[ \t]*sound[ \t]+([a-z0-9_]+).*" "\\1")
foreach(name IN LISTS sounds)
    list(APPEND encode COMMAND pocketport convert ${assets}/${name}.wav ${assets}/${name}.vag)
endforeach()
add_custom_command(OUTPUT ${assets}/bank.vh ${assets}/bank.vb ${assets}/bank_programs.h
    COMMAND castle-tool sounds ${bank} ${assets}
    ${encode}
    COMMAND castle-tool vab ${bank} ${assets}
    DEPENDS castle-tool pocketport ${bank} VERBATIM)
list(APPEND embedded ${assets}/bank.vh ${assets}/bank.vb)

foreach(name title ramparts chapel cistern belfry moth)
    add_custom_command(OUTPUT ${assets}/${name}.seq
        COMMAND castle-tool seq ${bank} ${music}/${name}.score ${assets}/${name}.seq
        DEPENDS castle-tool ${bank} ${music}/${name}.score VERBATIM)
    list(APPEND embedded ${assets}/${name}.seq)
endforeach()

set(streamed ${assets}/title.xa)
add_custom_command(OUTPUT ${streamed}
    COMMAND castle-tool wav ${bank} ${music}/title.score ${assets}/title.wav
    COMMAND pocketport convert ${assets}/title.wav ${streamed} --interleave 4
    DEPENDS castle-tool pocketport ${bank} ${music}/title.score VERBATIM)

add_custom_target(castle-assets DEPENDS ${embedded} ${streamed})

set(pack ${PROJECT_BINARY_DIR}/tests/fogtown.pack)
add_custom_command(OUTPUT ${pack}/index.ppk
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${pack}
    COMMAND pocketport pack ${PROJECT_BINARY_DIR}/fogtown -o ${pack} --texture-size 64
    DEPENDS pocketport fogtown-tool VERBATIM)
add_custom_target(test-fogtown-pack ALL DEPENDS ${pack}/index.ppk)
add_dependencies(test-fogtown-pack fogtown-data)

foreach(name IN ITEMS camera engine figures mist pica picture walking)
    target_link_libraries(test-scene-${name} PRIVATE pocketport-scene)
endforeach()

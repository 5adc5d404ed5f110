# Each C file here is one benchmark program, and `make bench` runs them all.

file(GLOB benchmarks CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(bench-${name} ${source})
    pp_internal(bench-${name})
    target_link_libraries(bench-${name} PRIVATE pocketport-tools ${CMAKE_DL_LIBS})
    set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

target_link_libraries(bench-etc1 PRIVATE ${POCKETPORT_ANDROID_ETC1})

# The handhelds have 32 bits, where the GTE's arithmetic costs most.
if(TARGET pocketport-core-console)
    add_executable(bench-gte-32 gte.c)
    pp_internal(bench-gte-32)
    target_link_libraries(bench-gte-32 PRIVATE pocketport-core-console)
    set_target_properties(bench-gte-32 PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} EXPORT_COMPILE_COMMANDS OFF)
endif()

add_executable(write-stream write_stream.c ${PROJECT_SOURCE_DIR}/tests/psx/gpu/stream.c)
pp_internal(write-stream)
target_link_libraries(write-stream PRIVATE test-support)
set_target_properties(write-stream PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# They can run side by side: each build for the board holds a lock.
foreach(game castle castle-console)
    pp_add_test(porting/sim/${game} bash ${CMAKE_CURRENT_SOURCE_DIR}/playthrough.sh ${game})
    set_tests_properties(porting/sim/${game} PROPERTIES LABELS lx7 COST 100)
endforeach()
foreach(name cases copies cycles faults panel scenes streams)
    pp_add_test(porting/sim/${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(porting/sim/${name} PROPERTIES LABELS lx7)
endforeach()

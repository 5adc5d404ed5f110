# ThreadSanitizer cannot share a program with the other sanitizers, so this has its own few objects.
pp_sources(sources handheld)
list(FILTER sources EXCLUDE REGEX "/notice\\.c$")
add_executable(handheld-threads race.c ${sources}
    ${PROJECT_SOURCE_DIR}/src/base/error.c ${PROJECT_SOURCE_DIR}/src/base/picture.c)
pp_internal(handheld-threads)
target_compile_options(handheld-threads PRIVATE -fsanitize=thread -O1 -g)
target_link_options(handheld-threads PRIVATE -fsanitize=thread)
target_link_libraries(handheld-threads PRIVATE Threads::Threads)
set_target_properties(handheld-threads PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
pp_add_test(handheld/threads bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:handheld-threads>)
set_tests_properties(handheld/threads PROPERTIES TIMEOUT 120)

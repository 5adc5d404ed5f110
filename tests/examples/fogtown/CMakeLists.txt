# The guide plays fogtown with its eyes on the engine's state, and writes down what it pressed.
file(GLOB sources CONFIGURE_DEPENDS guide/*.c)
add_executable(fogtown-guide ${sources} ${PROJECT_SOURCE_DIR}/examples/fogtown/story.c)
pp_internal(fogtown-guide)
target_include_directories(fogtown-guide PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(fogtown-guide PRIVATE pocketport-scene)
set_target_properties(fogtown-guide PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

target_sources(test-examples-fogtown-random PRIVATE ${PROJECT_SOURCE_DIR}/examples/fogtown/story.c)
target_link_libraries(test-examples-fogtown-random PRIVATE pocketport-scene)
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR}/tests CALL set_tests_properties
    examples/fogtown/endings examples/fogtown/random PROPERTIES LABELS playthrough)

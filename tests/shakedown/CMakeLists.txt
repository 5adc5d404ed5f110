# The shakedown on a desktop, over a pretended board.
add_subdirectory(${PROJECT_SOURCE_DIR}/shakedown objects)
target_sources(shakedown PRIVATE pretend.c)
pp_strict(shakedown)
set_target_properties(shakedown PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(make-movie make_movie.c)
pp_internal(make-movie)
target_link_libraries(make-movie PRIVATE pocketport-core-wide)
set_target_properties(make-movie PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

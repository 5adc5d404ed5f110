foreach(helper count_pixels list_kernels)
    string(REPLACE "_" "-" target ${helper})
    add_executable(${target} ${helper}.c)
    pp_internal(${target})
    target_link_libraries(${target} PRIVATE pocketport-tools)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# Only the folder that added a test may set its properties.
if(POCKETPORT_SANITIZE OR POCKETPORT_CHECKS)
    set(sanitized 1)
else()
    set(sanitized 0)
endif()
cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${PROJECT_SOURCE_DIR}/tests]] CALL
    set_tests_properties examples/castle/playthrough PROPERTIES
        LABELS playthrough ENVIRONMENT_MODIFICATION PP_SANITIZED=set:${sanitized})")

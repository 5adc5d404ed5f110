# Every test_*.c below this folder is a cmocka program and every test_*.sh a script. A test is named
# for its path: tests/base/test_cursor.c is `base/cursor`. Other C files in a test's folder are
# linked into each test of that folder. A folder that needs more has a CMakeLists.txt of its own.
# The programs below psyq/ run in both layouts: `psyq/libgpu/tim` and `psyq/libgpu/tim-console`.

set(POCKETPORT_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "The folder that holds psx-conformance and psx-bench; their tests are skipped without it")

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka libmd) # libmd gives SHA-256

file(GLOB support CONFIGURE_DEPENDS support/*.c)

# Registers a command as a test. It runs in a scratch folder of its own.
function(pp_add_test name)
    set(scratch ${PROJECT_BINARY_DIR}/tests/scratch/${name})
    file(MAKE_DIRECTORY ${scratch})
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${scratch})
    set(environment
        PP_SOURCE_DIR=${PROJECT_SOURCE_DIR}
        PP_BUILD_DIR=${PROJECT_BINARY_DIR}
        PP_TEST_DATA=${POCKETPORT_TEST_DATA}
        POCKETPORT_HEADLESS=1)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endfunction()

function(pp_add_test_support target)
    add_library(${target} STATIC ${support})
    pp_internal(${target})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# The arguments after `source` are the libraries to link.
function(pp_add_c_test name source)
    string(REPLACE "/" "-" target "test-${name}")
    cmake_path(GET source PARENT_PATH folder)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    add_executable(${target} ${source} ${helpers})
    pp_internal(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    set_target_properties(${target} PROPERTIES PP_UNCHECKED ON) # they break the rules on purpose
    target_link_libraries(${target} PRIVATE ${ARGN})
    pp_add_test(${name} ${target})
endfunction()

pp_add_test_support(test-support pocketport-core-wide PkgConfig::CMOCKA)
if(TARGET pocketport-core-console)
    pp_add_test_support(test-support-console pocketport-core-console -l:libcmocka.so.0 -l:libmd.so.0)
    set_property(TARGET test-support-console PROPERTY EXPORT_COMPILE_COMMANDS OFF)
elseif(NOT WIN32)
    message(WARNING "This toolchain cannot build the console layout, so its tests are left out.")
endif()

function(pp_add_sdk_test name source)
    pp_add_c_test(${name} ${source} test-support pocketport-psyq-wide)
    # To save time, the sanitizers get the second layout only where it differs most.
    if(TARGET test-support-console AND (NOT POCKETPORT_SANITIZE OR name MATCHES "/(libc|libgpu|libgs|console)/"))
        set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
        pp_add_c_test(${name}-console ${source} test-support-console pocketport-psyq-console)
    endif()
endfunction()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.sh)
if(WIN32)
    list(FILTER tests INCLUDE REGEX "^(psyq/|psx/gpu/|porting/test_gpu_conformance).*\\.c$")
    list(FILTER tests EXCLUDE REGEX "libspu/test_runs") # it forks
endif()
foreach(test IN LISTS tests)
    string(REGEX REPLACE "test_([^/]*)\\.(c|sh)$" "\\1" name ${test})
    if(test MATCHES "^psyq/.*\\.c$")
        pp_add_sdk_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${test})
    elseif(test MATCHES "\\.c$")
        pp_add_c_test(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${test} test-support pocketport-tools)
    else()
        pp_add_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${test})
    endif()
endforeach()

file(GLOB_RECURSE extras CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
list(REMOVE_ITEM extras CMakeLists.txt)
if(WIN32)
    list(FILTER extras INCLUDE REGEX "^psyq/(libpad|stage)/")
endif()
foreach(extra IN LISTS extras)
    cmake_path(GET extra PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# The checking build: see docs/checking.md. With the option off, none of it is compiled or linked.
#
# The SDK is compiled with its hooks, and whatever links it is a game: it gets the sanitizers and
# starts the checks. A target with the property PP_UNCHECKED, such as a test that feeds the SDK bad
# packets on purpose, links the hooks but leaves them off.

find_path(PP_LIBDW_INCLUDE_DIR elfutils/libdw.h)

# `spacing` is the bytes from one small variable to the next.
function(pp_add_checks_library checks core spacing)
    pp_sources(sources psyq/check)
    pp_add_kit_library(${checks} ${sources})
    set_target_properties(${checks} PROPERTIES EXCLUDE_FROM_ALL ON)
    target_include_directories(${checks} PRIVATE ${PP_INCLUDE_DIR}/psyq)
    # It reads red zones and broken packets, so it takes the kit's flags less the sanitizers.
    target_compile_options(${checks} PRIVATE -O2 -g -fno-omit-frame-pointer -fno-strict-aliasing
        "$<FILTER:$<TARGET_PROPERTY:${core},INTERFACE_COMPILE_OPTIONS>,EXCLUDE,sanitize>"
        -idirafter${PP_LIBDW_INCLUDE_DIR})
    target_compile_definitions(${checks} PUBLIC POCKETPORT_CHECKS PP_TABLE_SPACING=${spacing}
        PRIVATE $<TARGET_PROPERTY:${core},INTERFACE_COMPILE_DEFINITIONS>)
endfunction()

if(NOT POCKETPORT_CHECKS)
    if(POCKETPORT_TESTS AND NOT WIN32) # it is never built, but the linter learns how to read it
        pp_add_checks_library(pocketport-checks-wide pocketport-core-wide 1024)
    endif()
    return()
elseif(NOT PP_LIBDW_INCLUDE_DIR OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "POCKETPORT_CHECKS needs Linux and libdw. On Debian, install libdw-dev, "
        "and libdw1:i386 for the console layout.")
endif()

function(pp_add_checks layout spacing)
    set(core pocketport-core-${layout})
    set(psyq pocketport-psyq-${layout})
    set(checks pocketport-checks-${layout})

    # Every line keeps its own code and every call its frame, so that a report can name them.
    set(traceable -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)
    # Each access is checked by a call, which src/psyq/check/accesses.c listens to.
    set(address -fsanitize=address)
    set(wrapped memset memcpy memmove __ubsan_handle_out_of_bounds)
    foreach(size 1 2 4 8 16 N)
        list(APPEND wrapped __asan_load${size} __asan_store${size})
    endforeach()
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        list(APPEND traceable -fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf)
        list(APPEND address --param=asan-instrumentation-with-call-threshold=0)
        set(bounds -fsanitize=bounds-strict -fsanitize-recover=bounds,bounds-strict)
    else()
        list(APPEND address -fsanitize-address-outline-instrumentation)
        list(APPEND wrapped __asan_memset __asan_memcpy __asan_memmove)
        set(bounds -fsanitize=array-bounds -fsanitize-recover=array-bounds)
    endif()
    list(TRANSFORM wrapped PREPEND --wrap=)
    list(JOIN wrapped , wrapped)

    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/checks/spread.ld)
    pp_add_checks_library(${checks} ${core} ${spacing})
    # libdw is named in full, so its 32-bit development package is not needed.
    target_link_libraries(${checks} INTERFACE $<LINK_ONLY:${psyq}> -l:libdw.so.1)

    set(is_game "$<NOT:$<BOOL:$<TARGET_PROPERTY:PP_UNCHECKED>>>")
    target_compile_options(${checks} INTERFACE ${traceable} ${address}
        "$<${is_game}:${bounds};-fdata-sections>")
    target_link_options(${checks} INTERFACE -fsanitize=address LINKER:${wrapped}
        LINKER:--defsym=pp_table_spacing=${spacing} $<BUILD_INTERFACE:-T${script}>
        $<${is_game}:LINKER:--undefined=pp_check_start>)
    set_property(TARGET ${checks} PROPERTY INTERFACE_LINK_DEPENDS $<BUILD_INTERFACE:${script}>)
    target_link_libraries(${psyq} PUBLIC ${checks})
    set_target_properties(${psyq} PROPERTIES PP_UNCHECKED ON)
    target_compile_options(${psyq} PRIVATE -finstrument-functions)

    # The rasterizer is left at full speed. The heap marks its free blocks for the sanitizer.
    target_compile_options(${core} PRIVATE -g -fno-omit-frame-pointer)
    target_link_options(${core} INTERFACE -fsanitize=address)
    set_property(SOURCE ${Pocketport_SOURCE_DIR}/src/base/heap.c
        PROPERTY COMPILE_OPTIONS -fsanitize=address)
endfunction()

pp_add_checks(wide 1024)
set(PP_CHECKS_LIBRARY pocketport-checks-wide)
if(TARGET pocketport-psyq-console)
    pp_add_checks(console 256) # it has only 12 MB
    set_target_properties(pocketport-checks-console PROPERTIES
        POSITION_INDEPENDENT_CODE OFF EXPORT_COMPILE_COMMANDS OFF)
endif()

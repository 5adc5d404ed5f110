# What makes the console layout: 32-bit code, linked so that all of a game lies below 16 MB.

# Sets `found` to whether this toolchain can build it. If so, pocketport-system-console stands for
# the flags and the system's libraries.
function(pp_find_console_toolchain found)
    set(${found} OFF PARENT_SCOPE)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
        return()
    elseif(CMAKE_SIZEOF_VOID_P EQUAL 4)
        set(flags "")
        set(libraries PkgConfig::PP_DESKTOP_LIBRARIES)
    else()
        # The x87's extra precision would make the two layouts compute differently.
        set(flags -m32 -msse2 -mfpmath=sse)
        # The libraries are named in full, so their 32-bit development packages are not needed.
        set(libraries -l:libSDL2-2.0.so.0 -l:libexpat.so.1)
        if(NOT PP_HAS_CONSOLE_TOOLCHAIN) # a failure is not kept, since packages may be added
            try_compile(PP_HAS_CONSOLE_TOOLCHAIN ${CMAKE_CURRENT_BINARY_DIR}
                ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/console/probe.c
                COMPILE_DEFINITIONS ${flags} LINK_OPTIONS -m32 LINK_LIBRARIES ${libraries})
        endif()
        if(NOT PP_HAS_CONSOLE_TOOLCHAIN)
            return()
        endif()
    endif()

    add_library(pocketport-system-console INTERFACE)
    target_compile_options(pocketport-system-console INTERFACE ${flags} -fno-pie)
    target_link_options(pocketport-system-console INTERFACE ${flags} -no-pie)
    target_link_libraries(pocketport-system-console INTERFACE ${libraries})
    set(${found} ON PARENT_SCOPE)
endfunction()

function(pp_finish_console_layout core psyq)
    target_include_directories(${core} SYSTEM PRIVATE ${PP_DESKTOP_LIBRARIES_INCLUDE_DIRS})
    if(CMAKE_LIBRARY_ARCHITECTURE) # where Debian keeps SDL's configuration, which suits both sizes
        target_compile_options(${core} PRIVATE -idirafter/usr/include/${CMAKE_LIBRARY_ARCHITECTURE})
    endif()
    pp_start_console_layout(${core} ${psyq} linux ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/console/layout.ld)
    target_link_options(pocketport-start-console INTERFACE LINKER:-Ttext-segment=0x10000
        -T${CMAKE_CURRENT_FUNCTION_LIST_DIR}/console/layout.ld)
    # The linter and editors read each file once, as the wide layout compiles it.
    set_target_properties(${core} ${psyq} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# Gives a game a stack and a heap of its own. `system` names a file of src/platform/console.
function(pp_start_console_layout core psyq system script)
    target_compile_definitions(${core} PUBLIC PP_LAYOUT_CONSOLE)
    set(start pocketport-start-console)
    set(folder ${Pocketport_SOURCE_DIR}/src/platform/console)
    pp_add_kit_library(${start} ${folder}/malloc.c ${folder}/${system}.c)
    target_link_libraries(${start} PUBLIC ${core})
    target_link_libraries(${psyq} PUBLIC ${start})

    target_link_options(${start} INTERFACE LINKER:--wrap=main,--undefined=main)
    set_property(TARGET ${start} PROPERTY INTERFACE_LINK_DEPENDS ${script})
    foreach(name malloc calloc realloc free)
        target_compile_definitions(${start} INTERFACE
            $<$<COMPILE_LANGUAGE:C>:${name}=pp_console_${name}>)
    endforeach()
    target_compile_options(${start} INTERFACE
        $<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_FUNCTION_LIST_DIR}/console/heap_names.h>)
    set_target_properties(${core} ${psyq} ${start} PROPERTIES
        EXCLUDE_FROM_ALL ON POSITION_INDEPENDENT_CODE OFF)
endfunction()

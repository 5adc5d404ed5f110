# pocketport_embed(TARGET [CONST] [BASE_DIR dir] [HEADER name.h] [NAME symbol] FILES file...)
#
# Puts files into a program. docs/building.md explains the arguments and the names that they get.
function(pocketport_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 EMBED "CONST" "BASE_DIR;HEADER;NAME" "FILES")
    list(LENGTH EMBED_FILES count)
    if(DEFINED EMBED_UNPARSED_ARGUMENTS OR DEFINED EMBED_KEYWORDS_MISSING_VALUES OR count EQUAL 0)
        message(FATAL_ERROR "usage: pocketport_embed(TARGET [CONST] [BASE_DIR dir] "
            "[HEADER name.h] [NAME symbol] FILES file...)")
    elseif(NOT TARGET ${target})
        message(FATAL_ERROR "pocketport_embed: '${target}' is not a target. "
            "Call pocketport_add_game first.")
    elseif(DEFINED EMBED_NAME AND NOT (count EQUAL 1 AND EMBED_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$"))
        message(FATAL_ERROR "pocketport_embed: NAME takes a C identifier, and goes with one file.")
    endif()
    set(base "${EMBED_BASE_DIR}")
    cmake_path(ABSOLUTE_PATH base NORMALIZE)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/pocketport-embedded/${target})
    set(section .data)
    set(const "")
    if(EMBED_CONST)
        set(section .rodata)
        set(const "const ")
    endif()

    set(declarations "")
    foreach(file IN LISTS EMBED_FILES)
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${base} NORMALIZE OUTPUT_VARIABLE path)
        _pp_embed_names("${file}" "${base}" binary short)
        if(DEFINED EMBED_NAME)
            set(short ${EMBED_NAME})
        elseif(NOT DEFINED EMBED_HEADER)
            set(short "")
        endif()
        _pp_embed_claim(${target} "${file}" ${binary}_start ${short})
        _pp_embed_source(${target} ${folder} "${path}" ${section} ${binary} "${short}")
        string(APPEND declarations "extern ${const}unsigned char ${short}[] "
            "__attribute__((aligned(16)));\nextern const unsigned ${short}_size;\n")
    endforeach()

    if(DEFINED EMBED_HEADER)
        _pp_embed_header(${target} ${folder}/include "${EMBED_HEADER}" "${declarations}")
    endif()
endfunction()

# objcopy names a file for its path as that was typed, with `_` for all but letters and digits.
function(_pp_embed_names file base binary_variable short_variable)
    cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${file}" NORMALIZE generated)
    if(generated AND NOT DEFINED EMBED_BASE_DIR)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    elseif(IS_ABSOLUTE "${file}")
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${base})
    endif()
    string(MAKE_C_IDENTIFIER "_binary_${file}" binary)
    cmake_path(GET file FILENAME short)
    string(MAKE_C_IDENTIFIER "${short}" short)
    set(${binary_variable} ${binary} PARENT_SCOPE)
    set(${short_variable} ${short} PARENT_SCOPE)
endfunction()

function(_pp_embed_claim target file)
    foreach(symbol IN LISTS ARGN)
        get_property(owner TARGET ${target} PROPERTY POCKETPORT_EMBEDDED_${symbol})
        if(DEFINED owner)
            message(FATAL_ERROR "pocketport_embed: '${file}' and '${owner}' would both be named "
                "${symbol}. Rename one, or embed it by itself with NAME.")
        endif()
        set_property(TARGET ${target} PROPERTY POCKETPORT_EMBEDDED_${symbol} "${file}")
    endforeach()
endfunction()

# Leaves the file's time alone if it holds this already, so that nothing is compiled again.
function(_pp_embed_write file text)
    file(WRITE ${file}.new "${text}")
    file(COPY_FILE ${file}.new ${file} ONLY_IF_DIFFERENT)
    file(REMOVE ${file}.new)
endfunction()

# The assembler reads the file, which takes no time whatever its size.
function(_pp_embed_source target folder path section binary short)
    # As octal escapes, no letter of a path can mean anything to the compiler or the assembler.
    string(HEX "${path}" hex)
    string(REGEX MATCHALL ".." bytes ${hex})
    set(escaped "")
    foreach(byte IN LISTS bytes)
        math(EXPR digits "1000 + (0x${byte} >> 6) * 100 + (0x${byte} >> 3 & 7) * 10 + (0x${byte} & 7)")
        string(SUBSTRING ${digits} 1 3 digits)
        string(APPEND escaped "\\\\${digits}")
    endforeach()

    set(start ".pushsection ${section}.${binary}")
    set(typed ".type ${binary}_start, %object" ".size ${binary}_start, ${binary}_size")
    set(end .popsection)
    if(WIN32) # its objects have no stack of sections, and their symbols no sizes
        string(REPLACE .rodata .rdata start ".section ${section}")
        set(typed "")
        set(end .text)
    endif()
    set(lines
        ${start} ".balign 16"
        ".globl ${binary}_start, ${binary}_end, ${binary}_size"
        "${binary}_start:" ".incbin \\\"${escaped}\\\"" "${binary}_end:"
        ".set ${binary}_size, ${binary}_end - ${binary}_start" ${typed}
        # Text becomes a string, and a transfer in whole words stays inside.
        ".byte 0" ".balign 4")
    if(NOT short STREQUAL "")
        list(APPEND lines ".globl ${short}, ${short}_size" ".set ${short}, ${binary}_start"
            "${short}_size: .4byte ${binary}_size")
    endif()
    list(APPEND lines ${end})
    list(JOIN lines "\\n\"\n        \"" text)

    string(SHA1 hash ${binary}) # the name itself may be too long for a file's
    string(SUBSTRING ${hash} 0 12 hash)
    set(source ${folder}/file_${hash}.c) # an ESP-IDF linker fragment needs a letter first
    _pp_embed_write(${source} "// Generated by pocketport_embed.\n__asm__(\"${text}\");\n")
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES
        OBJECT_DEPENDS "${path}" COMPILE_OPTIONS -fno-lto)
endfunction()

# Several calls may name one header.
function(_pp_embed_header target folder header declarations)
    string(MAKE_C_IDENTIFIER "POCKETPORT_EMBEDDED_${header}" guard)
    get_property(started TARGET ${target} PROPERTY ${guard}_TEXT SET)
    set_property(TARGET ${target} APPEND_STRING PROPERTY ${guard}_TEXT "${declarations}")
    if(started)
        return()
    endif()
    file(GENERATE OUTPUT "${folder}/${header}" CONTENT "// Generated by pocketport_embed.
#ifndef ${guard}
#define ${guard}

#ifdef __cplusplus
extern \"C\" {
#endif

$<TARGET_PROPERTY:${target},${guard}_TEXT>
#ifdef __cplusplus
}
#endif

#endif
")
    target_include_directories(${target} PRIVATE ${folder})
endfunction()

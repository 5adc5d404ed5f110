# pocketport_add_stage(GAME NAME name [SLOT slot] [ENTRIES symbol...] [PUBLIC symbol...]
#                      [TARGET target] SOURCES file...)
#
# Links an overlay into GAME with its global names private. docs/stages.md explains the arguments.
function(pocketport_add_stage game)
    cmake_parse_arguments(PARSE_ARGV 1 STAGE "" "NAME;SLOT;TARGET" "SOURCES;ENTRIES;PUBLIC")
    if(DEFINED STAGE_UNPARSED_ARGUMENTS OR NOT DEFINED STAGE_NAME OR NOT DEFINED STAGE_SOURCES)
        message(FATAL_ERROR "usage: pocketport_add_stage(GAME NAME name [SLOT slot] "
            "[ENTRIES symbol...] [PUBLIC symbol...] [TARGET target] SOURCES file...)")
    endif()
    if(NOT TARGET ${game})
        message(FATAL_ERROR "pocketport_add_stage: '${game}' is not a target. "
            "Call pocketport_add_game first.")
    endif()
    if(NOT DEFINED STAGE_SLOT)
        set(STAGE_SLOT stage)
    endif()
    if(NOT DEFINED STAGE_TARGET)
        set(STAGE_TARGET ${game}-${STAGE_NAME})
    endif()
    _pp_require_words("^[A-Za-z0-9_][A-Za-z0-9_.-]*$" "a name of letters, digits, '_', '.' and '-'"
        "${STAGE_NAME}" "${STAGE_SLOT}")
    _pp_require_words("^[A-Za-z_][A-Za-z0-9_]*$" "a C identifier" ${STAGE_ENTRIES} ${STAGE_PUBLIC})

    string(MAKE_C_IDENTIFIER "pp_stage_${STAGE_NAME}" id)
    get_property(taken TARGET ${game} PROPERTY POCKETPORT_STAGES)
    if(id IN_LIST taken)
        message(FATAL_ERROR "pocketport_add_stage: ${game} already has a stage named "
            "'${STAGE_NAME}', or one whose name differs only in '_', '.' and '-'.")
    endif()
    set_property(TARGET ${game} APPEND PROPERTY POCKETPORT_STAGES ${id})

    add_library(${STAGE_TARGET} OBJECT EXCLUDE_FROM_ALL ${STAGE_SOURCES})
    _pp_compile_like(${STAGE_TARGET} ${game})

    if(WIN32) # or GCC reaches other files' variables through pointers that all stages would share
        target_compile_options(${STAGE_TARGET} PRIVATE -mcmodel=small)
    endif()

    # The partial link must be for the same processor as the objects.
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
    list(FILTER flags INCLUDE REGEX "^(-m|-B|--target=)")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
        list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET})
    endif()
    list(APPEND flags "$<FILTER:$<TARGET_PROPERTY:${STAGE_TARGET},COMPILE_OPTIONS>,INCLUDE,^-m>")
    # Only the checking build defines this.
    set(spacing "$<FILTER:$<TARGET_PROPERTY:${game},COMPILE_DEFINITIONS>,INCLUDE,^PP_TABLE_SPACING=>")

    set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stage)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/stages/${game}/${STAGE_NAME})
    get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(several_configurations)
        string(APPEND folder /$<CONFIG>)
    endif()
    set(table ${game}-${STAGE_NAME}-table)
    set(outputs ${folder}/stage.o ${folder}/table.c)
    set(slot_array "")
    set(command "")
    cmake_path(GET CMAKE_C_COMPILER FILENAME compiler) # ESP-IDF names no processor
    if("${CMAKE_SYSTEM_PROCESSOR} ${compiler}" MATCHES "xtensa|lx7")
        _pp_find_command(command)
        _pp_join_slot(${game} ${STAGE_SLOT} ${id} ${folder}/memory.h ${table} slot_array)
        list(APPEND outputs ${folder}/memory.h)
    endif()

    file(GENERATE OUTPUT ${folder}/settings.cmake CONTENT "
set(name ${STAGE_NAME})
set(slot ${STAGE_SLOT})
set(slot_array ${slot_array})
set(pocketport [[${command}]])
set(id ${id})
set(entries ${STAGE_ENTRIES})
set(public ${STAGE_PUBLIC})
set(spacing ${spacing})
set(windows ${WIN32})
set(processor [[${CMAKE_SYSTEM_PROCESSOR}]])
set(objects [[$<TARGET_OBJECTS:${STAGE_TARGET}>]])
set(compiler [[${CMAKE_C_COMPILER};${flags}]])
set(nm [[${CMAKE_NM}]])
set(objcopy [[${CMAKE_OBJCOPY}]])
" CONDITION $<COMPILE_LANGUAGE:C>)
    add_custom_command(OUTPUT ${outputs}
        COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -P ${templates}/Link.cmake
        DEPENDS ${STAGE_TARGET} $<TARGET_OBJECTS:${STAGE_TARGET}> ${folder}/settings.cmake
            ${templates}/Link.cmake ${templates}/table.c.in
        COMMENT "Linking stage ${STAGE_NAME} of ${game}"
        VERBATIM)

    # A target of this directory owns the command, so the game may be in another.
    add_library(${table} OBJECT EXCLUDE_FROM_ALL ${folder}/table.c)
    _pp_compile_like(${table} ${game})
    add_dependencies(${game} ${table})
    target_sources(${game} PRIVATE $<TARGET_OBJECTS:${table}> ${folder}/stage.o)
endfunction()

# Sets `variable` to the pocketport command that runs on the machine that builds.
function(_pp_find_command variable)
    find_program(POCKETPORT_COMMAND pocketport NO_CMAKE_FIND_ROOT_PATH
        HINTS ${Pocketport_SOURCE_DIR}/build/bin ${Pocketport_SOURCE_DIR}/../../bin)
    if(NOT POCKETPORT_COMMAND)
        message(FATAL_ERROR "pocketport_add_stage: a stage for the ESP32-S3 needs the pocketport "
            "command. Put it on the PATH, or give -DPOCKETPORT_COMMAND=FILE.")
    endif()
    set(${variable} ${POCKETPORT_COMMAND} PARENT_SCOPE)
endfunction()

# A slot's RAM is one variable, a union of what its stages need. Sets `variable` to its name.
function(_pp_join_slot game slot id header table variable)
    string(MAKE_C_IDENTIFIER "pp_slot_${slot}" array)
    set(target ${game}-${array})
    if(NOT TARGET ${target})
        set(source ${CMAKE_CURRENT_BINARY_DIR}/slots/${game}/${array}.c)
        file(GENERATE OUTPUT ${source} CONTENT "// Generated by pocketport_add_stage.
$<TARGET_PROPERTY:${target},PP_INCLUDES>
union {\n$<TARGET_PROPERTY:${target},PP_MEMBERS>} ${array};\n")
        add_library(${target} OBJECT EXCLUDE_FROM_ALL ${source})
        _pp_compile_like(${target} ${game})
        target_compile_options(${target} PRIVATE -fdata-sections -fno-common)
        set_property(TARGET ${target} PROPERTY PP_SLOT ${slot})
        target_sources(${game} PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
    get_property(first TARGET ${target} PROPERTY PP_SLOT)
    if(NOT first STREQUAL slot)
        message(FATAL_ERROR "pocketport_add_stage: the slots '${first}' and '${slot}' differ only "
            "in '_', '.' and '-'. Rename one.")
    endif()
    set_property(TARGET ${target} APPEND_STRING PROPERTY PP_INCLUDES "#include \"${header}\"\n")
    set_property(TARGET ${target} APPEND_STRING PROPERTY PP_MEMBERS "    ${id}_memory ${id};\n")
    add_dependencies(${target} ${table})
    set(${variable} ${array} PARENT_SCOPE)
endfunction()

function(_pp_require_words pattern kind)
    foreach(word IN LISTS ARGN)
        if(NOT word MATCHES "${pattern}")
            message(FATAL_ERROR "pocketport_add_stage: '${word}' is not ${kind}.")
        endif()
    endforeach()
endfunction()

# Gives `target` the game's compiler settings, those that it gets later or from libraries included.
function(_pp_compile_like target game)
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FEATURES)
        set_property(TARGET ${target} APPEND PROPERTY ${property}
            $<TARGET_PROPERTY:${game},${property}>)
    endforeach()
    foreach(property C_STANDARD C_STANDARD_REQUIRED C_EXTENSIONS POSITION_INDEPENDENT_CODE)
        get_property(value TARGET ${game} PROPERTY ${property})
        set_property(TARGET ${target} PROPERTY ${property} ${value})
    endforeach()
    # objcopy cannot hide the names inside link-time bytecode.
    set_property(TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_options(${target} PRIVATE -fno-lto)
endfunction()

# Usage: cmake -Dfolder=DIR -P Link.cmake
# Makes DIR/stage.o, one object whose own names are all local, and DIR/table.c, which describes it.
# Where stages share their RAM it also makes DIR/memory.h, for the file that defines the slot.
cmake_minimum_required(VERSION 3.24)
include(${folder}/settings.cmake)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${folder}
        OUTPUT_VARIABLE output RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "Stage '${name}' could not be linked: ${ARGV0} failed (${status}).")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

list(TRANSFORM objects REPLACE "([\\\\\"' \t])" "\\\\\\1")
list(JOIN objects "\n" objects)
file(WRITE ${folder}/objects.txt "${objects}\n")

# The names that C can spell, less the compiler's own.
run(${nm} --extern-only --defined-only --format=posix @objects.txt)
string(REGEX MATCHALL "\n[A-Za-z_][A-Za-z0-9_]* [A-Z] " defined "\n${output}")
list(TRANSFORM defined REPLACE "^\n([^ ]+) .*" "\\1")
list(FILTER defined EXCLUDE REGEX "^_+(odr_)?asan_")

# psyz's two entries are always offered, and a module may lack either.
set(module_entries Psyz_ModuleStart Psyz_ModuleStop)
foreach(symbol IN LISTS entries public)
    if(NOT symbol IN_LIST defined AND NOT symbol IN_LIST module_entries)
        message(FATAL_ERROR "Stage '${name}' has no global '${symbol}', which pocketport_add_stage "
            "lists. Is it static, misspelt, or in a file that SOURCES lacks?")
    endif()
endforeach()
if(entries)
    list(JOIN entries "|" wanted)
    list(JOIN module_entries "|" always)
    list(FILTER defined INCLUDE REGEX "^(${wanted}|${always})$")
endif()
list(REMOVE_DUPLICATES defined)

set(kept ${public})
set(declarations "")
set(entry_rows "")
set(aliases "")
foreach(symbol IN LISTS defined)
    list(LENGTH kept number)
    set(alias ${id}_entry${number})
    list(APPEND kept ${alias})
    string(APPEND aliases "${alias} = \"${symbol}\";\n")
    string(APPEND declarations "extern char ${alias}[];\n")
    string(APPEND entry_rows "    {\"${symbol}\", ${alias}},\n")
endforeach()

# The checking build protects a stage that is not loaded, so each part gets whole pages. It also
# leaves a gap after each variable.
string(REGEX MATCH "[0-9]+" spacing "${spacing}")
set(spread "")
if(spacing)
    set(spread "SUBALIGN(${spacing})")
endif()
if(NOT spacing)
    set(alignment 4)
elseif(processor MATCHES "^(x86_64|i.86)$")
    set(alignment 4096)
else()
    set(alignment 65536)
endif()

set(sections "")
set(part_rows "")
# Gathers input sections between two symbols. `kind` tells the final link where they belong.
macro(gather part kind inputs)
    set(start ${id}_${part}_start)
    set(end ${id}_${part}_end)
    list(APPEND kept ${start} ${end})
    set(section ${kind}.${id})
    if(windows) # its final link knows no other names
        set(section ${kind})
    endif()
    string(APPEND sections "  ${section} 0 : ALIGN(${alignment}) ${ARGN} {\n"
        "    ${start} = .; *(${inputs}) . = ALIGN(${alignment}); ${end} = .;\n  }\n")
    string(APPEND declarations "extern char ${start}[], ${end}[];\n")
    string(APPEND part_rows "    .parts[PP_STAGE_${part}] = {${start}, ${end}},\n")
endmacro()

if(spacing)
    gather(CODE .text ".text .text.*")
    gather(LITERALS .rodata.literals ".rodata .rodata*.str[0-9].* .rodata*.cst[0-9]*")
    gather(CONSTANTS .rodata ".rodata.*" ${spread})
    gather(RELOCATED .data.rel.ro ".data.rel.ro .data.rel.ro.*" ${spread})
    # The sanitizers read their records of a stage whether it is loaded or not.
    string(APPEND sections "  .data 0 : { *(.data*..L* .data*.__unnamed_*) }\n")
else()
    string(APPEND sections "  .data.rel.ro 0 : { *(.data.rel.ro .data.rel.ro.*) }\n")
endif()
set(data .data)
set(slot_option "")
if(slot_array)
    # These are the names that `pocketport stage` looks for.
    set(data .rodata.pp_first_values)
    set(slot_option -Wl,--undefined=${slot_array})
    list(APPEND kept ${id}_first_values)
    string(APPEND aliases "${id}_first_values = ${id}_DATA_start;\n\"in:${slot}\" = 0;\n")
    string(APPEND declarations "extern char ${id}_first_values[];\n")
    string(APPEND part_rows "    .first_values = ${id}_first_values,\n")
endif()
gather(DATA ${data} ".data .data.* .data$* .sdata .sdata.*" ${spread})
gather(ZEROED .bss ".bss .bss.* .sbss .sbss.* .scommon COMMON" ${spread})
set(format "")
if(windows)
    set(format "OUTPUT_FORMAT(pe-x86-64)\n")
endif()
file(WRITE ${folder}/stage.ld "${format}SECTIONS {\n${sections}}\n${aliases}")

# -d gives common symbols their memory now. Groups are dissolved, or the final link would drop one
# as a duplicate and leave its local name dangling.
list(REMOVE_ITEM compiler "")
run(${compiler} -r -nostdlib -Wl,-d,--force-group-allocation,--build-id=none -T stage.ld
    ${slot_option} @objects.txt -o whole.o)
list(JOIN kept "\n" kept)
file(WRITE ${folder}/global.txt "${kept}\n")
# Gathered constants must not be mergeable, or the final link would take them out of the stage.
set(plain alloc,load,readonly,data,contents)
run(${objcopy} --keep-global-symbols=global.txt --set-section-flags .rodata.${id}=${plain}
    --set-section-flags .rodata.literals.${id}=${plain} whole.o)
if(slot_array)
    run(${pocketport} stage -- whole.o ${name} ${id} ${slot_array})
    file(WRITE ${folder}/memory.h "// Generated by pocketport_add_stage.\n${output}")
endif()
file(RENAME ${folder}/whole.o ${folder}/stage.o)

file(READ ${CMAKE_CURRENT_LIST_DIR}/table.c.in table)
string(CONFIGURE "${table}" table @ONLY)
file(WRITE ${folder}/table.c "${table}")

# The kit for the simulated board, in both layouts.

set(board_folder ${CMAKE_CURRENT_LIST_DIR})
list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/platform/(desktop|run)/")

# Writes a piece of linker script that takes some sections of the kit's files in some folders.
function(pp_write_board_hook name sections)
    pp_sources(files ${ARGN})
    list(FILTER files EXCLUDE REGEX "/(reference|avx2|sse4|neon|kernel_avx2)\\.c$")
    list(TRANSFORM files REPLACE "^.*/(.*)$" "*libpocketport-core-*.a:\\1.*(${sections})\n")
    list(JOIN files "" text)
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/board/${name} CONTENT "${text}")
endfunction()
pp_write_board_hook(kit_iram.ld ".literal .literal.* .text .text.*" psx/gpu)
pp_write_board_hook(kit_sram.ld ".rodata .rodata.*" psx/gpu psx/spu)
list(JOIN PP_SDK_IN_PSRAM " .bss." variables)
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/board/kit_psram.ld
    CONTENT "*libpocketport-psyq-*.a:*(.bss.${variables})\n")

# Stages, and a game's own rules for its assets, run the desktop's command.
find_program(POCKETPORT_COMMAND pocketport HINTS ${Pocketport_SOURCE_DIR}/build/bin)
if(POCKETPORT_COMMAND AND NOT TARGET pocketport)
    add_executable(pocketport IMPORTED GLOBAL)
    set_property(TARGET pocketport PROPERTY IMPORTED_LOCATION ${POCKETPORT_COMMAND})
endif()

add_library(pocketport-board INTERFACE)
target_link_options(pocketport-board INTERFACE -nostdlib -T${board_folder}/board.ld
    LINKER:--gc-sections,--no-warn-rwx-segments,--undefined=pp_guest_reset)
# These come after any folder of a game's own hooks.
target_link_directories(pocketport-board INTERFACE ${board_folder}/hooks
    ${CMAKE_CURRENT_BINARY_DIR}/board ${POCKETPORT_LX7}/lib
    ${POCKETPORT_LX7}/usr/lib/xtensa-lx106-elf/lib/release)
target_link_libraries(pocketport-board INTERFACE
    -Wl,--start-group -larithmetic -lc -lgcc -Wl,--end-group)
set_property(TARGET pocketport-board PROPERTY INTERFACE_LINK_DEPENDS ${board_folder}/board.ld)

foreach(layout wide console)
    pp_add_kit(${layout} pocketport-board)
    set_target_properties(pocketport-core-${layout} pocketport-psyq-${layout} PROPERTIES
        EXCLUDE_FROM_ALL ON)
    # uint32_t is `long` here. The first pass of scheduling costs more in spills than it saves.
    target_compile_options(pocketport-core-${layout} PRIVATE -Wno-format -fno-schedule-insns)
    target_compile_options(pocketport-psyq-${layout} PRIVATE -Wno-format -fno-schedule-insns)
endforeach()
target_compile_definitions(pocketport-core-console PUBLIC PP_LAYOUT_CONSOLE)

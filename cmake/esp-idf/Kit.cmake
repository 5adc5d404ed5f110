# The kit under ESP-IDF, in both layouts. The vendor layer is apart, in the component.

list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/platform/(bare|desktop|run|sim)/")

foreach(layout wide console)
    pp_add_kit(${layout} "m;$<LINK_ONLY:idf::newlib>")
    foreach(library pocketport-core-${layout} pocketport-psyq-${layout})
        # uint32_t is `long` here. The first pass of scheduling costs more in spills than it saves.
        target_compile_options(${library} PRIVATE -Wno-format -fno-schedule-insns)
        # For the headers that the compiler's C library lacks.
        target_compile_options(${library} PRIVATE -idirafter$ENV{IDF_PATH}/components/newlib/platform_include)
    endforeach()
    # ldgen cannot name these variables, as their files have namesakes.
    list(TRANSFORM PP_SDK_IN_PSRAM REPLACE ".+" "--rename-section=.bss.\\0=.ext_ram.bss.\\0"
        OUTPUT_VARIABLE moves)
    add_custom_command(TARGET pocketport-psyq-${layout} POST_BUILD
        COMMAND ${CMAKE_OBJCOPY} ${moves} $<TARGET_FILE:pocketport-psyq-${layout}>
        VERBATIM)
endforeach()
target_compile_definitions(pocketport-core-console PUBLIC PP_LAYOUT_CONSOLE)

# A game is an archive, and the firmware links one of them.
function(pp_add_firmware_game name layout)
    add_library(${name} STATIC ${ARGN})
    set_property(TARGET ${name} PROPERTY PP_LAYOUT ${layout})
    get_property(chosen GLOBAL PROPERTY PP_FIRMWARE_GAME)
    if(NOT chosen AND (POCKETPORT_GAME STREQUAL "" OR POCKETPORT_GAME STREQUAL name))
        set_property(GLOBAL PROPERTY PP_FIRMWARE_GAME ${name})
        set_property(TARGET ${name} PROPERTY OUTPUT_NAME main) # as `pocketport budget` expects
    endif()
endfunction()

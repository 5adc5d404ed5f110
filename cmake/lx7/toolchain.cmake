# Builds for the simulated ESP32-S3: cmake --toolchain THIS_FILE. It fetches the tools if need be.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR xtensa)
set(POCKETPORT_SIMULATED_BOARD ON)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES POCKETPORT_LX7)
execute_process(COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/set-up.sh ${POCKETPORT_LX7}
    OUTPUT_VARIABLE pp_lx7 OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(POCKETPORT_LX7 ${pp_lx7} CACHE PATH "The folder of the LX7 tools")

set(CMAKE_C_COMPILER ${pp_lx7}/bin/lx7-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES
    ${CMAKE_CURRENT_LIST_DIR}/../../src/platform/bare/include ${pp_lx7}/usr/lib/xtensa-lx106-elf/include)
# The reports name things by their debugging information, and placement moves them by section.
set(CMAKE_C_FLAGS_INIT "-g -mlongcalls -mtext-section-literals -ffp-contract=off \
-ffunction-sections -fdata-sections -fno-common")

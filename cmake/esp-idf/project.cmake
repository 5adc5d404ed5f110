# Makes an ESP-IDF project of the port in the folder above. Include it in place of ESP-IDF's
# project.cmake, or ask find_package for the component `esp-idf`. See docs/firmware.md.

if(NOT EXISTS "$ENV{IDF_PATH}/tools/cmake/project.cmake")
    message(FATAL_ERROR "This folder is built by ESP-IDF 5.5: run its export script, then idf.py.")
endif()

set(POCKETPORT_BOARD xiao CACHE STRING "The board; `pocketport board` lists them")
set(POCKETPORT_GAME "" CACHE STRING "The game to build, if not the port's first")
set(POCKETPORT_DATA "" CACHE STRING "A folder of more files for the board's data, from the port's")
cmake_path(GET CMAKE_SOURCE_DIR PARENT_PATH PP_PORT)

if(NOT DEFINED Pocketport_SOURCE_DIR)
    file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../.. Pocketport_SOURCE_DIR)
    find_path(PP_INCLUDE_DIR pocketport/pocketport.h REQUIRED NO_DEFAULT_PATH
        PATHS ${Pocketport_SOURCE_DIR}/include ${Pocketport_SOURCE_DIR}/../../include)
endif()
if(TARGET pocketport)
    get_target_property(POCKETPORT_COMMAND pocketport LOCATION)
else()
    find_program(POCKETPORT_COMMAND pocketport REQUIRED HINTS ${Pocketport_SOURCE_DIR}/build/bin)
    add_executable(pocketport IMPORTED)
    set_property(TARGET pocketport PROPERTY IMPORTED_LOCATION ${POCKETPORT_COMMAND})
endif()

string(TOLOWER "${POCKETPORT_BOARD}" PP_BOARD)
foreach(part sdkconfig partitions)
    execute_process(COMMAND ${POCKETPORT_COMMAND} board --${part} -- "${PP_BOARD}"
        OUTPUT_VARIABLE PP_BOARD_${part} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(pp_partitions ${CMAKE_BINARY_DIR}/partitions.csv)
file(CONFIGURE OUTPUT ${pp_partitions} CONTENT "${PP_BOARD_partitions}")
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/board.defaults
    CONTENT "${PP_BOARD_sdkconfig}CONFIG_PARTITION_TABLE_CUSTOM_FILENAME=\"${pp_partitions}\"\n")

# An sdkconfig that exists overrides the defaults, so each board has its own.
set(SDKCONFIG ${CMAKE_BINARY_DIR}/sdkconfig.${PP_BOARD})
set(SDKCONFIG_DEFAULTS ${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults ${CMAKE_BINARY_DIR}/board.defaults)
if(EXISTS ${CMAKE_SOURCE_DIR}/sdkconfig.defaults)
    list(APPEND SDKCONFIG_DEFAULTS ${CMAKE_SOURCE_DIR}/sdkconfig.defaults)
endif()

set(IDF_TARGET esp32s3)
list(APPEND EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR}/pocketport)
list(APPEND COMPONENTS pocketport esptool_py)
# A type with no flags of its own, so that a port does not choose one for its folder alone.
set(CMAKE_BUILD_TYPE Firmware)
set(CMAKE_LINK_LIBRARY_USING_pp_whole LINKER:--whole-archive <LINK_ITEM> LINKER:--no-whole-archive)
set(CMAKE_LINK_LIBRARY_USING_pp_whole_SUPPORTED ON)

# Once ESP-IDF has made its targets.
function(_pp_finish_firmware)
    idf_build_get_property(elf EXECUTABLE)
    get_property(game GLOBAL PROPERTY PP_FIRMWARE_GAME)
    # Nothing names a stage's table, which announces itself.
    set_property(TARGET ${elf} PROPERTY LINK_LIBRARY_OVERRIDE_${game} pp_whole)

    set(merged ${CMAKE_PROJECT_NAME}-${PP_BOARD}.bin)
    idf_build_get_property(python PYTHON)
    add_custom_target(merged ALL
        COMMAND ${python} -m esptool --chip esp32s3 merge_bin -o ${merged} @flash_args
        COMMENT "Merging all that is flashed into ${merged}" VERBATIM)
    add_dependencies(merged app bootloader partition_table_bin)
    if(TARGET fatfs_storage_bin)
        add_dependencies(merged fatfs_storage_bin)
    endif()
endfunction()
cmake_language(DEFER CALL _pp_finish_firmware)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)

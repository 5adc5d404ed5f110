# The component: the vendor layer, over the port's game and the kit's libraries.

set(requirements esp_adc esp_app_format esp_driver_gpio esp_driver_i2s esp_driver_spi
    esp_driver_usb_serial_jtag esp_psram esp_timer fatfs vfs)
if(CMAKE_BUILD_EARLY_EXPANSION)
    idf_component_register(PRIV_REQUIRES ${requirements})
    return()
endif()

# Ahead of the component, so that the game gets none of ESP-IDF's warnings, headers and macros.
add_subdirectory(../game game)
get_property(game GLOBAL PROPERTY PP_FIRMWARE_GAME)
if(NOT game)
    message(FATAL_ERROR "${PP_PORT}/CMakeLists.txt does not call "
        "pocketport_add_game(${POCKETPORT_GAME}).")
endif()
get_target_property(layout ${game} PP_LAYOUT)
get_property(placement TARGET ${game} PROPERTY PP_PLACEMENT)
get_property(has_disc TARGET ${game} PROPERTY PP_DISC_NAMES SET)

# The rasterizer runs from SRAM, and its tables and the mixer's lie there.
pp_sources(gpu psx/gpu)
pp_sources(spu psx/spu)
list(TRANSFORM gpu REPLACE "^.*/(.*)\\.c$" "    \\1 (noflash)\n")
list(TRANSFORM spu REPLACE "^.*/(.*)\\.c$" "    \\1 (noflash_data)\n")
list(FILTER gpu EXCLUDE REGEX " (reference|avx2|sse4|neon) ")
string(CONCAT entries ${gpu} ${spu})
set(fragment ${CMAKE_CURRENT_BINARY_DIR}/kit.lf)
file(CONFIGURE OUTPUT ${fragment} CONTENT
    "[mapping:pocketport_kit]\narchive: libpocketport-core-${layout}.a\nentries:\n${entries}")

pp_sources(sources platform/esp32s3)
idf_component_register(SRCS ${sources} WHOLE_ARCHIVE PRIV_REQUIRES ${requirements}
    PRIV_INCLUDE_DIRS ${Pocketport_SOURCE_DIR}/src ${PP_INCLUDE_DIR}
    LDFRAGMENTS ${fragment} ${placement})
target_link_libraries(${COMPONENT_LIB} PRIVATE $<LINK_ONLY:${game}>)
target_link_options(${COMPONENT_LIB} INTERFACE LINKER:--wrap=rename)
if(layout STREQUAL "console")
    target_linker_script(${COMPONENT_LIB} INTERFACE console.ld)
endif()

# build/data is what belongs on the card, or is flashed on a board whose data is in flash.
set(data ${CMAKE_BINARY_DIR}/data)
set(copies "")
if(has_disc)
    list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_directory
        $<TARGET_FILE:${game}>.disc ${data}/${game}.disc)
endif()
if(POCKETPORT_DATA)
    cmake_path(ABSOLUTE_PATH POCKETPORT_DATA BASE_DIRECTORY ${PP_PORT} OUTPUT_VARIABLE more)
    if(NOT IS_DIRECTORY ${more})
        message(FATAL_ERROR "POCKETPORT_DATA: ${more} is not a folder.")
    endif()
    list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_directory ${more} ${data})
endif()
if(copies)
    add_custom_target(data ALL COMMAND ${CMAKE_COMMAND} -E rm -rf ${data} ${copies} VERBATIM)
    add_dependencies(data ${game})
    if(PP_BOARD_partitions MATCHES "storage,")
        fatfs_create_rawflash_image(storage ${data} FLASH_IN_PROJECT)
        add_dependencies(fatfs_storage_bin data)
    endif()
endif()
target_compile_definitions(${COMPONENT_LIB} PRIVATE
    PP_BOARD_NAME="${PP_BOARD}" PP_GAME_NAME="${game}" PP_HAS_DATA=$<TARGET_EXISTS:data>)

# The libraries that a game links, once for each source layout:
#   pocketport-core-LAYOUT   base, formats, the chips and the platform
#   pocketport-psyq-LAYOUT   Sony's libraries over them
# The installed package includes this too, for whatever it has not got ready built.

pp_sources(PP_CORE_SOURCES base formats psx handheld platform)
list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/(formats/(tools|pc|pack)|platform/(3ds|arm11|console|esp32s3|linux|opengl|pica|qemu|windows))/")
pp_sources(PP_PSYQ_SOURCES psyq)
list(FILTER PP_PSYQ_SOURCES EXCLUDE REGEX "/src/psyq/check/[^/]*$")
# The SDK's zeroed variables that an ESP32-S3 keeps in PSRAM.
set(PP_SDK_IN_PSRAM vram ram batches bay dump handles heap)

function(pp_add_kit_library name)
    add_library(${name} STATIC ${ARGN})
    if(NOT PP_OWN_TREE)
        # A game's folders are full of headers named as the C library's are.
        set_property(TARGET ${name} PROPERTY INCLUDE_DIRECTORIES "")
        set_property(TARGET ${name} PROPERTY EXCLUDE_FROM_ALL ON)
        # A game that is being debugged still needs its frames drawn in time.
        target_compile_options(${name} BEFORE PRIVATE $<$<OR:$<CONFIG:>,$<CONFIG:Debug>>:-O2>)
    endif()
    pp_internal(${name})
endfunction()

function(pp_add_kit layout system)
    set(core pocketport-core-${layout})
    pp_add_kit_library(${core} ${PP_CORE_SOURCES})
    target_compile_options(${core} PUBLIC ${PP_SANITIZE_FLAGS})
    target_link_options(${core} PUBLIC ${PP_SANITIZE_FLAGS})
    target_link_libraries(${core} PUBLIC ${system})

    set(psyq pocketport-psyq-${layout})
    pp_add_kit_library(${psyq} ${PP_PSYQ_SOURCES})
    target_include_directories(${psyq} PUBLIC
        $<BUILD_INTERFACE:${PP_INCLUDE_DIR}> $<BUILD_INTERFACE:${PP_INCLUDE_DIR}/psyq>)
    # Games lay one struct over another and read packets as words, and so must the SDK.
    target_compile_options(${psyq} PUBLIC -fno-strict-aliasing)
    # Games call these with the host's header or none, and need the console's numbers.
    # C++'s <cstdlib> undefines the two names, so there only <rand.h> or <stdlib.h> can rename them.
    target_compile_definitions(${psyq} INTERFACE
        $<$<COMPILE_LANGUAGE:C>:rand=pp_rand> $<$<COMPILE_LANGUAGE:C>:srand=pp_srand>)
    target_link_libraries(${psyq} PUBLIC ${core})
endfunction()

# The scene engine. The arguments after `libraries` are the folders of its renderer.
function(pp_add_engine libraries)
    pp_sources(sources scene formats/pack platform/pica ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/src/(scene/mains/explorer|formats/pack/writer)\\.c$")
    pp_add_kit_library(pocketport-scene ${sources})
    target_include_directories(pocketport-scene INTERFACE ${PP_INCLUDE_DIR})
    target_link_libraries(pocketport-scene PUBLIC pocketport-core-wide ${libraries})
endfunction()

# In a build for another machine, a game's own rules for its assets run this machine's command.
function(pp_import_command)
    find_program(POCKETPORT_COMMAND pocketport NO_CMAKE_FIND_ROOT_PATH
        HINTS ${Pocketport_SOURCE_DIR}/build/bin ${Pocketport_SOURCE_DIR}/../../bin)
    if(POCKETPORT_COMMAND AND NOT TARGET pocketport)
        add_executable(pocketport IMPORTED GLOBAL)
        set_property(TARGET pocketport PROPERTY IMPORTED_LOCATION ${POCKETPORT_COMMAND})
    endif()
endfunction()

if(POCKETPORT_SIMULATED_BOARD)
    include(${CMAKE_CURRENT_LIST_DIR}/lx7/Board.cmake)
    return()
elseif(ESP_PLATFORM)
    include(${CMAKE_CURRENT_LIST_DIR}/esp-idf/Kit.cmake)
    return()
elseif(PP_ARM11)
    include(${CMAKE_CURRENT_LIST_DIR}/3ds/Kit.cmake)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(PP_DESKTOP_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL sdl2 expat)
list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/platform/(sim|bare)/")
# Packing a primitive's fields into vectors makes the loads that follow wait.
pp_sources(gpu psx/gpu)
set_source_files_properties(${gpu} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Kit.cmake)
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/ConsoleLayout.cmake)
pp_sources(own platform/linux)
list(APPEND PP_CORE_SOURCES ${own})

if(NOT TARGET pocketport-psyq-wide)
    pp_add_kit(wide "Threads::Threads;m;PkgConfig::PP_DESKTOP_LIBRARIES")
endif()

# It is compiled only if a game links it.
pp_find_console_toolchain(PP_CAN_BUILD_CONSOLE)
if(PP_CAN_BUILD_CONSOLE)
    pp_add_kit(console "Threads::Threads;m;pocketport-system-console")
    pp_finish_console_layout(pocketport-core-console pocketport-psyq-console)
endif()

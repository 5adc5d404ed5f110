# The libraries that a game links, once for each source layout:
#   pocketport-core-LAYOUT   base, formats, the chips and the platform
#   pocketport-psyq-LAYOUT   Sony's libraries over them

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(PP_DESKTOP_LIBRARIES REQUIRED IMPORTED_TARGET sdl2 expat)

pp_sources(PP_CORE_SOURCES base formats psx platform)
list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/formats/tools/")
pp_sources(PP_PSYQ_SOURCES psyq)

function(pp_add_kit layout)
    set(core pocketport-core-${layout})
    add_library(${core} STATIC ${PP_CORE_SOURCES})
    pp_internal(${core})
    target_compile_options(${core} PUBLIC ${PP_SANITIZE_FLAGS})
    target_link_options(${core} PUBLIC ${PP_SANITIZE_FLAGS})
    target_link_libraries(${core} PUBLIC Threads::Threads m PkgConfig::PP_DESKTOP_LIBRARIES)

    set(psyq pocketport-psyq-${layout})
    add_library(${psyq} STATIC ${PP_PSYQ_SOURCES})
    pp_internal(${psyq})
    target_include_directories(${psyq} PUBLIC
        $<BUILD_INTERFACE:${Pocketport_SOURCE_DIR}/include>
        $<BUILD_INTERFACE:${Pocketport_SOURCE_DIR}/include/psyq>)
    # Games lay one struct over another and read packets as words, and so must the SDK.
    target_compile_options(${psyq} PUBLIC -fno-strict-aliasing)
    target_link_libraries(${psyq} PUBLIC ${core})
endfunction()

pp_add_kit(wide)

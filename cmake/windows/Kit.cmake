# The kit for Windows, by MinGW: the wide layout, with no checking build and no scene engine.

pp_sources(own platform/windows)
list(APPEND PP_CORE_SOURCES ${own} ${Pocketport_SOURCE_DIR}/src/platform/bare/folders.c)
pp_add_kit(wide "Threads::Threads;PkgConfig::PP_DESKTOP_LIBRARIES")

# GCC spills AVX vectors to a stack that Windows aligns to only 16 bytes.
target_compile_options(pocketport-core-wide PRIVATE -Wa,-muse-unaligned-vector-move)
# A game is one file, with as much stack as it has on Linux.
target_link_options(pocketport-core-wide INTERFACE -static LINKER:--stack,8388608)

# The manifest makes the C library's paths and arguments UTF-8.
set(manifest ${CMAKE_CURRENT_BINARY_DIR}/pocketport-manifest.o)
execute_process(COMMAND ${CMAKE_RC_COMPILER} manifest.rc ${manifest}
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} COMMAND_ERROR_IS_FATAL ANY)
target_link_options(pocketport-core-wide INTERFACE ${manifest})

pp_import_command()

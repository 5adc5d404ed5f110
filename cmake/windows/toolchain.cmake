# Builds for 64-bit Windows with Debian's MinGW: cmake --toolchain THIS_FILE. It makes the libraries
# if need be.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

execute_process(COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/set-up.sh
    OUTPUT_VARIABLE pp_libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(ENV{PKG_CONFIG_LIBDIR} "${pp_libraries}")
set(ENV{PKG_CONFIG_PATH} "")

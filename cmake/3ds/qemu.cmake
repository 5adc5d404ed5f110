# Builds a 3DS's code, less what needs a 3DS, for qemu-arm: cmake --toolchain THIS_FILE.
# It takes Debian's gcc-arm-none-eabi and libnewlib-arm-none-eabi.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR armv6k)
set(POCKETPORT_ARM11_UNDER_QEMU ON)

set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/../../src/platform/bare/include)
# devkitARM's own.
set(CMAKE_C_FLAGS_INIT "-march=armv6k -mtune=mpcore -marm -mfloat-abi=hard -mfpu=vfp -mtp=soft \
-mword-relocations -ffunction-sections")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")

// A 3DS's processor and C library with no 3DS, as a Linux program for qemu-arm. The tests run the
// kit there. It has no screen, so every run is headless.
#ifndef PP_PLATFORM_QEMU_QEMU_H
#define PP_PLATFORM_QEMU_QEMU_H

#include <stddef.h>
#include <stdint.h>

// A call of Linux. A failure sets errno, and gives -1.
int pp_qemu_call(int number, uintptr_t first, uintptr_t second, uintptr_t third);
// Zeroed memory at that address, or NULL.
void *pp_qemu_map(uintptr_t address, size_t size);

// A call that does nothing, at which a plug-in can note how many instructions have run.
enum { PP_QEMU_MARK = 64 };
enum { PP_MARK_OTHER, PP_MARK_FRAME, PP_MARK_WAIT }; // what those since the last were for

static inline void pp_qemu_mark(uint32_t first, uint32_t second, uint32_t third) {
    pp_qemu_call(PP_QEMU_MARK, first, second, third);
}

#endif

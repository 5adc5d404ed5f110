// Coroutines on the simulated board.
#include "platform/coroutine.h"

#include <stdint.h>

enum { STACK_SIZE = 32 << 10 };

// What a call must keep: a0, a1 and a12 to a15.
struct pp_coroutine {
    uintptr_t return_address, stack, saved[4];
};

__asm__(".pushsection .text.pp_coroutine_switch, \"ax\"\n"
        ".global pp_coroutine_switch\n"
        ".align 4\n"
        "pp_coroutine_switch:\n"
        "    s32i a0, a2, 0; s32i a1, a2, 4\n"
        "    l32i a0, a3, 0; l32i a1, a3, 4\n"
        "    .irp n, 12,13,14,15\n"
        "    s32i a\\n, a2, 4 * (\\n - 10)\n"
        "    l32i a\\n, a3, 4 * (\\n - 10)\n"
        "    .endr\n"
        "    ret\n"
        ".popsection");

size_t pp_coroutine_size(void) {
    return sizeof(pp_coroutine) + STACK_SIZE;
}

pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void)) {
    pp_coroutine *made = memory;
    *made = (pp_coroutine){.return_address = (uintptr_t)entry,
                           .stack = ((uintptr_t)memory + pp_coroutine_size()) & -(uintptr_t)16};
    return made;
}

void pp_coroutine_end(pp_coroutine *coroutine) {
    (void)coroutine; // it has nothing but its memory
}

pp_coroutine *pp_coroutine_first(void) {
    static pp_coroutine first;
    return &first;
}

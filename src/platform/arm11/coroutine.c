// Coroutines on an ARM11.
#include "platform/coroutine.h"

#include <stdint.h>

#include "platform/arm11/arm11.h"

// What a call must keep: d8 to d15, r4 to r11, the stack and where to return to.
struct pp_coroutine {
    uint64_t floats[8];
    uintptr_t saved[8], stack, return_address;
};

__asm__(".pushsection .text.pp_coroutine_switch, \"ax\", %progbits\n"
        ".global pp_coroutine_switch\n"
        ".type pp_coroutine_switch, %function\n"
        ".arm\n"
        ".align 2\n"
        "pp_coroutine_switch:\n"
        "    mov ip, sp\n"
        "    vstmia r0!, {d8-d15}\n"
        "    stmia r0, {r4-r11, ip, lr}\n"
        "    vldmia r1!, {d8-d15}\n"
        "    ldmia r1, {r4-r11, ip, lr}\n"
        "    mov sp, ip\n"
        "    bx lr\n"
        ".popsection");

size_t pp_coroutine_size(void) {
    return PP_ARM11_STACK_SIZE + sizeof(pp_coroutine);
}

// It lies above its stack, where an overflow does not reach it.
pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void)) {
    pp_coroutine *made = (pp_coroutine *)((uint8_t *)memory + PP_ARM11_STACK_SIZE);
    *made = (pp_coroutine){.stack = (uintptr_t)made, .return_address = (uintptr_t)entry};
    return made;
}

void pp_coroutine_end(pp_coroutine *coroutine) {
    (void)coroutine; // it has nothing but its memory
}

pp_coroutine *pp_coroutine_first(void) {
    static pp_coroutine first;
    return &first;
}

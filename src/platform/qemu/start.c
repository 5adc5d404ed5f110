// From Linux's first instruction to main, and the way back to it.
#include <errno.h>
#include <stdlib.h>

#include "platform/platform.h"
#include "platform/qemu/qemu.h"

enum { MOST_ERRORS = 4096, COMMON_ERRORS = 34 }; // up to ERANGE, Linux's numbers are newlib's

int main(int argc, char **argv);
int pp_qemu_trap(const uintptr_t registers[8]);
_Noreturn void pp_qemu_start(uintptr_t *stack);
void __libc_init_array(void);

static const char *program;

// As on a 3DS, floats flush to zero and have the default NaN.
__asm__(".pushsection .text._start, \"ax\", %progbits\n"
        ".global _start, _init, _fini, pp_qemu_trap\n"
        ".type pp_qemu_trap, %function; .type _init, %function; .type _fini, %function\n"
        "_start:\n"
        "    mov r0, #0x03000000\n"
        "    vmsr fpscr, r0\n"
        "    mov r0, sp\n"
        "    b pp_qemu_start\n"
        "pp_qemu_trap:\n"
        "    push {r4-r7}\n"
        "    ldm r0, {r0-r7}\n"
        "    svc 0\n"
        "    pop {r4-r7}\n"
        "_init: _fini:\n"
        "    bx lr\n"
        ".popsection");

int pp_qemu_call(int number, uintptr_t first, uintptr_t second, uintptr_t third) {
    int answer = pp_qemu_trap((const uintptr_t[8]){first, second, third, [7] = number});
    if (answer >= 0 || answer <= -MOST_ERRORS)
        return answer;
    errno = -answer <= COMMON_ERRORS ? -answer : EIO;
    return -1;
}

void *pp_qemu_map(uintptr_t address, size_t size) {
    enum { MAP = 192, READ_AND_WRITE = 3, FIXED_AND_PRIVATE_ZEROS = 0x32 };
    int answer = pp_qemu_trap((const uintptr_t[8]){
        address, size, READ_AND_WRITE, FIXED_AND_PRIVATE_ZEROS, UINTPTR_MAX, [7] = MAP});
    return (uintptr_t)answer == address ? (void *)address : NULL;
}

void pp_qemu_start(uintptr_t *stack) {
    char **words = (char **)(stack + 1);
    program = words[0];
    __libc_init_array();
    exit(main((int)stack[0], words));
}

const char *pp_platform_program_path(void) {
    return program;
}

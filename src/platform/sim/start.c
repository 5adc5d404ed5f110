// From reset to main.
#include <stdlib.h>
#include <string.h>

#include "platform/platform.h"
#include "platform/sim/guest.h"

// From cmake/lx7/board.ld.
extern char pp_psram_image[], pp_psram_start[], pp_psram_data_end[];
extern void (*__bothinit_array_start[])(void), (*__bothinit_array_end[])(void);

int main(int argc, char **argv);
_Noreturn void pp_guest_start(void);

#ifdef PP_LAYOUT_CONSOLE
const char pp_console_layout = 1; // for the linker's script
#endif

// Leaves the state of exception that a reset starts in, and turns the floating point unit on.
__asm__(".pushsection .text.pp_guest_reset, \"ax\"\n"
        ".global pp_guest_reset\n"
        ".literal_position\n"
        ".align 4\n"
        "pp_guest_reset:\n"
        "    movi a1, pp_stack_end\n"
        "    movi a2, pp_guest_vectors\n"
        "    wsr.vecbase a2\n"
        "    movi a2, 1\n"
        "    wsr.cpenable a2\n"
        "    movi a2, 0\n"
        "    wsr.ps a2\n"
        "    rsync\n"
        "    call0 pp_guest_start\n"
        ".popsection");

// QEMU has loaded SRAM and flash, and all other memory is zero.
void pp_guest_start(void) {
    memcpy(pp_psram_start, pp_psram_image,
           (uintptr_t)pp_psram_data_end - (uintptr_t)pp_psram_start);
    pp_guest_signal(PP_SIM_BOOTED);
    pp_guest_start_run();
    uintptr_t size = (uintptr_t)__bothinit_array_end - (uintptr_t)__bothinit_array_start;
    for (size_t i = 0; i < size / sizeof *__bothinit_array_start; i++)
        __bothinit_array_start[i]();
    char *arguments[] = {(char *)pp_platform_program_path(), NULL};
    exit(main(1, arguments));
}

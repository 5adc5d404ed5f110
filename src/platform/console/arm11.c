// Starts a game of the console layout on a 3DS. The system's heap and stack start at 0x08000000,
// and their low 24 bits are those of the program, at 0x00100000. So the game gets static ones.
#include <malloc.h>
#include <stdlib.h>

#include "platform/arm11/arm11.h"
#include "platform/console/memory.h"
#include "platform/coroutine.h"

// Twice what the console has in all.
__asm__(".pushsection .bss.pp_console_heap, \"aw\", %nobits\n"
        ".global pp_console_heap_start, pp_console_heap_end\n"
        ".balign 16\n"
        "pp_console_heap_start: .space 4 << 20\n"
        "pp_console_heap_end: .space 16\n"
        ".popsection");

int __real_main(int argc, char **argv);
int __wrap_main(int argc, char **argv);

static struct {
    int count;
    char **words;
} arguments;

static void run_game(void) {
    exit(__real_main(arguments.count, arguments.words));
}

int __wrap_main(int argc, char **argv) {
    enum { REGISTERS = 256 };
    static _Alignas(8) char stack[PP_ARM11_STACK_SIZE + REGISTERS];
    arguments.count = argc;
    arguments.words = argv;
    pp_coroutine_switch(pp_coroutine_first(), pp_coroutine_make(stack, run_game));
    return EXIT_SUCCESS;
}

void pp_console_lock_heap(void) {
    __malloc_lock(_REENT);
}

void pp_console_unlock_heap(void) {
    __malloc_unlock(_REENT);
}

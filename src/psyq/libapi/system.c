// The kernel's calls about the machine itself: its set-up, its registers and its executables.
#include <libapi.h>

#include "platform/platform.h"
#include "psyq/console/console.h"
#include "psyq/libapi/kernel_internal.h"

// The BIOS's own, for a disc that does not choose.
static struct { unsigned long events, threads, stack; } configuration = {16, 4, 0x801FFF00};

long SetConf(unsigned long events, unsigned long threads, unsigned long stack) {
    configuration.events = events;
    configuration.threads = threads;
    configuration.stack = stack;
    pp_kernel_close_events();
    pp_kernel_close_threads();
    return 1;
}

void GetConf(unsigned long *events, unsigned long *threads, unsigned long *stack) {
    *events = configuration.events;
    *threads = configuration.threads;
    *stack = configuration.stack;
}

u_long GetSp(void) {
    return (uintptr_t)__builtin_frame_address(0);
}

// Games move the stack to the scratchpad for speed, and back. Native frames would not fit there.
u_long SetSp(u_long sp) {
    (void)sp;
    return GetSp();
}

// Handlers run on the stack of the thread that they interrupt.
u_long GetSysSp(void) {
    return GetSp();
}

u_long GetGp(void) {
    return 0;
}

unsigned long GetSr(void) {
    enum { GTE_ENABLED = 1 << 30, INTERRUPTS_ENABLED = 0x401 };
    return GTE_ENABLED | (pp_console_interrupts_allowed() ? INTERRUPTS_ENABLED : 0);
}

// The cause of the last exception is always an interrupt, and none is waiting.
unsigned long GetCr(void) {
    return 0;
}

void FlushCache(void) {}

void SetMem(long megabytes) {
    (void)megabytes;
}

void ChangeClearPAD(long acknowledge) {
    (void)acknowledge;
}

long ChangeClearRCnt(long counter, long acknowledge) {
    static bool cleared[4] = {true, true, true, true};
    bool before = cleared[counter & 3];
    cleared[counter & 3] = acknowledge;
    return before;
}

void _96_init(void) {}

void _96_remove(void) {}

#define IS_MIPS_CODE "is MIPS code: build its source as a stage, and load that with pp_stage_load"

long Load(char *name, struct EXEC *exec) {
    (void)exec;
    PP_UNSUPPORTED("%s " IS_MIPS_CODE, name);
    return 0;
}

long LoadTest(char *name, struct EXEC *exec) {
    return Load(name, exec);
}

long Exec(struct EXEC *exec, long argc, char **argv) {
    (void)exec;
    (void)argc;
    (void)argv;
    pp_platform_fatal("Exec: a console executable " IS_MIPS_CODE);
}

long LoadExec(char *name, unsigned long stack, unsigned long stack_size) {
    (void)stack;
    (void)stack_size;
    pp_platform_fatal("LoadExec: %s " IS_MIPS_CODE, name);
}

void _boot(void) {
    pp_platform_fatal("_boot: the game asked for the console to restart");
}

void SystemError(char kind, long code) {
    pp_platform_fatal("SystemError: the game stopped with error %c %ld", kind, code);
}

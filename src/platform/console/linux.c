// Starts a game of the console layout on Linux. The linker sends the call of `main` here, and the
// game's own runs on a stack below 16 MB. A thread is how a program is given another stack in a
// way that debuggers and the sanitizers understand.
#define _DEFAULT_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "platform/console/memory.h"
#include "platform/platform.h"

enum { SCRATCHPAD_SIZE = 1024, GUARD_SIZE = 0x10000 };

// From cmake/console/layout.ld.
extern char pp_scratchpad[], pp_console_stack_start[];

int __real_main(int argc, char **argv, char **environment);
int __wrap_main(int argc, char **argv, char **environment);
const char *__asan_default_options(void);

typedef struct launch {
    int argc;
    char **argv, **environment;
    sigset_t signals;
} launch;

// To catch uses after return, the sanitizer would move local variables far above 16 MB.
__attribute__((__weak__)) const char *__asan_default_options(void) {
    return "detect_stack_use_after_return=0";
}

// Ahead of the game's constructors, and of anything else that could take the address.
__attribute__((__constructor__(101))) static void map_scratchpad(void) {
    void *wanted = pp_scratchpad;
    if (mmap(wanted, SCRATCHPAD_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
        wanted)
        pp_platform_fatal("the scratchpad's address, 0x1F800000, is taken");
}

static pthread_mutex_t heap_lock = PTHREAD_MUTEX_INITIALIZER;

void pp_console_lock_heap(void) {
    pthread_mutex_lock(&heap_lock);
}

void pp_console_unlock_heap(void) {
    pthread_mutex_unlock(&heap_lock);
}

static void *run_game(void *argument) {
    const launch *game = argument;
    pthread_sigmask(SIG_SETMASK, &game->signals, NULL);
    exit(__real_main(game->argc, game->argv, game->environment));
}

int __wrap_main(int argc, char **argv, char **environment) {
    launch game = {.argc = argc, .argv = argv, .environment = environment};
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &game.signals); // so that they reach the game's thread

    // An overflow then faults, where it would have run down into the static data. It stays
    // readable, because the leak checker scans it.
    mprotect(pp_console_stack_start, GUARD_SIZE, PROT_READ);
    uintptr_t bottom = (uintptr_t)pp_console_stack_start + GUARD_SIZE;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, (void *)bottom, (uintptr_t)pp_console_heap_start - bottom);
    int code = pthread_create(&thread, &attributes, run_game, &game);
    if (code != 0)
        pp_platform_fatal("cannot start the game's thread: %s", strerror(code));
    pthread_join(thread, NULL);
    return EXIT_SUCCESS;
}

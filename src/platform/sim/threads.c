// Coroutines, and the disc's thread as one of them: it runs whenever the game's lets go of the
// lock.
#include <stdlib.h>

#include "platform/coroutine.h"
#include "platform/disc.h"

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

struct pp_disc_thread {
    void (*work)(void *context);
    void *context;
    bool running, woken, ended;
    pp_coroutine game;
    pp_coroutine own; // followed by its stack
};

static pp_disc_thread *starting;

static void run_disc_thread(void) {
    pp_disc_thread *thread = starting;
    thread->work(thread->context);
    thread->ended = true;
    pp_disc_thread_wait(thread);
}

bool pp_disc_thread_start(pp_disc_thread **thread, void (*work)(void *context), void *context) {
    starting = *thread = malloc(sizeof **thread + STACK_SIZE);
    if (!*thread)
        return false;
    **thread = (pp_disc_thread){.work = work, .context = context};
    pp_coroutine_make(&(*thread)->own, run_disc_thread);
    pp_disc_thread_wait(*thread);
    return true;
}

// Gives the other its turn.
void pp_disc_thread_wait(pp_disc_thread *thread) {
    thread->running = !thread->running;
    thread->woken = false;
    if (thread->running)
        pp_coroutine_switch(&thread->game, &thread->own);
    else
        pp_coroutine_switch(&thread->own, &thread->game);
}

void pp_disc_thread_wake(pp_disc_thread *thread) {
    thread->woken = true;
}

void pp_disc_thread_lock(pp_disc_thread *thread) {
    (void)thread;
}

void pp_disc_thread_unlock(pp_disc_thread *thread) {
    if (!thread->running && thread->woken && !thread->ended)
        pp_disc_thread_wait(thread);
}

void pp_disc_thread_join(pp_disc_thread *thread) {
    while (!thread->ended)
        pp_disc_thread_wait(thread);
    free(thread);
}

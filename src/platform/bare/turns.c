// The disc's thread on a processor with no threads. It is a coroutine, which runs whenever the game
// lets go of the lock.
#include <stdlib.h>

#include "platform/coroutine.h"
#include "platform/disc.h"

enum { REGISTERS = 128 };

struct pp_disc_thread {
    void (*work)(void *context);
    void *context;
    bool running, woken, ended;
    pp_coroutine *game, *own;
    _Alignas(8) char memory[]; // theirs: the game's has only a place for its registers
};

static pp_disc_thread *starting;

static void run_disc_thread(void) {
    pp_disc_thread *thread = starting;
    thread->work(thread->context);
    thread->ended = true;
    pp_disc_thread_wait(thread);
}

bool pp_disc_thread_start(pp_disc_thread **thread, void (*work)(void *context), void *context) {
    starting = *thread = malloc(sizeof **thread + REGISTERS + pp_coroutine_size());
    if (!*thread)
        return false;
    **thread = (pp_disc_thread){.work = work, .context = context};
    starting->game = (pp_coroutine *)starting->memory;
    starting->own = pp_coroutine_make(starting->memory + REGISTERS, run_disc_thread);
    pp_disc_thread_wait(*thread);
    return true;
}

// Gives the other its turn.
void pp_disc_thread_wait(pp_disc_thread *thread) {
    thread->running = !thread->running;
    thread->woken = false;
    if (thread->running)
        pp_coroutine_switch(thread->game, thread->own);
    else
        pp_coroutine_switch(thread->own, thread->game);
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

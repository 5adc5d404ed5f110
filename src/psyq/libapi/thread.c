// The kernel's threads, as coroutines.
#include <libapi.h>
#include <stdlib.h>

#include "platform/coroutine.h"
#include "platform/platform.h"
#include "psyq/console/console.h"
#include "psyq/libapi/kernel_internal.h"

// The BIOS has 4 unless SYSTEM.CNF or SetConf asks for more.
enum { THREADS = 16 };

typedef struct thread_block {
    bool open;
    long (*entry)(void);
    void *memory; // kept after CloseTh, since a thread may close itself
    pp_coroutine *coroutine;
} thread_block;

static thread_block threads[THREADS] = {{.open = true}};
static thread_block *running = threads;

static thread_block *find(long thread) {
    uint32_t index = (uint32_t)thread - DescTH;
    return index < THREADS && threads[index].open ? &threads[index] : NULL;
}

static void run_entry(void) {
    running->entry();
    pp_platform_fatal("the function of thread %08x returned, which crashes a console: it must end "
                      "with a ChangeTh",
                      (unsigned)(DescTH | (running - threads)));
}

long OpenTh(long (*entry)(void), unsigned long sp, unsigned long gp) {
    (void)sp;
    (void)gp;
    for (thread_block *block = threads; block < threads + THREADS; block++) {
        if (block->open || block == running)
            continue;
        if (block->memory)
            pp_coroutine_end(block->coroutine);
        // Fresh memory has none of a sanitizer's marks from the calls that were left unfinished.
        free(block->memory);
        block->memory = malloc(pp_coroutine_size());
        if (!block->memory)
            return -1;
        block->open = true;
        block->entry = entry;
        block->coroutine = pp_coroutine_make(block->memory, run_entry);
        return (int32_t)(DescTH | (block - threads));
    }
    return -1;
}

int CloseTh(long thread) {
    thread_block *block = find(thread);
    if (block)
        block->open = false;
    return 1;
}

void pp_kernel_close_threads(void) {
    for (thread_block *block = threads; block < threads + THREADS; block++)
        block->open = block == running;
}

static pp_coroutine *coroutine_of(const thread_block *block) {
    return block->coroutine ? block->coroutine : pp_coroutine_first();
}

int ChangeTh(long thread) {
    // Threads may hand the turn round while all of them wait for a callback.
    pp_console_poll();
    thread_block *from = running, *to = find(thread);
    if (!to)
        pp_platform_fatal("ChangeTh: %08x is not an open thread", (unsigned)thread);
    if (to == from)
        return 1;
    // A critical section or a handler stays with its thread, as the status register does.
    pp_console_status status = pp_console_swap_status((pp_console_status){0});
    running = to;
    pp_coroutine_switch(coroutine_of(from), coroutine_of(to));
    pp_console_swap_status(status);
    return 1;
}

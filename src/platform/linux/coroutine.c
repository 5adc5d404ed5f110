// Coroutines over ucontext. AddressSanitizer is told of each change of stack.
#include "platform/coroutine.h"

#include <stdbool.h>
#include <stdint.h>
#include <ucontext.h>

// Null in a program that has no sanitizer.
__attribute__((__weak__)) void __sanitizer_start_switch_fiber(void **saved, const void *stack,
                                                              size_t size);
__attribute__((__weak__)) void __sanitizer_finish_switch_fiber(void *saved, const void **old_stack,
                                                               size_t *old_size);

struct pp_coroutine {
    ucontext_t context;
    void (*entry)(void);
    const void *stack;
    size_t stack_size;
    void *sanitizer_frames;
};

// A 32-bit game may have only 16 MB for everything.
enum { STACK_SIZE = sizeof(void *) > 4 ? 1024 * 1024 : 256 * 1024 };

static pp_coroutine first;
static pp_coroutine *leaving, *arriving;

static void arrive(void) {
    if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(arriving->sanitizer_frames, &leaving->stack,
                                        &leaving->stack_size);
}

static void begin(void) {
    arrive();
    arriving->entry();
}

size_t pp_coroutine_size(void) {
    return STACK_SIZE + sizeof(pp_coroutine);
}

pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void)) {
    // Above the stack, where an overflow does not reach it.
    pp_coroutine *it = (pp_coroutine *)((uint8_t *)memory + STACK_SIZE);
    *it = (pp_coroutine){.entry = entry, .stack = memory, .stack_size = STACK_SIZE};
    getcontext(&it->context);
    it->context.uc_stack = (stack_t){.ss_sp = memory, .ss_size = STACK_SIZE};
    makecontext(&it->context, begin, 0);
    return it;
}

void pp_coroutine_end(pp_coroutine *coroutine) {
    (void)coroutine; // it has nothing but its memory
}

pp_coroutine *pp_coroutine_first(void) {
    return &first;
}

// The sanitizer would warn of swapcontext, so this does it in two steps.
void pp_coroutine_switch(pp_coroutine *from, pp_coroutine *to) {
    volatile bool back = false;
    leaving = from;
    arriving = to;
    getcontext(&from->context);
    if (back) {
        arrive();
        return;
    }
    back = true;
    if (__sanitizer_start_switch_fiber)
        __sanitizer_start_switch_fiber(&leaving->sanitizer_frames, arriving->stack,
                                       arriving->stack_size);
    setcontext(&arriving->context);
}

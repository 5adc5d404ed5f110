// Coroutines over Windows' fibers, which bring their own stacks.
#include "platform/coroutine.h"

#include <windows.h>

#include "platform/platform.h"

struct pp_coroutine {
    void *fiber;
    void (*entry)(void);
};

static void WINAPI begin(void *coroutine) {
    ((pp_coroutine *)coroutine)->entry();
}

size_t pp_coroutine_size(void) {
    return sizeof(pp_coroutine);
}

pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void)) {
    pp_coroutine *made = memory;
    *made = (pp_coroutine){CreateFiber(0, begin, made), entry};
    if (!made->fiber)
        pp_platform_fatal("there is no memory for a thread's stack");
    return made;
}

void pp_coroutine_end(pp_coroutine *coroutine) {
    DeleteFiber(coroutine->fiber);
}

pp_coroutine *pp_coroutine_first(void) {
    static pp_coroutine first;
    if (!first.fiber && !(first.fiber = ConvertThreadToFiber(NULL)))
        pp_platform_fatal("Windows cannot switch between the game's threads");
    return &first;
}

void pp_coroutine_switch(pp_coroutine *from, pp_coroutine *to) {
    (void)from;
    SwitchToFiber(to->fiber);
}

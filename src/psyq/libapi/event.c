// The kernel's events.
#include <libapi.h>
#include <string.h>

#include "base/bits.h"
#include "psyq/console/console.h"
#include "psyq/libapi/kernel_internal.h"

// The BIOS has 16 unless SYSTEM.CNF or SetConf asks for more.
enum { EVENTS = 64 };

typedef struct cause {
    uint32_t source, spec;
} cause;

typedef struct event_block {
    cause cause;
    int status, mode;
    long (*handler)(void);
} event_block;

static event_block events[EVENTS];

// Games keep descriptors in signed and unsigned variables of either width.
static event_block *find(long event) {
    uint32_t index = (uint32_t)event - DescEV;
    return index < EVENTS && events[index].status != EvStUNUSED ? &events[index] : NULL;
}

static bool same(cause a, cause b) {
    return a.source == b.source && a.spec == b.spec;
}

long OpenEvent(unsigned long source, long spec, long mode, long (*handler)(void)) {
    if ((uint32_t)source == RCntCNT3 || (uint32_t)source == HwVBLANK)
        pp_kernel_deliver_blanks();
    for (uint32_t index = 0; index < EVENTS; index++) {
        if (events[index].status == EvStUNUSED) {
            events[index] = (event_block){{source, spec}, EvStWAIT, mode, handler};
            return (int32_t)(DescEV | index);
        }
    }
    return -1;
}

void pp_kernel_close_events(void) {
    memset(events, 0, sizeof events);
}

// The BIOS answers 1 for any descriptor.
static long set_status(long event, int status) {
    event_block *block = find(event);
    if (block)
        block->status = status;
    return 1;
}

long CloseEvent(long event) {
    return set_status(event, EvStUNUSED);
}

long EnableEvent(long event) {
    return set_status(event, EvStACTIVE);
}

long DisableEvent(long event) {
    return set_status(event, EvStWAIT);
}

static bool take(event_block *block) {
    if (!block || block->status != EvStALREADY)
        return false;
    block->status = EvStACTIVE;
    return true;
}

long TestEvent(long event) {
    pp_console_poll();
    return take(find(event));
}

long WaitEvent(long event) {
    event_block *block = find(event);
    while (block && block->status == EvStACTIVE)
        pp_console_idle();
    return take(block);
}

void DeliverEvent(unsigned long source, unsigned long spec) {
    for (event_block *block = events; block < events + EVENTS; block++) {
        if (block->status != EvStACTIVE || !same(block->cause, (cause){source, spec}))
            continue;
        if (block->mode == EvMdNOINTR)
            block->status = EvStALREADY;
        else if (block->mode == EvMdINTR && block->handler)
            block->handler();
    }
}

void UnDeliverEvent(unsigned long source, unsigned long spec) {
    for (event_block *block = events; block < events + EVENTS; block++) {
        if (same(block->cause, (cause){source, spec}))
            take(block);
    }
}

// A cause waits here once, so this needs room only for those that the SDK has.
static cause posted[32];
static size_t posted_count;

static void deliver_posted(pp_interrupt *interrupt) {
    cause first = posted[0];
    memmove(posted, posted + 1, --posted_count * sizeof first);
    if (posted_count > 0)
        pp_interrupt_raise(interrupt);
    DeliverEvent(first.source, first.spec);
}

void pp_event_post(uint32_t source, uint32_t spec) {
    static pp_interrupt interrupt = {.handle = deliver_posted};
    for (size_t i = 0; i < posted_count; i++) {
        if (same(posted[i], (cause){source, spec}))
            return;
    }
    if (posted_count < PP_COUNT(posted))
        posted[posted_count++] = (cause){source, spec};
    pp_interrupt_raise(&interrupt);
}

// The root counters. A count is worked out from the clock, and an alarm is set only for a counter
// that interrupts.
#include <libapi.h>

#include "psyq/console/video.h"
#include "psyq/libapi/kernel_internal.h"

enum { PIXELS, SCANLINES, EIGHTHS, BLANKS, FULL_PERIOD = 0x10000 };

typedef struct root_counter {
    pp_alarm alarm; // first, so that `ring` can find the rest
    pp_interrupt interrupt;
    pp_rate rate;
    pp_cycles start;
    uint32_t period;
    bool interrupts, started;
    void (*callback)(void);
} root_counter;

static root_counter counters[BLANKS];
static bool blanks_stopped;

static uint64_t ticks_of(const root_counter *counter) {
    return (pp_console_now() - counter->start) * counter->rate.ticks / counter->rate.cycles;
}

static void schedule(root_counter *counter) {
    if (!counter->interrupts || !counter->started) {
        pp_alarm_cancel(&counter->alarm);
        pp_interrupt_cancel(&counter->interrupt);
        return;
    }
    uint64_t tick = (ticks_of(counter) / counter->period + 1) * counter->period;
    pp_rate rate = counter->rate;
    pp_alarm_at(&counter->alarm,
                counter->start + (tick * rate.cycles + rate.ticks - 1) / rate.ticks);
}

static void reach_target(pp_alarm *alarm) {
    root_counter *counter = (root_counter *)alarm;
    pp_interrupt_raise(&counter->interrupt);
    schedule(counter);
}

static void deliver(pp_interrupt *interrupt) {
    for (unsigned index = 0; index < BLANKS; index++) {
        if (interrupt != &counters[index].interrupt)
            continue;
        DeliverEvent(DescRC | index, EvSpINT);
        if (counters[index].callback)
            counters[index].callback();
    }
}

static pp_rate rate_of(unsigned index, long mode) {
    if (mode & RCntMdSC)
        return (pp_rate){1, 1};
    if (index == EIGHTHS)
        return (pp_rate){1, 8};
    return index == PIXELS ? pp_video_pixel_rate() : pp_video_scanline_rate();
}

// NULL for the blanks, and for what is no counter.
static root_counter *find(unsigned long descriptor) {
    unsigned index = descriptor & 0xFFFF;
    if (index >= BLANKS)
        return NULL;
    // One that was never set runs freely, and libetc has left the second counting scanlines.
    if (counters[index].period == 0)
        counters[index] = (root_counter){.alarm.ring = reach_target,
                                         .interrupt.handle = deliver,
                                         .rate = rate_of(index, index == SCANLINES ? 0 : RCntMdSC),
                                         .period = FULL_PERIOD};
    return &counters[index];
}

long SetRCnt(unsigned long counter, unsigned short target, long mode) {
    root_counter *it = find(counter);
    if (!it)
        return 0;
    if (mode & RCntMdGATE && it != &counters[EIGHTHS])
        PP_UNSUPPORTED("RCntMdGATE; the counter runs on during blanks");
    it->rate = rate_of(it - counters, mode);
    it->period = target ? target : FULL_PERIOD;
    it->interrupts = mode & RCntMdINTR;
    return ResetRCnt(counter);
}

long GetRCnt(unsigned long counter) {
    pp_console_poll();
    const root_counter *it = find(counter);
    return it ? (long)(ticks_of(it) % it->period) : 0;
}

long ResetRCnt(unsigned long counter) {
    root_counter *it = find(counter);
    if (!it)
        return 0;
    it->start = pp_console_now();
    schedule(it);
    return 1;
}

// The counter itself never stops: these only open and shut the way for its interrupt.
static bool set_started(unsigned long counter, bool started) {
    root_counter *it = find(counter);
    if (it) {
        it->started = started;
        schedule(it);
    } else if ((counter & 0xFFFF) == BLANKS) {
        blanks_stopped = !started;
    }
    return it != NULL;
}

long StartRCnt(unsigned long counter) {
    return set_started(counter, true);
}

long StopRCnt(unsigned long counter) {
    set_started(counter, false);
    return 1;
}

intptr_t InterruptCallback(int line, void (*callback)(void)) {
    enum { FIRST_COUNTERS_LINE = 4 };
    if (line < FIRST_COUNTERS_LINE || line >= FIRST_COUNTERS_LINE + BLANKS) {
        PP_UNSUPPORTED("interrupt %d; only the root counters' have a callback here", line);
        return 0;
    }
    root_counter *it = find(line - FIRST_COUNTERS_LINE);
    intptr_t before = (intptr_t)it->callback;
    it->callback = callback;
    set_started(line - FIRST_COUNTERS_LINE, callback != NULL);
    return before;
}

static void deliver_blank(void) {
    if (!blanks_stopped)
        DeliverEvent(RCntCNT3, EvSpINT);
    DeliverEvent(HwVBLANK, EvSpTRAP);
}

void pp_kernel_deliver_blanks(void) {
    pp_video_on_blank(PP_BLANK_EVENTS, deliver_blank);
}

// The one console that the PsyQ API implies: its clock, and the two ways in which things happen.
//
// An *alarm* is hardware. It rings at its cycle whatever the game is doing, and never runs game
// code. An *interrupt* is how hardware reaches the game: its handler runs on the game's thread as
// time passes, unless a critical section or another handler is in progress, and then just after.
//
//     static void call_the_game(pp_interrupt *interrupt) { callback(); }
//     static pp_interrupt finished = {.handle = call_the_game};
//     static void finish(pp_alarm *alarm) { busy = false; pp_interrupt_raise(&finished); }
//     static pp_alarm transfer = {.ring = finish};
//     pp_alarm_after(&transfer, size * CYCLES_PER_BYTE);
//
// Time passes only in the calls below that say so. All of this is for the game's thread.
#ifndef PP_PSYQ_CONSOLE_CONSOLE_H
#define PP_PSYQ_CONSOLE_CONSOLE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

typedef uint64_t pp_cycles;

enum {
    PP_CLOCK_HZ = 33868800,
    // What a turn of a polling loop is taken to cost. It is above the console's figure, so that a
    // time-out which a game counts in turns does not come sooner than there.
    PP_POLL_CYCLES = 256,
};

// The owner fills in the function, and keeps the struct alive while it is set or pending.
typedef struct pp_alarm {
    void (*ring)(struct pp_alarm *alarm);
    pp_cycles due;
    bool set;
    struct pp_alarm *next;
} pp_alarm;

typedef struct pp_interrupt {
    void (*handle)(struct pp_interrupt *interrupt);
    bool pending;
    struct pp_interrupt *next;
} pp_interrupt;

// Cycles since power-on. Inside `ring` it is the alarm's own cycle, so repeats do not drift.
pp_cycles pp_console_now(void);

// An alarm rings once. Setting one that is set moves it. Equal times ring in the order of setting.
void pp_alarm_at(pp_alarm *alarm, pp_cycles due);
void pp_alarm_after(pp_alarm *alarm, pp_cycles delay);
void pp_alarm_cancel(pp_alarm *alarm);

// Never calls the handler itself. Raising one that is pending does nothing, as on the console.
void pp_interrupt_raise(pp_interrupt *interrupt);
void pp_interrupt_cancel(pp_interrupt *interrupt);

// These three let time pass. They may be called from a handler, where alarms ring but interrupts
// wait; never from an alarm.
// For a call that a game may spin on, such as CdSync(1): one turn of its loop.
void pp_console_poll(void);
// For a call that blocks, as `while (busy) pp_console_idle();`: up to the next alarm.
void pp_console_idle(void);
void pp_console_wait(pp_cycles cycles);

// Begins or ends the critical section, and says whether one was in progress. Ending it runs the
// handlers that have waited.
bool pp_console_hold_interrupts(bool hold);
// A second gate, for StopCallback, which critical sections do not open. Says whether it was shut.
bool pp_console_mask_interrupts(bool mask);
bool pp_console_in_handler(void);
// This is neither a critical section nor a handler.
bool pp_console_interrupts_allowed(void);

// What each of the kernel's threads has its own of.
typedef struct pp_console_status {
    bool held, in_handler;
} pp_console_status;

pp_console_status pp_console_swap_status(pp_console_status status);

// Delivers a kernel event (such as HwCARD, EvSpIOE) by an interrupt, so an alarm may call it.
// From a handler or an SDK call, DeliverEvent does the same at once.
void pp_event_post(uint32_t source, uint32_t spec);

// Says, once for each place, that a call cannot do here what it does on the console:
// PP_UNSUPPORTED("mode %d", mode) logs "Name: not supported: mode 3".
#define PP_UNSUPPORTED(...)                                                                        \
    do {                                                                                           \
        static bool said;                                                                          \
        pp_console_unsupported(&said, __func__, __VA_ARGS__);                                      \
    } while (0)

void pp_console_unsupported(bool *said, const char *call, const char *format, ...) PP_PRINTF(3, 4);

#endif

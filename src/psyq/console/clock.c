// The clock, its alarms and the interrupts that they raise.
#include "psyq/console/console.h"

#include <stddef.h>

#include "psyq/console/video.h"

static struct {
    pp_cycles now;
    pp_alarm *alarms;      // soonest first
    pp_interrupt *pending; // oldest first
    bool held, masked, in_handler;
} console;

pp_cycles pp_console_now(void) {
    return console.now;
}

void pp_alarm_cancel(pp_alarm *alarm) {
    if (!alarm->set)
        return;
    pp_alarm **link = &console.alarms;
    while (*link != alarm)
        link = &(*link)->next;
    *link = alarm->next;
    alarm->set = false;
}

void pp_alarm_at(pp_alarm *alarm, pp_cycles due) {
    pp_video_start();
    pp_alarm_cancel(alarm);
    alarm->due = due > console.now ? due : console.now;
    pp_alarm **link = &console.alarms;
    while (*link && (*link)->due <= alarm->due)
        link = &(*link)->next;
    alarm->next = *link;
    alarm->set = true;
    *link = alarm;
}

void pp_alarm_after(pp_alarm *alarm, pp_cycles delay) {
    pp_alarm_at(alarm, console.now + delay);
}

void pp_interrupt_raise(pp_interrupt *interrupt) {
    if (interrupt->pending)
        return;
    pp_interrupt **link = &console.pending;
    while (*link)
        link = &(*link)->next;
    interrupt->next = NULL;
    interrupt->pending = true;
    *link = interrupt;
}

void pp_interrupt_cancel(pp_interrupt *interrupt) {
    if (!interrupt->pending)
        return;
    pp_interrupt **link = &console.pending;
    while (*link != interrupt)
        link = &(*link)->next;
    *link = interrupt->next;
    interrupt->pending = false;
}

// Says whether any handler ran.
static bool run_handlers(void) {
    bool ran = false;
    while (console.pending && !console.masked && pp_console_interrupts_allowed()) {
        pp_interrupt *interrupt = console.pending;
        pp_interrupt_cancel(interrupt);
        console.in_handler = true;
        interrupt->handle(interrupt);
        // Returning from an exception restores the status register, whatever the handler did to it.
        console.in_handler = console.held = false;
        ran = true;
    }
    return ran;
}

void pp_console_wait(pp_cycles cycles) {
    pp_video_start();
    pp_cycles end = console.now + cycles;
    run_handlers();
    while (console.alarms && console.alarms->due <= end) {
        pp_alarm *alarm = console.alarms;
        pp_alarm_cancel(alarm);
        console.now = alarm->due;
        alarm->ring(alarm);
        run_handlers();
    }
    // A handler that polls may have taken the clock past the end.
    if (console.now < end)
        console.now = end;
}

void pp_console_poll(void) {
    pp_console_wait(PP_POLL_CYCLES);
}

void pp_console_idle(void) {
    pp_video_start(); // so there is always an alarm
    // A handler may be the very thing that the caller waits for.
    if (!run_handlers())
        pp_console_wait(console.alarms->due - console.now);
}

bool pp_console_hold_interrupts(bool hold) {
    bool was_held = !pp_console_interrupts_allowed();
    console.held = hold;
    run_handlers();
    return was_held;
}

bool pp_console_mask_interrupts(bool mask) {
    bool was_masked = console.masked;
    console.masked = mask;
    return was_masked;
}

pp_console_status pp_console_swap_status(pp_console_status status) {
    pp_console_status before = {console.held, console.in_handler};
    console.held = status.held;
    console.in_handler = status.in_handler;
    return before;
}

bool pp_console_interrupts_allowed(void) {
    return !console.held && !console.in_handler;
}

bool pp_console_in_handler(void) {
    return console.in_handler;
}

// Watchpoints as Linux's breakpoint events, which raise SIGTRAP in the thread that stored.
#define _GNU_SOURCE
#include "platform/watch.h"

#include <errno.h>
#include <inttypes.h>
#include <linux/hw_breakpoint.h>
#include <linux/perf_event.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform/backtrace.h"
#include "platform/platform.h"

enum { WATCHPOINTS = 4, WINDOW = 8 };

// The processor traps a store anywhere in an aligned window, of which these bytes are compared.
typedef struct watchpoint {
    const volatile uint8_t *range; // what the game asked for; NULL if this one is free
    const volatile uint8_t *address;
    size_t width;
    uint64_t value;
    int event;
} watchpoint;

static watchpoint watchpoints[WATCHPOINTS];

// The game may watch a red zone, or a variable that has gone out of scope.
__attribute__((no_sanitize_address)) static uint64_t read_value(const watchpoint *point) {
    uint64_t value = 0;
    for (size_t i = point->width; i-- > 0;) {
        value = value << 8 | point->address[i];
    }
    return value;
}

static void stop_at(watchpoint point, uint64_t value) {
    for (watchpoint *other = watchpoints; other < watchpoints + WATCHPOINTS; other++) {
        pp_platform_unwatch(other->range);
    }
    pp_backtrace trace = pp_backtrace_interrupted();
#if defined(__x86_64__) || defined(__i386__)
    trace.code[0]--; // the trap comes after the store
#endif
    char message[200];
    int digits = (int)point.width * 2;
    snprintf(message, sizeof message,
             "error: this store changed the watched memory at %p from 0x%0*" PRIx64
             " to 0x%0*" PRIx64,
             (const void *)point.address, digits, point.value, digits, value);
    pp_backtrace_print(&trace, message);
    pp_platform_quit(1);
}

static void on_store(int signal_number, siginfo_t *details, void *context) {
    (void)context;
    enum { TRAP_FROM_EVENT = 6 }; // TRAP_PERF, which older C libraries lack
    if (details->si_code != TRAP_FROM_EVENT) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
    for (const watchpoint *point = watchpoints; point < watchpoints + WATCHPOINTS; point++) {
        if (point->range && read_value(point) != point->value) {
            stop_at(*point, read_value(point));
        }
    }
}

static bool set(watchpoint wanted, pp_error *error) {
    size_t index = 0;
    while (index < WATCHPOINTS && watchpoints[index].width) {
        index++;
    }
    if (index == WATCHPOINTS) {
        return pp_fail(error,
                       "the processor has %d watchpoints, each of 8 aligned bytes, and "
                       "too few are free",
                       WATCHPOINTS);
    }
    struct perf_event_attr attributes = {
        .type = PERF_TYPE_BREAKPOINT,
        .size = sizeof attributes,
        .bp_type = HW_BREAKPOINT_W,
        .bp_addr = (uintptr_t)wanted.address / WINDOW * WINDOW,
        .bp_len = WINDOW,
        .sample_period = 1,
        .exclude_kernel = 1,
        .exclude_hv = 1,
        .inherit = 1,
        .inherit_thread = 1,
        .remove_on_exec = 1,
        .sigtrap = 1,
    };
    wanted.value = read_value(&wanted);
    wanted.event = (int)syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
    if (wanted.event < 0) {
        return pp_fail(error,
                       "the system refuses a watchpoint (%s). It takes Linux 5.13, "
                       "`sysctl kernel.perf_event_paranoid=2` and, in a container, perf_event_open",
                       strerror(errno));
    }
    watchpoints[index] = wanted;
    return true;
}

bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error) {
    struct sigaction action = {.sa_sigaction = on_store, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGTRAP, &action, NULL);

    watchpoint piece = {.range = address, .address = address};
    for (; size > 0; size -= piece.width, piece.address += piece.width) {
        size_t room = WINDOW - (uintptr_t)piece.address % WINDOW;
        piece.width = size < room ? size : room;
        if (!set(piece, error)) {
            pp_platform_unwatch(address);
            return false;
        }
    }
    return true;
}

void pp_platform_unwatch(const volatile void *address) {
    for (watchpoint *point = watchpoints; point < watchpoints + WATCHPOINTS; point++) {
        if (address && point->range == address) {
            close(point->event);
            *point = (watchpoint){0};
        }
    }
}

// The watchdog counts the processor time of the game's thread, so a game that is paused in a
// debugger or starved by other programs is left alone.
#define _GNU_SOURCE
#include "platform/watchdog.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <time.h>
#include <unistd.h>

#include "platform/backtrace.h"
#include "platform/platform.h"

enum { TICKS_A_SECOND = 4, TELL_AFTER = 2 * TICKS_A_SECOND, END_AFTER = 4 * TICKS_A_SECOND };
// Code that stays within so many bytes for seconds is waiting, and not working.
enum { TIGHT_LOOP = 256 };

// The linker's bounds of the program's code.
extern const char __executable_start[], etext[];

static struct {
    uint32_t (*progress)(void);
    uint32_t last;
    int idle_ticks;
    bool told;
    uintptr_t lowest, highest; // of the places where it was found
} dog;

static void bark(void) {
    pp_backtrace trace = pp_backtrace_interrupted();
    uintptr_t place = trace.count > 0 ? trace.code[0] : 0;
    dog.lowest = place < dog.lowest ? place : dog.lowest;
    dog.highest = place > dog.highest ? place : dog.highest;
    // Inside the C library a lock may be held that printing would need.
    if (place < (uintptr_t)__executable_start || place >= (uintptr_t)etext)
        return;
    if (dog.idle_ticks >= TELL_AFTER && !dog.told) {
        dog.told = true;
        pp_backtrace_print(&trace,
                           "the game has been here for 2 seconds without letting time pass, "
                           "so no callback can run. If this loop waits for one, call "
                           "pp_yield() in it (from <pocketport/pocketport.h>)");
    }
    // With no one to close its window, it would never end.
    if (dog.idle_ticks >= END_AFTER && dog.highest - dog.lowest <= TIGHT_LOOP &&
        pp_platform_options()->headless)
        pp_platform_fatal("the game is stuck in that loop");
}

static void tick(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    uint32_t now = dog.progress();
    if (now != dog.last) {
        dog.last = now;
        dog.idle_ticks = 0;
        dog.lowest = UINTPTR_MAX;
        dog.highest = 0;
    } else {
        dog.idle_ticks++;
        bark();
    }
    errno = saved_errno;
}

void pp_watchdog_start(uint32_t (*progress)(void)) {
    // Debuggers pass this signal on in silence. A game that uses it keeps it.
    struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART}, before;
    if (sigaction(SIGVTALRM, NULL, &before) != 0 || before.sa_handler != SIG_DFL)
        return;
    dog.progress = progress;
    dog.lowest = UINTPTR_MAX;
    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);

    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event._sigev_un._tid = gettid();
    struct timespec period = {.tv_nsec = 1000000000 / TICKS_A_SECOND};
    static timer_t timer;
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0)
        timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL);
}

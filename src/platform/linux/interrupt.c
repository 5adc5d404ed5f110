#include "platform/desktop/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "base/bits.h"

static volatile sig_atomic_t received, has_deadline;
static timer_t deadline;

static void die_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    if (info->si_code == SI_TIMER) {
        if (has_deadline)
            die_by(received);
    } else if (!received) {
        received = number;
        timer_settime(deadline, 0,
                      &(struct itimerspec){.it_value.tv_sec = PP_INTERRUPT_GRACE_SECONDS}, NULL);
    }
}

// A signal that the game handles itself, or that was set to be ignored, is left so.
static bool is_free(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

void pp_interrupt_catch(void) {
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP};
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < PP_COUNT(numbers); i++) {
        if (!is_free(numbers[i]))
            continue;
        struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = numbers[i]};
        if (!has_deadline && timer_create(CLOCK_MONOTONIC, &event, &deadline) != 0)
            return;
        has_deadline = true;
        sigaction(numbers[i], &action, NULL);
    }
}

bool pp_interrupt_pending(void) {
    return received != 0;
}

void pp_interrupt_allow_time(void) {
    has_deadline = false;
}

void pp_interrupt_deliver(void) {
    if (!received)
        return;
    fflush(NULL);
    die_by(received);
}

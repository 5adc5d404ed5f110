// What a program on Linux knows of itself, and how it starts a thread.
#include <limits.h>
#include <signal.h>
#include <stdlib.h>

#include "platform/desktop/system.h"
#include "platform/platform.h"

const char *pp_platform_program_path(void) {
    static char path[PATH_MAX];
    return path[0] ? path : realpath("/proc/self/exe", path);
}

int pp_system_start_thread(pthread_t *id, void *(*run)(void *argument), void *argument) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int code = pthread_create(id, NULL, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return code;
}

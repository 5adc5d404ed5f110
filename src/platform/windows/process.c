// What a program on Windows knows of itself, and the debugging aids that it lacks.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "platform/desktop/system.h"
#include "platform/platform.h"
#include "platform/watch.h"
#include "platform/watchdog.h"

// A console's files have no text mode.
__attribute__((constructor)) static void open_files_as_bytes(void) {
    _fmode = _O_BINARY;
}

// It leaves out ".exe", so that a game's disc has the same name everywhere.
const char *pp_platform_program_path(void) {
    static char *path;
    char own[4 * MAX_PATH];
    if (path)
        return path;
    DWORD length = GetModuleFileNameA(NULL, own, sizeof own);
    if (length < sizeof ".exe" || length == sizeof own)
        return NULL;
    if (_stricmp(own + length - strlen(".exe"), ".exe") == 0)
        own[length - strlen(".exe")] = 0;
    return path = realpath(own, NULL);
}

int pp_system_start_thread(pthread_t *id, void *(*run)(void *argument), void *argument) {
    return pthread_create(id, NULL, run, argument);
}

bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error) {
    (void)address, (void)size;
    return pp_fail(error, "the kit has watchpoints only on Linux");
}

void pp_platform_unwatch(const volatile void *address) {
    (void)address;
}

void pp_watchdog_start(uint32_t (*progress)(void)) {
    (void)progress;
}

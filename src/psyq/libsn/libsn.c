// The debugger's file server, which is not there.
#include <libsn.h>

#include "psyq/console/console.h"

#define NO_DEBUGGER "%s is on the debugger's host, and no debugger is attached"

int PCinit(void) {
    return -1;
}

int PCopen(char *name, int flags, int permissions) {
    (void)flags;
    (void)permissions;
    PP_UNSUPPORTED(NO_DEBUGGER, name);
    return -1;
}

int PCcreat(char *name, int permissions) {
    (void)permissions;
    PP_UNSUPPORTED(NO_DEBUGGER, name);
    return -1;
}

// No file is ever open, so the rest have none to work on.
int PClseek(int file, int offset, int from) {
    (void)file, (void)offset, (void)from;
    return -1;
}

int PCread(int file, char *bytes, int size) {
    (void)file, (void)bytes, (void)size;
    return -1;
}

int PCwrite(int file, char *bytes, int size) {
    (void)file, (void)bytes, (void)size;
    return -1;
}

int PCclose(int file) {
    (void)file;
    return -1;
}

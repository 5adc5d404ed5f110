// The standard streams, which the C library leaves to the board. Its header has them as constants,
// so this file does without it.
#include "platform/sim/guest.h"

void *fdopen(int file, const char *mode);
int setvbuf(void *stream, char *buffer, int mode, size_t size);

void *stdin, *stdout, *stderr;

void pp_guest_open_streams(void) {
    enum { BY_LINES = 1, LINE_SIZE = 256 };
    stdin = fdopen(0, "r");
    stdout = fdopen(1, "w");
    stderr = fdopen(2, "w");
    setvbuf(stdout, NULL, BY_LINES, LINE_SIZE);
    setvbuf(stderr, NULL, BY_LINES, LINE_SIZE);
}

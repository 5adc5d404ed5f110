// Runs another program to its end, and keeps what it prints.
#ifndef PP_CLI_CAPTURE_H
#define PP_CLI_CAPTURE_H

#include "base/file.h"

typedef struct pp_captured {
    int failure; // the errno, if it did not start
    int status;  // as waitpid gives it
    bool whole;  // all of its output was read; if it started and this is false, the error says why
} pp_captured;

// A first word with no slash is looked for on the PATH. Its stderr goes to `messages`. `output`
// starts empty, and is to be freed either way.
pp_captured pp_capture(char *const *words, FILE *messages, size_t limit, pp_bytes *output,
                       pp_error *error);

#endif

// Whole files in, and files out that are either complete or not there. Errors name the file.
#ifndef PP_BASE_FILE_H
#define PP_BASE_FILE_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

// Bytes on the heap, to be released with free(). A zero byte follows them, so text is a string.
typedef struct pp_bytes {
    uint8_t *data;
    size_t size;
} pp_bytes;

// Refuses a file of more than `limit` bytes.
bool pp_file_read(const char *path, size_t limit, pp_bytes *bytes, pp_error *error);
// The same to the end of a stream. `bytes` starts empty, and is to be freed even after a failure.
bool pp_file_read_rest(FILE *stream, size_t limit, pp_bytes *bytes, pp_error *error);
bool pp_file_write(const char *path, const void *data, size_t size, pp_error *error);

// A file being written under a temporary name. Write to `stream` with no checks: a failed write
// is reported by pp_output_commit. A device or a pipe is written directly.
typedef struct pp_output {
    FILE *stream;
    char *path;
    char *temporary;
    bool hasty; // do not wait for the disk: the caller will, later
} pp_output;

bool pp_output_open(pp_output *output, const char *path, pp_error *error);
// Closes the file and gives it its name. On failure, what had that name is untouched.
bool pp_output_commit(pp_output *output, pp_error *error);
// Closes and removes the file. Does nothing to an output that is zeroed or already closed.
void pp_output_discard(pp_output *output);

#endif

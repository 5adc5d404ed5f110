// A file of frame hashes: a line for each frame, with its number from 1 and 16 hexadecimal digits.
#ifndef PP_FORMATS_HASHES_H
#define PP_FORMATS_HASHES_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum { PP_HASHES_MAX_BYTES = 256 << 20 }; // two days of play

// Frame N's is values[N - 1]. Release `values` with free().
typedef struct pp_hashes {
    uint64_t *values;
    uint32_t count;
} pp_hashes;

// Refuses a file with no frames, since anything would match it.
bool pp_hashes_read(pp_hashes *hashes, const char *path, pp_error *error);
void pp_hashes_write(FILE *stream, uint32_t frame, uint64_t hash);

#endif

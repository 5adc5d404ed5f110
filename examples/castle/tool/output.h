// Writes the tool's results. A file gets its name only once it is whole.
#ifndef CASTLE_TOOL_OUTPUT_H
#define CASTLE_TOOL_OUTPUT_H

#include <stdint.h>

#include "text.h"

typedef struct Output {
    FILE *file;
    char path[PATH_SIZE], temporary[PATH_SIZE + 8];
} Output;

Output open_output(const char *format, ...) __attribute__((format(printf, 1, 2)));
void close_output(Output *output);
// A number as 1 to 4 bytes, little-endian or big-endian.
void put_little(Output *output, int bytes, uint32_t value);
void put_big(Output *output, int bytes, uint32_t value);
void put_zeros(Output *output, int bytes);

#endif

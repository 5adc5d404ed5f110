// A log that never waits. Any thread adds lines and one drains them. A line that finds no room is
// dropped whole and counted, and the count is logged once there is room again.
#ifndef PP_HANDHELD_LOG_H
#define PP_HANDHELD_LOG_H

#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// A longer line is cut. With its newline it fits the USB console's 256-byte ring.
enum { PP_LOG_MAX_LINE = 240, PP_LOG_CELL = 32, PP_LOG_CELLS = 64 };

// Zeroed, it is empty. It must lie in SRAM.
typedef struct pp_log {
    char text[PP_LOG_CELLS * PP_LOG_CELL];
    atomic_uint lengths[PP_LOG_CELLS]; // of the line that starts in a cell, once it is complete
    atomic_uint head, tail;            // counts of cells
    atomic_uint dropped;
    unsigned reported;
} pp_log;

// Each adds a newline if the text does not end in one.
void pp_log_print(pp_log *log, const char *format, ...) PP_PRINTF(2, 3);
void pp_log_vprint(pp_log *log, const char *format, va_list arguments) PP_PRINTF(2, 0);

// Takes all of a line or, returning false, none of it. It must not wait.
typedef bool pp_log_sink(void *context, const char *line, size_t size);
// Hands over lines until there are no more or one is refused.
void pp_log_drain(pp_log *log, pp_log_sink *sink, void *context);

#endif

#include "handheld/log.h"

#include <stdio.h>

enum { SIZE = PP_LOG_CELLS * PP_LOG_CELL };

static unsigned cells_for(unsigned length) {
    return (length + PP_LOG_CELL - 1) / PP_LOG_CELL;
}

static void add(pp_log *log, const char *line, unsigned length) {
    unsigned head;
    do {
        unsigned tail = atomic_load(&log->tail); // first, so that it cannot be ahead of `head`
        head = atomic_load(&log->head);
        if (head - tail + cells_for(length) > PP_LOG_CELLS) {
            atomic_fetch_add(&log->dropped, 1);
            return;
        }
    } while (!atomic_compare_exchange_weak(&log->head, &head, head + cells_for(length)));
    for (unsigned i = 0; i < length; i++)
        log->text[(head * PP_LOG_CELL + i) % SIZE] = line[i];
    atomic_store(&log->lengths[head % PP_LOG_CELLS], length);
}

void pp_log_vprint(pp_log *log, const char *format, va_list arguments) {
    char line[PP_LOG_MAX_LINE + 1];
    int length = vsnprintf(line, sizeof line, format, arguments);
    if (length < 0)
        length = 0;
    if (length > PP_LOG_MAX_LINE)
        length = PP_LOG_MAX_LINE;
    if (length == 0 || line[length - 1] != '\n')
        line[length++] = '\n';
    add(log, line, (unsigned)length);
}

void pp_log_print(pp_log *log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pp_log_vprint(log, format, arguments);
    va_end(arguments);
}

void pp_log_drain(pp_log *log, pp_log_sink *sink, void *context) {
    char line[PP_LOG_MAX_LINE + 1];
    // No more than a ringful, or busy writers could keep the count of drops from ever being told.
    for (unsigned tail = atomic_load(&log->tail), end = atomic_load(&log->head); tail != end;) {
        unsigned length = atomic_load(&log->lengths[tail % PP_LOG_CELLS]);
        if (!length)
            break;
        for (unsigned i = 0; i < length; i++)
            line[i] = log->text[(tail * PP_LOG_CELL + i) % SIZE];
        if (!sink(context, line, length))
            return;
        atomic_store(&log->lengths[tail % PP_LOG_CELLS], 0);
        tail += cells_for(length);
        atomic_store(&log->tail, tail);
    }
    unsigned dropped = atomic_load(&log->dropped);
    if (dropped == log->reported)
        return;
    int length = snprintf(line, sizeof line, "log: %u lines dropped\n", dropped - log->reported);
    if (sink(context, line, (size_t)length))
        log->reported = dropped;
}

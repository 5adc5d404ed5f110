#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void pp_error_set(pp_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void pp_error_prefix(pp_error *error, const char *format, ...) {
    pp_error cause = *error;
    // The context gets half of the room at most, so that a long path cannot push out the cause.
    char context[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    pp_error_set(error, "%s: %s", context, cause.message);
}

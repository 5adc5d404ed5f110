// The report of a call that cannot do here what it does on the console.
#include <stdarg.h>
#include <stdio.h>

#include "platform/platform.h"
#include "psyq/console/console.h"

void pp_console_unsupported(bool *said, const char *call, const char *format, ...) {
    if (*said)
        return;
    *said = true;
    char what[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    pp_platform_warn("%s: not supported: %s", call, what);
}

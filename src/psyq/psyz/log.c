#include <psyz/log.h>
#include <stdarg.h>

#include "platform/platform.h"

LOG_LEVEL psyz_logLevel = LOG_LEVEL_D;

void psyz_log(unsigned int level, const char *file, unsigned int line, const char *function,
              const char *format, ...) {
    if (level < psyz_logLevel || level > LOG_LEVEL_E)
        return;
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pp_platform_log("[%c][%s:%u][%s] %s", "DIWE"[level], file, line, function, text);
}

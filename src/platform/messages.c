#include "platform/messages.h"

#include <stdlib.h>

void pp_platform_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pp_target_say(PP_NOTE, "pocketport: ", format, arguments);
    va_end(arguments);
}

void pp_platform_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pp_target_say(PP_WARNING, "pocketport: warning: ", format, arguments);
    va_end(arguments);
}

void pp_platform_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pp_target_say(PP_FAILURE, "pocketport: error: ", format, arguments);
    va_end(arguments);
}

void pp_platform_fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pp_target_say(PP_FATAL, "pocketport: error: ", format, arguments);
    va_end(arguments);
    pp_platform_quit(EXIT_FAILURE);
}

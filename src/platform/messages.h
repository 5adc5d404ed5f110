// What messages.c and clean_ups.c, which fill part of platform.h alike everywhere, share with a
// target.
#ifndef PP_PLATFORM_MESSAGES_H
#define PP_PLATFORM_MESSAGES_H

#include <stdarg.h>

#include "platform/platform.h"

// The last two make the run a failed one. After the last, it ends.
typedef enum pp_gravity { PP_NOTE, PP_WARNING, PP_FAILURE, PP_FATAL } pp_gravity;

// The target's: writes one line, which starts with `prefix`.
void pp_target_say(pp_gravity gravity, const char *prefix, const char *format, va_list arguments)
    PP_PRINTF(3, 0);

void pp_platform_fail(const char *format, ...) PP_PRINTF(1, 2);
// Runs those that are left. One that ends in pp_platform_fatal comes back here, and the rest still
// run.
void pp_platform_clean_up(void);

#endif

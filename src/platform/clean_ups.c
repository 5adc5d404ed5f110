// What is to be done when a run ends.
#include "base/bits.h"
#include "platform/messages.h"

static bool (*clean_ups[32])(pp_error *error);
static size_t count;

void pp_platform_at_exit(bool (*clean_up)(pp_error *error)) {
    pp_platform_options(); // which starts the run
    if (count == PP_COUNT(clean_ups))
        pp_platform_fatal("more than %d clean-ups were added", (int)count);
    clean_ups[count++] = clean_up;
}

void pp_platform_clean_up(void) {
    pp_error error;
    while (count > 0) {
        if (!clean_ups[--count](&error))
            pp_platform_fail("%s", error.message);
    }
}

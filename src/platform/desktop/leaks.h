// The desktop's libraries and drivers keep memory that the leak checker would blame on the game.
#ifndef PP_PLATFORM_DESKTOP_LEAKS_H
#define PP_PLATFORM_DESKTOP_LEAKS_H

#include <stdbool.h>

// Only a sanitized program has these.
__attribute__((__weak__)) void __lsan_disable(void);
__attribute__((__weak__)) void __lsan_enable(void);

static inline void pp_watch_for_leaks(bool on) {
    if (__lsan_enable && __lsan_disable)
        (on ? __lsan_enable : __lsan_disable)();
}

#endif

// pp_watch: what is the same on every target.
#include <pocketport/check.h>

#include "platform/platform.h"
#include "platform/watch.h"

bool pp_watch(const volatile void *address, size_t size) {
    pp_unwatch(address);
    pp_error error;
    bool watching = address && size > 0 ? pp_platform_watch(address, size, &error)
                                        : pp_fail(&error, "there is nothing there");
    if (!watching) {
        pp_platform_warn("pp_watch cannot watch %lu bytes at %p: %s", (unsigned long)size,
                         (const void *)address, error.message);
    }
    return watching;
}

void pp_unwatch(const volatile void *address) {
    pp_platform_unwatch(address);
}

// The processor's watchpoints. A board has two or so, each of a power of two of bytes, aligned; a
// target covers the range with as many as it takes, and reports and stops in its own way.
#ifndef PP_PLATFORM_WATCH_H
#define PP_PLATFORM_WATCH_H

#include <stddef.h>

#include "base/error.h"

// From now on, a store that changes any of these bytes ends the run with a backtrace. `size` is not
// zero. It fails, watching none of them, if too few watchpoints are free.
bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error);
// Frees the watchpoints of the range that starts here, if there is one.
void pp_platform_unwatch(const volatile void *address);

#endif

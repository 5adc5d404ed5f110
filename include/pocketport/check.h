// Finding the line that damages memory. docs/checking.md tells the whole of it.
//
//     buffer->next = other;
//     pp_watch(&buffer->next, sizeof buffer->next); // stops at whatever changes it
//     ...
//     packets = arena_take(32768);
//     pp_declare_pool(packets, 32768); // the checking build stops a packet that leaves it
#ifndef POCKETPORT_CHECK_H
#define POCKETPORT_CHECK_H

#include <stddef.h>

#include "internal/bool.h"
#include "internal/check.h"

#ifdef __cplusplus
extern "C" {
#endif

// Ends the run, with a backtrace and status 1, at the first store that changes any of these bytes.
// It works in every build, at full speed, by the processor's few watchpoints: a desktop's cover 32
// aligned bytes in all. If it cannot watch, it says why on stderr and is false.
pp_bool pp_watch(const volatile void *address, size_t size);
// Ends the watch that was started with this address.
void pp_unwatch(const volatile void *address);

// Tells the checking build that these bytes are one pool of primitives, where debug information
// cannot: on the heap, or in an arena. It replaces any pool that it overlaps, and a size of zero
// forgets the pool at `start`. In other builds it is nothing, and its arguments are not evaluated.
#ifdef POCKETPORT_CHECKS
#define pp_declare_pool(start, size) pp_check_declare_pool(start, size)
#else
#define pp_declare_pool(start, size) (0 ? pp_check_declare_pool(start, size) : (void)0)
#endif

#ifdef __cplusplus
}
#endif

#endif

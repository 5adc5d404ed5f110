// The heap of the console layout. The build renames malloc, calloc, realloc and free to these in
// the game and the SDK, so that a primitive may be allocated. The platform and the system's
// libraries keep the host's heap. A game that defines one of the four replaces ours.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/heap.h"
#include "platform/console/memory.h"
#include "platform/platform.h"

#define REPLACEABLE __attribute__((__weak__))

REPLACEABLE void *pp_console_malloc(size_t size);
REPLACEABLE void *pp_console_calloc(size_t count, size_t size);
REPLACEABLE void *pp_console_realloc(void *pointer, size_t size);
REPLACEABLE void pp_console_free(void *pointer);

static pp_heap heap;

// What strdup and its like return is the host's, though the game frees it.
static bool is_the_hosts(const void *pointer) {
    return (uintptr_t)pointer >= (uintptr_t)pp_console_heap_end;
}

static void *resize(void *pointer, size_t size) {
    static bool warned;
    pp_console_lock_heap();
    if (!heap.start)
        pp_heap_init(&heap, pp_console_heap_start,
                     (uintptr_t)pp_console_heap_end - (uintptr_t)pp_console_heap_start);
    void *block = pp_heap_resize(&heap, pointer, size);
    if (!block && !warned) {
        warned = true;
        pp_platform_warn("the console layout's heap of %u KB has no room for %zu bytes",
                         (unsigned)heap.size / 1024, size);
    }
    pp_console_unlock_heap();
    if (!block)
        errno = ENOMEM;
    return block;
}

void *pp_console_malloc(size_t size) {
    return resize(NULL, size);
}

void *pp_console_calloc(size_t count, size_t size) {
    size_t total;
    void *block = __builtin_mul_overflow(count, size, &total) ? NULL : resize(NULL, total);
    return block ? memset(block, 0, total) : NULL;
}

void *pp_console_realloc(void *pointer, size_t size) {
    return is_the_hosts(pointer) ? realloc(pointer, size) : resize(pointer, size);
}

void pp_console_free(void *pointer) {
    if (is_the_hosts(pointer)) {
        free(pointer);
        return;
    }
    pp_console_lock_heap();
    bool ok = pp_heap_free(&heap, pointer);
    pp_console_unlock_heap();
    // The console's does not check, and some games count on that.
    if (!ok)
        pp_platform_warn("free(%p): this block is not allocated, or a write past the end of a "
                         "block has damaged the heap",
                         pointer);
}

// Zeroed memory that starts on a cache line. Windows' C library has no aligned_alloc.
#ifndef PP_BASE_ALIGNED_H
#define PP_BASE_ALIGNED_H

#include <stdint.h>
#include <stdlib.h>

enum { PP_CACHE_LINE = 64 };

// NULL on failure. The byte before it says how far back the allocation starts.
static inline void *pp_aligned_new(size_t size) {
    uint8_t *start = calloc(1, size + PP_CACHE_LINE);
    if (!start)
        return NULL;
    uint8_t gap = PP_CACHE_LINE - (uintptr_t)start % PP_CACHE_LINE;
    start[gap - 1] = gap;
    return start + gap;
}

static inline void pp_aligned_free(void *memory) {
    if (memory)
        free((uint8_t *)memory - ((uint8_t *)memory)[-1]);
}

#endif

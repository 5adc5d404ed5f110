// The link sends the sanitizer's check of each load and store past here, and the C library's copies
// too. So a store to a tag is noted, and an access at a line that the porter allows goes unchecked.
#include <sanitizer/asan_interface.h>

#include "psyq/check/tags.h"
#include "psyq/check/threads.h"

static inline bool is_excused(void *address, size_t size, const void *frame) {
    if (!pp_check_allowed_places || !pp_check_on_game_thread() ||
        !__asan_region_is_poisoned(address, size)) {
        return false;
    }
    pp_site site = pp_site_of_frame(frame);
    return pp_check_place_is_allowed(&site);
}

#define DECLARE(result, name, parameters)                                                          \
    result __real_##name parameters;                                                               \
    result __wrap_##name parameters;                                                               \
    result __wrap_##name parameters

#define WRAP_CHECK(name, parameters, arguments, size, stores)                                      \
    DECLARE(void, name, parameters) {                                                              \
        if (stores) {                                                                              \
            pp_history_announce((uintptr_t)at, size, __builtin_frame_address(0));                  \
        }                                                                                          \
        if (!is_excused(at, size, __builtin_frame_address(0))) {                                   \
            __real_##name arguments;                                                               \
        }                                                                                          \
    }

#define WRAP_CHECKS(suffix, parameters, arguments, size)                                           \
    WRAP_CHECK(__asan_load##suffix, parameters, arguments, size, false)                            \
    WRAP_CHECK(__asan_store##suffix, parameters, arguments, size, true)

WRAP_CHECKS(1, (void *at), (at), 1)
WRAP_CHECKS(2, (void *at), (at), 2)
WRAP_CHECKS(4, (void *at), (at), 4)
WRAP_CHECKS(8, (void *at), (at), 8)
WRAP_CHECKS(16, (void *at), (at), 16)
WRAP_CHECKS(N, (void *at, size_t size), (at, size), size)

#define WRAP_COPY(name, source_type)                                                               \
    DECLARE(void *, name, (void *to, source_type source, size_t size)) {                           \
        pp_history_announce((uintptr_t)to, size, __builtin_frame_address(0));                      \
        return __real_##name(to, source, size);                                                    \
    }

WRAP_COPY(memset, int)
WRAP_COPY(memcpy, const void *)
WRAP_COPY(memmove, const void *)
#ifdef __clang__
WRAP_COPY(__asan_memset, int)
WRAP_COPY(__asan_memcpy, const void *)
WRAP_COPY(__asan_memmove, const void *)
#endif

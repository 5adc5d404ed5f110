// The encoder in 256-bit vectors.
#include "pack/etc1/encoder.h"

#ifdef __x86_64__

#include <stdbool.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define LANES 8
#include "pack/etc1/search.h"

void pp_etc1_encode_avx2(const uint8_t *rgba, int width, int height, uint64_t *blocks) {
    encode_picture(rgba, width, height, blocks);
}

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif

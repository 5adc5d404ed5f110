// What libgte's files share. Include it before any other header of the SDK.
#ifndef PP_PSYQ_LIBGTE_INTERNAL_H
#define PP_PSYQ_LIBGTE_INTERNAL_H

#define PP_GTE_UNWRAPPED_

#include <gtemac.h>
#include <libgte.h>
#include <stdbool.h>

#include "base/bits.h"

PP_SPECIALISED int32_t gte_register(unsigned index) {
    return (int32_t)pp_cop2_read(index);
}

// Stores a result. Games pass NULL for one they do not want, since the console lets them write
// there. An odd address is pocketport_gte_long.h's mark on a 64-bit long.
static inline void gte_put(pp_gte_out *out, int32_t value) {
    if (sizeof(long) == 8 && (uintptr_t)out & 1)
        *(long *)((char *)out - 1) = value;
    else if (out)
        *(pp_gte_pair_ *)out = value;
}

static inline void gte_put_positions(pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2) {
    gte_put(xy0, gte_register(PP_GTE_SXY0));
    gte_put(xy1, gte_register(PP_GTE_SXY1));
    gte_put(xy2, gte_register(PP_GTE_SXY2));
}

// The console's arithmetic wraps.
static inline int32_t wrapping_add(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t wrapping_multiply(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

// 0 where the console would stop the game.
static inline int32_t quiet_divide(int32_t a, int32_t b) {
    return b == 0 ? 0 : b == -1 ? wrapping_multiply(a, -1) : a / b;
}

// IR to an SVECTOR by whole words, so that the pad takes z's sign.
static inline void gte_store_padded(SVECTOR *out) {
    gte_stsv(out);
    out->pad = out->vz < 0 ? -1 : 0;
}

// 1 / sqrt(a) is the result / 4096, shifted right by *exponent. `a` is not 0.
int32_t pp_gte_inverse_root(uint32_t a, int *exponent);

#endif

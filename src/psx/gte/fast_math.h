// The steps of the GTE's commands in 32-bit arithmetic. Each is exact, by a range test or by the
// bound in its comment. Flags gather in gte->flag, off the common path.
#ifndef PP_PSX_GTE_FAST_MATH_H
#define PP_PSX_GTE_FAST_MATH_H

#include "psx/gte/gte_internal.h"

#define GTE_USUALLY(condition) __builtin_expect(!!(condition), 1)

typedef struct gte_triple {
    int32_t x, y, z;
} gte_triple;

static inline gte_triple gte_triple_at(const int32_t *words) {
    return (gte_triple){words[0], words[1], words[2]};
}

static inline gte_triple gte_vertex(const pp_gte *gte, unsigned i) {
    return (gte_triple){gte->v[i].x, gte->v[i].y, gte->v[i].z};
}

static inline void gte_set_results(pp_gte *gte, gte_triple mac, gte_triple ir) {
    gte->mac[1] = mac.x, gte->mac[2] = mac.y, gte->mac[3] = mac.z;
    gte->ir[1] = ir.x, gte->ir[2] = ir.y, gte->ir[3] = ir.z;
}

// All three are signed numbers of this many bits.
static inline bool gte_fits(gte_triple v, int bits) {
    uint32_t half = UINT32_C(1) << (bits - 1);
    return ((v.x + half) | (v.y + half) | (v.z + half)) >> bits == 0;
}

// A translation or colour of 31 bits leaves the 44-bit accumulator room for any three products.
static inline bool gte_has_room(const pp_gte *gte, unsigned matrix) {
    return gte_fits(gte_triple_at(gte->matrix[matrix].t), 31);
}

// Modulo 2^32.
static inline int32_t gte_dot(const int16_t row[3], gte_triple v) {
    return (int32_t)((uint32_t)(row[0] * v.x) + (uint32_t)(row[1] * v.y) +
                     (uint32_t)(row[2] * v.z));
}

// The dot product's bits from 12 up, for any 16-bit operands: its low 12 bits are summed apart.
static inline int32_t gte_large_dot(const int16_t row[3], gte_triple v) {
    int32_t a = row[0] * v.x, b = row[1] * v.y, c = row[2] * v.z;
    return (a >> 12) + (b >> 12) + (c >> 12) + (((a & 0xFFF) + (b & 0xFFF) + (c & 0xFFF)) >> 12);
}

// (m * v) >> 12. With a vector of 15 bits, three products of at most 2^29 cannot overflow.
PP_SPECIALISED gte_triple gte_multiply(const pp_gte_matrix *m, gte_triple v) {
    if (GTE_USUALLY(gte_fits(v, 15)))
        return (gte_triple){gte_dot(m->m[0], v) >> 12, gte_dot(m->m[1], v) >> 12,
                            gte_dot(m->m[2], v) >> 12};
    int32_t rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = gte_large_dot(m->m[i], v);
    return gte_triple_at(rows);
}

// The translation must have room.
static inline gte_triple gte_translate(gte_triple v, const int32_t t[3]) {
    return (gte_triple){v.x + t[0], v.y + t[1], v.z + t[2]};
}

static inline int32_t gte_clamp(pp_gte *gte, int32_t value, int32_t low, int32_t high,
                                uint32_t flag) {
    if (GTE_USUALLY((uint32_t)value - (uint32_t)low <= (uint32_t)(high - low)))
        return value;
    gte->flag |= flag;
    return value < low ? low : high;
}

// For limits that are met all the time, where a branch would be a guess.
static inline gte_triple gte_clamp_all(pp_gte *gte, gte_triple v, int32_t low, int32_t high,
                                       uint32_t flag) {
    gte_triple c = {pp_clamp(v.x, low, high), pp_clamp(v.y, low, high), pp_clamp(v.z, low, high)};
    gte->flag |= ((c.x != v.x) << 2 | (c.y != v.y) << 1 | (c.z != v.z)) * (flag >> 2);
    return c;
}

PP_SPECIALISED gte_triple gte_to_ir(pp_gte *gte, gte_triple mac, bool positive) {
    if (GTE_USUALLY(positive ? (uint32_t)(mac.x | mac.y | mac.z) <= INT16_MAX : gte_fits(mac, 16)))
        return mac;
    return gte_clamp_all(gte, mac, positive ? 0 : INT16_MIN, INT16_MAX, GTE_FLAG_IR);
}

// Pushes the colour, and sets MAC and IR from it.
PP_SPECIALISED void gte_finish_colour(pp_gte *gte, gte_triple mac, bool positive) {
    gte_triple ir = mac, c = {mac.x >> 4, mac.y >> 4, mac.z >> 4};
    if (!GTE_USUALLY((uint32_t)(c.x | c.y | c.z) <= 255)) {
        c = gte_clamp_all(gte, c, 0, 255, GTE_FLAG_COLOUR);
        ir = gte_to_ir(gte, mac, positive);
    }
    gte_push_colour(gte, c.x | c.y << 8 | c.z << 16);
    gte_set_results(gte, mac, ir);
}

static inline void gte_finish(pp_gte *gte) {
    gte->flag = gte_with_summary(gte->flag);
}

pp_gte_operation pp_gte_ncs, pp_gte_nct, pp_gte_nccs, pp_gte_ncct, pp_gte_ncds, pp_gte_ncdt;
pp_gte_operation pp_gte_cc, pp_gte_cdp, pp_gte_dcpl, pp_gte_dpcs, pp_gte_dpct, pp_gte_intpl;

#endif

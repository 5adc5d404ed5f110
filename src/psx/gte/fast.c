// The geometry commands in 32-bit arithmetic, and the table of all commands. A rare mode or a huge
// operand sends the whole command to plain.c before anything is written.
#include "base/tabulate.h"
#include "psx/gte/fast_math.h"

// h / z. The reciprocal is 2^16 plus a rest of at most 2^16, whose product with h fits 32 bits.
static inline int32_t divide(pp_gte *gte, uint32_t z) {
    uint32_t h = gte->h;
    if (!GTE_USUALLY(h < 2 * z)) {
        gte->flag |= GTE_FLAG_DIVIDE;
        return GTE_QUOTIENT_MAX;
    }
    int shift = __builtin_clz(z) - 16;
    uint32_t rest = gte_reciprocal(z << shift) - 0x10000;
    h <<= shift;
    return pp_min(h + ((h * rest + 0x8000) >> 16), GTE_QUOTIENT_MAX);
}

// (scale * value + offset) >> 16, for a scale of 17 bits. Its low 16 bits times a 16-bit value,
// plus the offset's fraction, just fit.
static inline int32_t scale_up(int32_t scale, int32_t value, int32_t offset) {
    return (((scale & 0xFFFF) * value + (offset & 0xFFFF)) >> 16) + (offset >> 16) +
           (value & -(scale >> 16));
}

// `top` is a sum's bits from 16 up.
static inline uint32_t mac0_overflow(int32_t top) {
    return (top > INT16_MAX ? GTE_FLAG_MAC0_HIGH : 0) | (top < INT16_MIN ? GTE_FLAG_MAC0_LOW : 0);
}

static inline int32_t to_screen(pp_gte *gte, int32_t position, uint32_t flag) {
    if (GTE_USUALLY(position >= GTE_SCREEN_MIN && position <= GTE_SCREEN_MAX))
        return position;
    gte->flag |= flag | mac0_overflow(position);
    return position < 0 ? GTE_SCREEN_MIN : GTE_SCREEN_MAX;
}

static inline void set_fog(pp_gte *gte, int32_t scale) {
    int32_t top = scale_up(scale, gte->dqa, gte->dqb);
    gte->mac[0] = (int32_t)((uint32_t)scale * (uint32_t)gte->dqa + (uint32_t)gte->dqb);
    int32_t fog = gte->mac[0] >> 12;
    if (!GTE_USUALLY(top == (int16_t)top)) {
        gte->flag |= mac0_overflow(top);
        fog = top;
    }
    gte->ir[0] = pp_clamp(fog, 0, GTE_IR0_MAX);
    gte->flag |= gte->ir[0] != fog ? GTE_FLAG_IR0 : 0;
}

// Projects vertex i into one slot of the FIFOs, sets MAC and IR, and returns the scale.
PP_SPECIALISED int32_t project(pp_gte *gte, unsigned i, unsigned slot) {
    const pp_gte_matrix *r = &gte->matrix[PP_GTE_ROTATION];
    gte_triple mac = gte_translate(gte_multiply(r, gte_vertex(gte, i)), r->t);
    gte_triple ir = gte_to_ir(gte, mac, false);
    if (slot == 2)
        gte_set_results(gte, mac, ir);
    int32_t z = gte_clamp(gte, mac.z, 0, GTE_Z_MAX, GTE_FLAG_Z);
    int32_t scale = divide(gte, z);
    gte->sz[1 + slot] = z;
    gte->sxy[slot] =
        gte_pack_xy(to_screen(gte, scale_up(scale, ir.x, gte->ofx), GTE_FLAG_SCREEN),
                    to_screen(gte, scale_up(scale, ir.y, gte->ofy), GTE_FLAG_SCREEN >> 1));
    return scale;
}

static inline bool is_usual_projection(const pp_gte *gte, uint32_t command) {
    return (command & (GTE_SF | GTE_LM)) == GTE_SF && gte_has_room(gte, PP_GTE_ROTATION);
}

static void rtps(pp_gte *gte, uint32_t command) {
    if (!GTE_USUALLY(is_usual_projection(gte, command))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->flag = 0;
    gte->sz[0] = gte->sz[1], gte->sz[1] = gte->sz[2], gte->sz[2] = gte->sz[3];
    gte->sxy[0] = gte->sxy[1], gte->sxy[1] = gte->sxy[2];
    set_fog(gte, project(gte, 0, 2));
    gte_finish(gte);
}

static void rtpt(pp_gte *gte, uint32_t command) {
    if (!GTE_USUALLY(is_usual_projection(gte, command))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->flag = 0;
    gte->sz[0] = gte->sz[3];
    project(gte, 0, 0);
    project(gte, 1, 1);
    set_fog(gte, project(gte, 2, 2));
    gte_finish(gte);
}

static void nclip(pp_gte *gte, uint32_t command) {
    uint32_t a = gte->sxy[0], b = gte->sxy[1], c = gte->sxy[2];
    // Coordinates of 15 bits, whose top two bits agree, enclose less than 2^30 twice over.
    if (!GTE_USUALLY((((a ^ a << 1) | (b ^ b << 1) | (c ^ c << 1)) & 0x80008000) == 0)) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->mac[0] = (gte_x_of(b) - gte_x_of(a)) * (gte_y_of(c) - gte_y_of(a)) -
                  (gte_x_of(c) - gte_x_of(a)) * (gte_y_of(b) - gte_y_of(a));
    gte->flag = 0;
}

// The sum has 18 bits, so a scale of 13 keeps the product within 31.
static inline void average_z(pp_gte *gte, uint32_t command, int32_t sum, int32_t scale) {
    if (!GTE_USUALLY(scale >> 13 == 0 && sum * scale >> 12 <= GTE_Z_MAX)) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->mac[0] = sum * scale;
    gte->otz = sum * scale >> 12;
    gte->flag = 0;
}

static void avsz3(pp_gte *gte, uint32_t command) {
    average_z(gte, command, gte->sz[1] + gte->sz[2] + gte->sz[3], gte->zsf3);
}

static void avsz4(pp_gte *gte, uint32_t command) {
    average_z(gte, command, gte->sz[0] + gte->sz[1] + gte->sz[2] + gte->sz[3], gte->zsf4);
}

static inline void finish_vector(pp_gte *gte, uint32_t command, gte_triple mac) {
    gte->flag = 0;
    gte_set_results(gte, mac, gte_to_ir(gte, mac, command & GTE_LM));
    gte_finish(gte);
}

static void mvmva(pp_gte *gte, uint32_t command) {
    unsigned matrix = gte_matrix_of(command), vector = gte_vector_of(command);
    unsigned translation = gte_translation_of(command);
    bool translates = translation != GTE_OTHER;
    if (!GTE_USUALLY(matrix != GTE_OTHER &&
                     (!translates || (translation != PP_GTE_COLOUR && command & GTE_SF &&
                                      gte_has_room(gte, translation))))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    const pp_gte_matrix *m = &gte->matrix[matrix];
    gte_triple v = vector == GTE_OTHER ? gte_triple_at(&gte->ir[1]) : gte_vertex(gte, vector);
    if (command & GTE_SF)
        v = gte_multiply(m, v);
    else // MAC keeps the low 32 bits, and no flag looks above them
        v = (gte_triple){gte_dot(m->m[0], v), gte_dot(m->m[1], v), gte_dot(m->m[2], v)};
    finish_vector(gte, command, translates ? gte_translate(v, gte->matrix[translation].t) : v);
}

static inline gte_triple shifted(uint32_t command, int32_t x, int32_t y, int32_t z) {
    int shift = command & GTE_SF ? 12 : 0;
    return (gte_triple){x >> shift, y >> shift, z >> shift};
}

// A product is above -2^30 and at most 2^30, so the difference of two fits.
static void op(pp_gte *gte, uint32_t command) {
    const pp_gte_matrix *r = &gte->matrix[PP_GTE_ROTATION];
    gte_triple a = {r->m[0][0], r->m[1][1], r->m[2][2]}, b = gte_triple_at(&gte->ir[1]);
    finish_vector(
        gte, command,
        shifted(command, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x));
}

static void sqr(pp_gte *gte, uint32_t command) {
    gte_triple v = gte_triple_at(&gte->ir[1]);
    finish_vector(gte, command, shifted(command, v.x * v.x, v.y * v.y, v.z * v.z));
}

// GPF and GPL. A base of 30 bits has room for a product, shifted or not.
static void scale_and_add(pp_gte *gte, uint32_t command) {
    bool adds = (command & 63) == GTE_GPL;
    if (adds && !GTE_USUALLY(gte_fits(gte_triple_at(&gte->mac[1]), 30))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    int32_t p = gte->ir[0];
    gte_triple v = shifted(command, p * gte->ir[1], p * gte->ir[2], p * gte->ir[3]);
    gte->flag = 0;
    gte_finish_colour(gte, adds ? gte_translate(v, &gte->mac[1]) : v, command & GTE_LM);
    gte_finish(gte);
}

#define OPERATION(code)                                                                            \
    ((code) == GTE_RTPS    ? rtps                                                                  \
     : (code) == GTE_RTPT  ? rtpt                                                                  \
     : (code) == GTE_NCLIP ? nclip                                                                 \
     : (code) == GTE_AVSZ3 ? avsz3                                                                 \
     : (code) == GTE_AVSZ4 ? avsz4                                                                 \
     : (code) == GTE_MVMVA ? mvmva                                                                 \
     : (code) == GTE_OP    ? op                                                                    \
     : (code) == GTE_SQR   ? sqr                                                                   \
     : (code) == GTE_GPF   ? scale_and_add                                                         \
     : (code) == GTE_GPL   ? scale_and_add                                                         \
     : (code) == GTE_NCS   ? pp_gte_ncs                                                            \
     : (code) == GTE_NCT   ? pp_gte_nct                                                            \
     : (code) == GTE_NCCS  ? pp_gte_nccs                                                           \
     : (code) == GTE_NCCT  ? pp_gte_ncct                                                           \
     : (code) == GTE_NCDS  ? pp_gte_ncds                                                           \
     : (code) == GTE_NCDT  ? pp_gte_ncdt                                                           \
     : (code) == GTE_CC    ? pp_gte_cc                                                             \
     : (code) == GTE_CDP   ? pp_gte_cdp                                                            \
     : (code) == GTE_DCPL  ? pp_gte_dcpl                                                           \
     : (code) == GTE_DPCS  ? pp_gte_dpcs                                                           \
     : (code) == GTE_DPCT  ? pp_gte_dpct                                                           \
     : (code) == GTE_INTPL ? pp_gte_intpl                                                          \
                           : pp_gte_execute_plain)

pp_gte_operation *const pp_gte_operations[64] = {PP_TABULATE_64(OPERATION, 0)};

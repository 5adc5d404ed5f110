// What the plain and the fast commands share: the fields of a command, the flags and the divider.
#ifndef PP_PSX_GTE_GTE_INTERNAL_H
#define PP_PSX_GTE_GTE_INTERNAL_H

#include <stdbool.h>

#include "base/bits.h"
#include "psx/gte/gte.h"

// clang-format off
enum {
    GTE_RTPS = 0x01, GTE_NCLIP = 0x06, GTE_OP = 0x0C,    GTE_DPCS = 0x10,  GTE_INTPL = 0x11,
    GTE_MVMVA = 0x12, GTE_NCDS = 0x13, GTE_CDP = 0x14,   GTE_NCDT = 0x16,  GTE_NCCS = 0x1B,
    GTE_CC = 0x1C,   GTE_NCS = 0x1E,   GTE_NCT = 0x20,   GTE_SQR = 0x28,   GTE_DCPL = 0x29,
    GTE_DPCT = 0x2A, GTE_AVSZ3 = 0x2D, GTE_AVSZ4 = 0x2E, GTE_RTPT = 0x30,  GTE_GPF = 0x3D,
    GTE_GPL = 0x3E,  GTE_NCCT = 0x3F,
};
// clang-format on

enum {
    GTE_SF = 1 << 19, // shift results right by 12
    GTE_LM = 1 << 10, // keep IR1 to IR3 from going negative
};

// MVMVA's operands. Each is 0 to 2 for a register of that number, or GTE_OTHER: a matrix of stray
// registers, the IR vector, and no translation.
enum { GTE_OTHER = 3 };

static inline unsigned gte_matrix_of(uint32_t command) {
    return pp_bits(command, 17, 2);
}

static inline unsigned gte_vector_of(uint32_t command) {
    return pp_bits(command, 15, 2);
}

static inline unsigned gte_translation_of(uint32_t command) {
    return pp_bits(command, 13, 2);
}

// Where a flag has one bit for each component, this is the first's; shift it right for the others.
enum {
    GTE_FLAG_MAC_HIGH = 1 << 30,
    GTE_FLAG_MAC_LOW = 1 << 27,
    GTE_FLAG_IR = 1 << 24,
    GTE_FLAG_COLOUR = 1 << 21,
    GTE_FLAG_Z = 1 << 18,
    GTE_FLAG_DIVIDE = 1 << 17,
    GTE_FLAG_MAC0_HIGH = 1 << 16,
    GTE_FLAG_MAC0_LOW = 1 << 15,
    GTE_FLAG_SCREEN = 1 << 14,
    GTE_FLAG_IR0 = 1 << 12,
    GTE_FLAGS_ALL = 0x7FFFF000,
    GTE_FLAGS_ERROR = 0x7F87E000, // those that set bit 31
};

enum {
    GTE_SCREEN_MIN = -0x400,
    GTE_SCREEN_MAX = 0x3FF,
    GTE_Z_MAX = 0xFFFF,
    GTE_IR0_MAX = 0x1000,
    GTE_QUOTIENT_MAX = 0x1FFFF,
};

static inline uint32_t gte_with_summary(uint32_t flag) {
    return flag | (uint32_t)((flag & GTE_FLAGS_ERROR) != 0) << 31;
}

static inline uint32_t gte_pack_xy(int32_t x, int32_t y) {
    return (uint16_t)x | (uint32_t)y << 16;
}

static inline int32_t gte_x_of(uint32_t xy) {
    return (int16_t)xy;
}

static inline int32_t gte_y_of(uint32_t xy) {
    return (int32_t)xy >> 16;
}

static inline int32_t gte_channel(uint32_t colour, int i) {
    return pp_bits(colour, 8 * i, 8);
}

// The code byte always comes from RGBC.
static inline void gte_push_colour(pp_gte *gte, uint32_t rgb) {
    gte->rgb[0] = gte->rgb[1];
    gte->rgb[1] = gte->rgb[2];
    gte->rgb[2] = rgb | (gte->rgbc & 0xFF000000);
}

extern const uint8_t pp_gte_reciprocal_seeds[257];

// About 2^32 / divisor, from a seed and one Newton step. The divisor is 0x8000 to 0xFFFF.
static inline uint32_t gte_reciprocal(uint32_t divisor) {
    uint32_t seed = pp_gte_reciprocal_seeds[(divisor - 0x7FC0) >> 7] + 0x101;
    uint32_t correction = (0x2000080 - divisor * seed) >> 8;
    return (0x80 + correction * seed) >> 8;
}

#endif

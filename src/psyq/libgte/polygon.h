// The eight kinds of polygon, and where each keeps its words in a packet of either layout.
#ifndef PP_PSYQ_LIBGTE_POLYGON_H
#define PP_PSYQ_LIBGTE_POLYGON_H

#include "psyq/libgte/libgte_internal.h"

#include <libgpu.h>

enum { TEXTURED = 1, SHADED = 2, QUAD = 4 };
typedef enum shape { F3, FT3, G3, GT3, F4, FT4, G4, GT4 } shape;

// A polygon's data as a call receives it. What it has not is NULL.
typedef struct polygon {
    const SVECTOR *v[4];
    const void *uv[4];
    const CVECTOR *c[4];
} polygon;

// FLAG's bits for a vertex behind the eye, and for one that is too near to project.
enum { FLAG_BEHIND = 1 << 18, FLAG_TOO_NEAR = 1 << 17 };

static inline int corners_of(shape kind) {
    return kind & QUAD ? 4 : 3;
}

static inline int words_per_corner(shape kind) {
    return 1 + !!(kind & TEXTURED) + !!(kind & SHADED);
}

static inline int words_of(shape kind) {
    return corners_of(kind) * words_per_corner(kind) + !(kind & SHADED);
}

// The size of its POLY_ type.
static inline size_t packet_size(shape kind) {
    size_t size = PP_GTE_TAG_SIZE_ + 4 * words_of(kind);
    return (size + sizeof(u_long) - 1) / sizeof(u_long) * sizeof(u_long);
}

// A corner's words. Only the first corner of a flat polygon has a colour.
enum { COLOUR_WORD, POSITION_WORD, TEXEL_WORD };

static inline pp_gte_word_ *corner_words(void *packet, shape kind, int corner) {
    return (pp_gte_word_ *)((char *)packet + PP_GTE_TAG_SIZE_) + corner * words_per_corner(kind);
}

static inline void link_packet(void *entry, void *packet, shape kind) {
    setlen(packet, words_of(kind));
    addPrim(entry, packet);
}

// Links a packet by its average depth, which the GTE has just left in OTZ with 14 bits.
static inline void sort_packet(void *ot, unsigned ot_bits, void *packet, shape kind) {
    link_packet((OT_TYPE *)ot + (gte_register(PP_GTE_OTZ) >> ((14 - ot_bits) & 31)), packet, kind);
}

#endif

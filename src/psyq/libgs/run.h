// A run of a TMD's primitives that are all of one kind, and the ways in which it can be sorted.
#ifndef PP_PSYQ_LIBGS_RUN_H
#define PP_PSYQ_LIBGS_RUN_H

#include "psyq/libgs/libgs_internal.h"

// A kind is a primitive's mode without BLENDED, where RAW means that it has no normals, and with
// this for a lit polygon that has a colour at each corner.
enum { UNLIT = RAW, GRADED = 0x100 };

// Their first values are a routine table's GsLMODE_ and GsDivMODE_ indices.
typedef enum pp_tmd_light { LIT, FOGGED, LIGHT_OFF, SHINY, SHINY_FOGGED } pp_tmd_light;
typedef enum pp_tmd_cut { WHOLE, CUT, CUT_TO_SIZE, PRESET } pp_tmd_cut;

typedef struct pp_tmd_run {
    unsigned kind;
    pp_tmd_light light;
    pp_tmd_cut cut;
    const uint32_t *primitives;
    const VERT *vertices, *normals;
    int count, shift;
    GsOT *ot;
    bool later; // one of the console's later routines, which heed neither GsALON nor ot->offset
    const u_long *scratch; // for cutting: the number of cuts, and the screen's width and height
} pp_tmd_run;

// Where the parts of a polygon lie, in words from its header.
typedef struct pp_tmd_parts {
    int corners, colours, colour_count, indices, words;
    int first_vertex, vertex_step; // in halves of a word from `indices`
} pp_tmd_parts;

PP_SPECIALISED pp_tmd_parts parts_of(unsigned kind) {
    pp_tmd_parts p = {.corners = kind & QUAD ? 4 : 3, .first_vertex = !(kind & UNLIT)};
    p.colours = 1 + (kind & TEXTURED ? p.corners : 0);
    if (kind & UNLIT)
        p.colour_count = kind & SHADED ? p.corners : 1;
    else if (!(kind & TEXTURED))
        p.colour_count = kind & GRADED ? p.corners : 1;
    p.indices = p.colours + p.colour_count;
    p.vertex_step = (kind & (UNLIT | SHADED)) == SHADED ? 2 : 1;
    p.words = p.indices + (p.first_vertex + (p.corners - 1) * p.vertex_step + 2) / 2;
    return p;
}

static inline GsOT_TAG *entry_of_depth(const pp_tmd_run *run, uint32_t quarter_depth) {
    return entry_of(run->ot, (uint16_t)(quarter_depth >> (run->shift & 31)));
}

// polygons.c
// Gives the end of the packets. For PRESET, `out` is the first polygon's packet for one buffer, and
// it gives the end of the primitives.
PACKET *pp_tmd_sort_polygons(const pp_tmd_run *run, PACKET *out);
// Of one of a kind's preset packets. Each polygon has two, side by side.
size_t pp_tmd_preset_size(unsigned kind);
void pp_tmd_preset(const pp_tmd_run *run, PACKET *room);

// marks.c: lines and sprites
PACKET *pp_tmd_sort_marks(const pp_tmd_run *run, PACKET *out);
int pp_tmd_mark_words(unsigned kind);

// model.c
// The mode that counts for the object in hand: its own, or GsSetLightMode's.
u_long pp_tmd_light_mode(void);

#endif

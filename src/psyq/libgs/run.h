// A run of a TMD's primitives that are all of one kind, and the ways in which it can be sorted.
#ifndef PP_PSYQ_LIBGS_RUN_H
#define PP_PSYQ_LIBGS_RUN_H

#include "psyq/libgs/libgs_internal.h"

// A kind is a primitive's mode without BLENDED, where RAW means that it has no normals, and with
// this for a lit polygon that has a colour at each corner.
enum { UNLIT = RAW, GRADED = 0x100 };

// The first three are a routine table's GsLMODE_ columns.
typedef enum pp_tmd_light { LIT, FOGGED, LIGHT_OFF, SHINY, SHINY_FOGGED } pp_tmd_light;
typedef enum pp_tmd_cut { WHOLE, CUT, CUT_TO_SIZE } pp_tmd_cut;

typedef struct pp_tmd_run {
    unsigned kind;
    pp_tmd_light light;
    pp_tmd_cut cut;
    const uint32_t *primitives;
    const VERT *vertices, *normals;
    int count, shift;
    GsOT *ot;
    const u_long *scratch; // for CUT: the number of cuts, and the screen's width and height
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
    uint32_t index = (quarter_depth - (uint32_t)run->ot->offset) >> (run->shift & 31);
    return entry_of(run->ot, (uint16_t)index);
}

// polygons.c
PACKET *pp_tmd_sort_polygons(const pp_tmd_run *run, PACKET *out);

// marks.c: lines and sprites
PACKET *pp_tmd_sort_marks(const pp_tmd_run *run, PACKET *out);
int pp_tmd_mark_words(unsigned kind);

// model.c
// Sorts into the active buffer's half of a run's preset room, and gives the end of the room.
PACKET *pp_tmd_sort_preset(const pp_tmd_run *run, PACKET *room);

#endif

// A TMD's polygons, through the GTE and into packets.
#include <inline_c.h>
#include <string.h>

#include "psyq/libgs/run.h"

enum { PLAIN_GREY = 0x808080, RGB_BITS = 0xFFFFFF, MOST_CUTS_TO_SIZE = 4 };

pp_gte_long GsADIVZ;
short GsADIVW = 1023, GsADIVH = 511;

typedef struct polygon {
    const uint32_t *words;
    const VERT *vertex[4];
    uint32_t position[4], depth[4], colour[4];
    bool overflowed;
} polygon;

PP_SPECIALISED bool overflowed(void) {
    return pp_cop2_read(PP_GTE_FLAG) >> 31;
}

// False for a polygon that is left out. Otherwise the GTE has its mean depth, and its last corner's
// fog.
PP_SPECIALISED bool project(const pp_tmd_run *run, unsigned kind, bool whole, polygon *p) {
    const pp_tmd_parts parts = parts_of(kind);
    const uint16_t *index = (const uint16_t *)(p->words + parts.indices) + parts.first_vertex;
    for (int i = 0; i < parts.corners; i++)
        p->vertex[i] = &run->vertices[index[i * parts.vertex_step]];
    gte_ldv3(p->vertex[0], p->vertex[1], p->vertex[2]);
    gte_rtpt();
    p->overflowed = overflowed();
    if (whole && p->overflowed)
        return false;
    gte_nclip();
    if ((int32_t)pp_cop2_read(PP_GTE_MAC0) <= 0)
        return false;
    gte_stsxy3c(p->position);
    gte_stsz3c(p->depth);
    if (kind & QUAD) {
        gte_ldv0(p->vertex[3]);
        gte_rtps();
        p->overflowed |= overflowed();
        p->position[3] = pp_cop2_read(PP_GTE_SXY2);
        p->depth[3] = pp_cop2_read(PP_GTE_SZ3);
        gte_avsz4();
    } else {
        gte_avsz3();
    }
    return !(whole && p->overflowed);
}

// The GPU's command. With its light off, a lit texture is drawn as it is.
PP_SPECIALISED uint32_t command_of(unsigned kind, pp_tmd_light light, const uint32_t *words) {
    uint32_t command = POLYGON | (kind & (QUAD | TEXTURED | SHADED)) | (kind & GRADED ? SHADED : 0);
    if (light == LIGHT_OFF && (kind & (TEXTURED | UNLIT)) == TEXTURED)
        command = (command & ~SHADED) | RAW;
    // Without a texture, the console takes the code beside the colour, where games may change it.
    return command | (words[kind & TEXTURED ? 0 : 1] >> 24 & BLENDED) | (GsTON ? BLENDED : 0);
}

static uint32_t shiny_colour(const VERT *normal, uint32_t colour, bool fogged) {
    CVECTOR in, out;
    memcpy(&in, &colour, sizeof in);
    if (fogged)
        ColorMatDpq((SVECTOR *)normal, &in, (int16_t)pp_cop2_read(PP_GTE_IR0), &out, GsMATE_C);
    else
        ColorMatCol((SVECTOR *)normal, &in, &out, GsMATE_C);
    memcpy(&colour, &out, sizeof colour);
    return colour;
}

PP_SPECIALISED uint32_t lit_colour(const VERT *normal, uint32_t colour, pp_tmd_light light) {
    if (light == SHINY || light == SHINY_FOGGED)
        return shiny_colour(normal, colour, light == SHINY_FOGGED);
    pp_cop2_write(PP_GTE_RGBC, colour);
    gte_ldv0(normal);
    if (light == FOGGED)
        gte_ncds();
    else
        gte_nccs();
    return pp_cop2_read(PP_GTE_RGB2);
}

// Gives a colour to each corner that the command has one for, with the command in its top byte.
PP_SPECIALISED void colour(const pp_tmd_run *run, unsigned kind, bool fog_each, uint32_t command,
                           polygon *p) {
    const pp_tmd_parts parts = parts_of(kind);
    const uint16_t *normal = (const uint16_t *)(p->words + parts.indices);
    for (int i = 0; i < (command & SHADED ? parts.corners : 1); i++) {
        uint32_t own = parts.colour_count == 0
                           ? PLAIN_GREY
                           : p->words[parts.colours + (parts.colour_count > 1 ? i : 0)] & RGB_BITS;
        p->colour[i] = command_word(command, own);
        if (kind & UNLIT || run->light == LIGHT_OFF)
            continue;
        if (fog_each) {
            gte_ldv0(p->vertex[i]);
            gte_rtps();
        }
        p->colour[i] =
            lit_colour(&run->normals[normal[kind & SHADED ? 2 * i : 0]], p->colour[i], run->light);
    }
}

PP_SPECIALISED PACKET *write_packet(const polygon *p, uint32_t command, GsOT_TAG *entry,
                                    PACKET *out) {
    uint32_t *word = words_of(out);
    for (int i = 0; i < (command & QUAD ? 4 : 3); i++) {
        if (i == 0 || command & SHADED)
            *word++ = p->colour[i];
        *word++ = p->position[i];
        if (command & TEXTURED)
            *word++ = p->words[1 + i];
    }
    return link_packet(entry, out, word);
}

static PACKET *sort_whole(const pp_tmd_run *run, PACKET *out) {
    const unsigned kind = run->kind;
    const int stride = parts_of(kind).words;
    polygon p = {.words = run->primitives};
    for (int left = run->count; left > 0; left--, p.words += stride) {
        if (!project(run, kind, true, &p))
            continue;
        GsOT_TAG *entry = entry_of_depth(run, pp_cop2_read(PP_GTE_OTZ));
        if (!entry)
            continue;
        uint32_t command = command_of(kind, run->light, p.words);
        colour(run, kind, false, command, &p);
        out = write_packet(&p, command, entry, out);
    }
    return out;
}

static RVECTOR corner_of(const polygon *p, uint32_t command, int i) {
    const VERT *v = p->vertex[i];
    RVECTOR corner = {.v = {v->vx, v->vy, v->vz, 0}, .sz = p->depth[i]};
    memcpy(&corner.sxy, &p->position[i], sizeof corner.sxy);
    memcpy(&corner.c, &p->colour[command & SHADED ? i : 0], sizeof corner.c);
    if (command & TEXTURED)
        memcpy(corner.uv, &p->words[1 + i], sizeof corner.uv);
    return corner;
}

// `head` is the number of cuts, and the screen's width and height.
static PACKET *write_pieces(const polygon *p, uint32_t command, const u_long head[3],
                            GsOT_TAG *entry, PACKET *out) {
    static u_long *(*const cut3[])(void *, DIVPOLYGON3 *) = {RCpolyF3, RCpolyFT3, RCpolyG3,
                                                             RCpolyGT3};
    static u_long *(*const cut4[])(void *, DIVPOLYGON4 *) = {RCpolyF4, RCpolyFT4, RCpolyG4,
                                                             RCpolyGT4};
    // The two start alike. They are too large for a small stack, or for the scratchpad when wide.
    static union {
        DIVPOLYGON3 triangle;
        DIVPOLYGON4 quad;
    } work;
    DIVPOLYGON3 *t = &work.triangle;
    t->ndiv = head[0], t->pih = head[1], t->piv = head[2];
    t->clut = p->words[1] >> 16, t->tpage = p->words[2] >> 16;
    t->ot = (u_long *)entry;
    t->r0 = corner_of(p, command, 0);
    t->r1 = corner_of(p, command, 1);
    t->r2 = corner_of(p, command, 2);
    t->rgbc = t->r0.c;
    int routine = (command & TEXTURED ? 1 : 0) + (command & SHADED ? 2 : 0);
    if (!(command & QUAD)) {
        t->cr[0].r0 = &t->r0, t->cr[0].r1 = &t->r1, t->cr[0].r2 = &t->r2;
        return (PACKET *)cut3[routine](out, t);
    }
    DIVPOLYGON4 *q = &work.quad;
    q->r3 = corner_of(p, command, 3);
    q->cr[0].r0 = &q->r0, q->cr[0].r1 = &q->r1, q->cr[0].r2 = &q->r2, q->cr[0].r3 = &q->r3;
    return (PACKET *)cut4[routine](out, q);
}

static int extent(const polygon *p, int corners, int shift) {
    int low = INT16_MAX, high = INT16_MIN;
    for (int i = 0; i < corners; i++) {
        low = pp_min(low, (int16_t)(p->position[i] >> shift));
        high = pp_max(high, (int16_t)(p->position[i] >> shift));
    }
    return high - low;
}

// All of a polygon is cut alike, so that there are no cracks within it.
static u_long cuts_to_size(const polygon *p, int corners, int32_t quarter_depth) {
    if (p->overflowed)
        return MOST_CUTS_TO_SIZE;
    bool near = quarter_depth < GsADIVZ;
    int widest = near ? GsADIVW : PP_VRAM_WIDTH - 1, tallest = near ? GsADIVH : PP_VRAM_HEIGHT - 1;
    int width = extent(p, corners, 0), height = extent(p, corners, 16), cuts = 0;
    while (cuts < MOST_CUTS_TO_SIZE && (width >> cuts > widest || height >> cuts > tallest))
        cuts++;
    return cuts;
}

static PACKET *sort_cut(const pp_tmd_run *run, PACKET *out) {
    const unsigned kind = run->kind;
    const pp_tmd_parts parts = parts_of(kind);
    const bool fog_each = run->light == FOGGED && (kind & (SHADED | UNLIT)) == SHADED;
    polygon p = {.words = run->primitives};
    for (int left = run->count; left > 0; left--, p.words += parts.words) {
        if (!project(run, kind, false, &p))
            continue;
        if (fog_each && run->cut == CUT) // the console sorts such a quad by three of its corners
            AverageZ3(p.depth[0], p.depth[1], p.depth[2]);
        uint32_t depth = pp_cop2_read(PP_GTE_OTZ), command = command_of(kind, run->light, p.words);
        GsOT_TAG *entry = entry_of_depth(run, depth);
        if (!entry)
            continue;
        colour(run, kind, fog_each, command, &p);
        u_long head[] = {0, HWD0, VWD0};
        if (run->cut == CUT)
            memcpy(head, run->scratch, sizeof head);
        else
            head[0] = cuts_to_size(&p, parts.corners, depth);
        out = head[0] ? write_pieces(&p, command, head, entry, out)
                      : write_packet(&p, command, entry, out);
    }
    return out;
}

PACKET *pp_tmd_sort_polygons(const pp_tmd_run *run, PACKET *out) {
    return (run->cut == WHOLE ? sort_whole : sort_cut)(run, aligned_packet(out));
}

// A TMD's polygons, through the GTE and into packets.
#include <inline_c.h>
#include <string.h>

#include "psyq/libgs/run.h"

enum { PLAIN_GREY = 0x808080, MOST_CUTS = 5 };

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
    for (int i = 0; i < (kind & QUAD ? 4 : 3); i++)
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

PP_SPECIALISED bool is_later(const pp_tmd_run *run) {
    return run->later || run->kind & GRADED;
}

// The bits of the GPU's command that all of a run shares.
static uint32_t shared_command(const pp_tmd_run *run) {
    unsigned kind = run->kind;
    uint32_t command = POLYGON | (kind & (QUAD | TEXTURED | SHADED)) | (kind & GRADED ? SHADED : 0);
    // With its light off, a smooth polygon's texture is drawn as it is, and so is not dithered.
    if (run->light == LIGHT_OFF && run->cut == WHOLE && (kind & ~QUAD) == GPU_COM_TG3)
        command = (command & ~SHADED) | RAW;
    return command | (GsTON && !is_later(run) && run->cut != PRESET ? BLENDED : 0);
}

// Without a texture, the console takes the rest from beside the colour, where games may change it.
PP_SPECIALISED uint32_t own_command(const pp_tmd_run *run, const uint32_t *words) {
    if (run->kind & TEXTURED)
        return run->later ? 0 : words[0] >> 24 & BLENDED;
    return words[1] >> 24 & (BLENDED | RAW);
}

PP_SPECIALISED GsOT_TAG *entry_for(const pp_tmd_run *run) {
    return entry_of_depth(run, pp_cop2_read(PP_GTE_OTZ) - (is_later(run) ? 0 : run->ot->offset));
}

// Each light's strength is squared GsMATE_C times.
static void shine(bool fogged) {
    gte_ll();
    for (u_long i = 0; i < GsMATE_C; i++)
        gte_sqr12();
    if (fogged)
        gte_cdp();
    else
        gte_cc();
}

PP_SPECIALISED uint32_t lit_colour(const VERT *normal, uint32_t colour, pp_tmd_light light) {
    pp_cop2_write(PP_GTE_RGBC, colour);
    gte_ldv0(normal);
    if (light == LIT)
        gte_nccs();
    else if (light == FOGGED)
        gte_ncds();
    else
        shine(light == SHINY_FOGGED);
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

enum { COLOURS = 1, POSITIONS = 2, TEXELS = 4, EVERYTHING = 7 };

// Writes some kinds of a packet's words, and gives the end of them all.
PP_SPECIALISED uint32_t *write_words(const polygon *p, uint32_t command, int which, PACKET *out) {
    uint32_t *word = words_of(out);
    for (int i = 0; i < (command & QUAD ? 4 : 3); i++) {
        bool has_colour = i == 0 || command & SHADED, has_texel = command & TEXTURED;
        if (has_colour && which & COLOURS)
            word[0] = p->colour[i];
        word += has_colour;
        if (which & POSITIONS)
            word[0] = p->position[i];
        if (has_texel && which & TEXELS)
            word[1] = p->words[1 + i];
        word += 1 + has_texel;
    }
    return word;
}

static PACKET *sort_whole(const pp_tmd_run *run, PACKET *out) {
    const unsigned kind = run->kind;
    const uint32_t shared = shared_command(run);
    polygon p = {.words = run->primitives};
    for (int left = run->count; left > 0; left--, p.words += parts_of(kind).words) {
        GsOT_TAG *entry = project(run, kind, true, &p) ? entry_for(run) : NULL;
        if (!entry)
            continue;
        uint32_t command = shared | own_command(run, p.words);
        colour(run, kind, false, command, &p);
        out = link_packet(entry, out, write_words(&p, command, EVERYTHING, out));
    }
    return out;
}

size_t pp_tmd_preset_size(unsigned kind) {
    int corners = parts_of(kind).corners;
    return packet_size(corners + (kind & TEXTURED ? corners : 0) +
                       (kind & (SHADED | GRADED) ? corners : 1));
}

void pp_tmd_preset(const pp_tmd_run *run, PACKET *room) {
    pp_tmd_run unlit = *run;
    unlit.light = LIGHT_OFF, unlit.cut = PRESET;
    polygon p = {.words = run->primitives};
    for (int left = run->count; left > 0; left--, p.words += parts_of(run->kind).words) {
        uint32_t command = shared_command(&unlit) | own_command(run, p.words);
        colour(&unlit, run->kind, false, command, &p);
        for (int buffer = 0; buffer < 2; buffer++, room += pp_tmd_preset_size(run->kind))
            write_words(&p, command, EVERYTHING, room);
    }
}

// With its light off, a packet keeps the colours that it last had.
static PACKET *sort_preset(const pp_tmd_run *run, PACKET *packet) {
    const unsigned kind = run->kind;
    const bool lit = !(kind & UNLIT) && run->light != LIGHT_OFF;
    const uint32_t shared = shared_command(run);
    const size_t stride = 2 * pp_tmd_preset_size(kind);
    polygon p = {.words = run->primitives};
    for (int i = 0; i < run->count; i++, p.words += parts_of(kind).words, packet += stride) {
        GsOT_TAG *entry = project(run, kind, true, &p) ? entry_for(run) : NULL;
        if (!entry)
            continue;
        if (lit)
            colour(run, kind, false, shared | own_command(run, p.words), &p);
        link_packet(entry, packet,
                    write_words(&p, shared, POSITIONS | (lit ? COLOURS : 0), packet));
    }
    return (PACKET *)p.words;
}

static RVECTOR corner_of(const polygon *p, uint32_t command, int i) {
    const VERT *v = p->vertex[i];
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): project() has set each corner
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
static u_long cuts_to_size(const polygon *p, int corners, int32_t quarter_depth, int most) {
    if (p->overflowed)
        return most;
    bool near = quarter_depth < GsADIVZ;
    int widest = near ? GsADIVW : PP_VRAM_WIDTH - 1, tallest = near ? GsADIVH : PP_VRAM_HEIGHT - 1;
    int width = extent(p, corners, 0), height = extent(p, corners, 16), cuts = 0;
    while (cuts < most && (width >> cuts > widest || height >> cuts > tallest))
        cuts++;
    return cuts;
}

static PACKET *sort_cut(const pp_tmd_run *run, PACKET *out) {
    const unsigned kind = run->kind;
    const pp_tmd_parts parts = parts_of(kind);
    const uint32_t shared = shared_command(run);
    const bool fog_each =
        run->cut == CUT && run->light == FOGGED && (kind & (SHADED | UNLIT)) == SHADED;
    polygon p = {.words = run->primitives};
    for (int left = run->count; left > 0; left--, p.words += parts.words) {
        if (!project(run, kind, false, &p))
            continue;
        if (fog_each) // the console sorts such a quad by three of its corners
            AverageZ3(p.depth[0], p.depth[1], p.depth[2]);
        uint32_t depth = pp_cop2_read(PP_GTE_OTZ), command = shared | own_command(run, p.words);
        GsOT_TAG *entry = entry_for(run);
        if (!entry)
            continue;
        colour(run, kind, fog_each, command, &p);
        u_long head[] = {run->scratch[0] < MOST_CUTS ? run->scratch[0] : MOST_CUTS, HWD0, VWD0};
        if (run->cut == CUT)
            head[1] = run->scratch[1], head[2] = run->scratch[2];
        else
            head[0] = cuts_to_size(&p, parts.corners, depth, head[0]);
        out = head[0] ? write_pieces(&p, command, head, entry, out)
                      : link_packet(entry, out, write_words(&p, command, EVERYTHING, out));
    }
    return out;
}

PACKET *pp_tmd_sort_polygons(const pp_tmd_run *run, PACKET *out) {
    out = aligned_packet(out);
    return run->cut == WHOLE    ? sort_whole(run, out)
           : run->cut == PRESET ? sort_preset(run, out)
                                : sort_cut(run, out);
}

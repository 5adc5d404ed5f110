// Sprites, lines, boxes and loose polygons.
#include <inline_c.h>

#include "psyq/console/console.h"
#include "psyq/libgs/libgs_internal.h"

enum { FIRST_FLIP_BIT = 22, FIRST_MIRROR_BIT = 12, DEGREES = 360, END_OF_LINE = 0x55555555 };

static GsOT_TAG *entry_at(const GsOT *ot, u_short depth) {
    return entry_of(ot, depth - ot->offset);
}

static uint32_t point_word(int x, int y) {
    return pair_word(x + pp_gs_shift.vx, y + pp_gs_shift.vy);
}

static uint32_t texel_word(int u, int v, uint32_t high) {
    return (uint8_t)u | (uint8_t)v << 8 | high << 16;
}

static uint32_t first_word(const pp_gs_patch *patch, uint32_t command) {
    uint32_t raw = patch->attribute & GsLOFF ? RAW : 0;
    return command_word(command | blend_bit(patch->attribute) | raw, patch->rgb);
}

void pp_gs_sort_rectangle(GsOT_TAG *entry, const pp_gs_patch *patch, int x, int y) {
    const uint32_t words[] = {
        mode_word(page_of(patch->attribute, patch->tpage)) | patch->mirrors << FIRST_MIRROR_BIT,
        first_word(patch, SPRITE),
        point_word(x, y),
        texel_word(patch->u, patch->v, patch->clut),
        pair_word(patch->w, patch->h),
    };
    pp_gs_sort(entry, words, PP_COUNT(words));
}

// The texels at a quad's two edges, along one axis.
typedef struct edges {
    int from, to;
} edges;

static void sort_quad(GsOT_TAG *entry, const pp_gs_patch *patch, const uint32_t corners[4], edges u,
                      edges v) {
    const uint32_t words[] = {
        first_word(patch, POLYGON | QUAD | TEXTURED),
        corners[0],
        texel_word(u.from, v.from, patch->clut),
        corners[1],
        texel_word(u.to, v.from, page_of(patch->attribute, patch->tpage)),
        corners[2],
        texel_word(u.from, v.to, 0),
        corners[3],
        texel_word(u.to, v.to, 0),
    };
    pp_gs_sort(entry, words, PP_COUNT(words));
}

// A quad's far edge is not drawn, so for a texel to each pixel it lies one beyond the last.
static edges edges_beyond(int first, int count, bool flipped, bool wraps) {
    edges e = flipped ? (edges){first + count - 1, first - 1} : (edges){first, first + count};
    return wraps ? e : (edges){pp_clamp(e.from, 0, UINT8_MAX), pp_clamp(e.to, 0, UINT8_MAX)};
}

void pp_gs_sort_upright_quad(GsOT_TAG *entry, const pp_gs_patch *patch, int x, int y, bool wraps) {
    const uint32_t corners[] = {point_word(x, y), point_word(x + patch->w, y),
                                point_word(x, y + patch->h),
                                point_word(x + patch->w, y + patch->h)};
    sort_quad(entry, patch, corners,
              edges_beyond(patch->u, patch->w, patch->flips & FLIP_ACROSS, wraps),
              edges_beyond(patch->v, patch->h, patch->flips & FLIP_DOWN, wraps));
}

// Once turned, any edge may be drawn, so all four stay within the picture.
static edges edges_within(int first, int count, bool flipped) {
    return flipped ? (edges){first + count - 1, first} : (edges){first, first + count - 1};
}

void pp_gs_sort_turned_quad(GsOT_TAG *entry, const pp_gs_patch *patch, const uint32_t corners[4]) {
    sort_quad(entry, patch, corners, edges_within(patch->u, patch->w, patch->flips & FLIP_ACROSS),
              edges_within(patch->v, patch->h, patch->flips & FLIP_DOWN));
}

MATRIX pp_gs_turn(int32_t rotate, short scalex, short scaley) {
    int sine = rsin(rotate / DEGREES), cosine = rcos(rotate / DEGREES);
    return (MATRIX){.m = {{cosine * scalex >> 12, -sine * scaley >> 12, 0},
                          {sine * scalex >> 12, cosine * scaley >> 12, 0},
                          {0, 0, ONE}}};
}

static bool is_shown(const GsSPRITE *sprite) {
    return !(sprite->attribute & GsDOFF) && sprite->w && sprite->h;
}

static pp_gs_patch patch_of(const GsSPRITE *sprite, u_short mirrors) {
    return (pp_gs_patch){.attribute = sprite->attribute,
                         .rgb = colour_word(0, sprite->r, sprite->g, sprite->b),
                         .u = sprite->u,
                         .v = sprite->v,
                         .w = sprite->w,
                         .h = sprite->h,
                         .tpage = sprite->tpage,
                         .clut = getClut(sprite->cx, (u_short)sprite->cy),
                         .flips = pp_bits(sprite->attribute, FIRST_FLIP_BIT, 2),
                         .mirrors = mirrors & (GsHFLIP | GsVFLIP)};
}

// The GTE places the corners, at the depth where perspective changes nothing.
static void sort_turned(const GsSPRITE *sprite, const pp_gs_patch *patch, GsOT_TAG *entry) {
    MATRIX turn = pp_gs_turn(sprite->rotate, sprite->scalex, sprite->scaley);
    TransMatrix(&turn, &(VECTOR){sprite->x, sprite->y, ReadGeomScreen(), 0});
    GsSetLsMatrix(&turn);
    uint32_t corners[4];
    for (int i = 0; i < 4; i++) {
        SVECTOR corner = {i % 2 * sprite->w - sprite->mx, i / 2 * sprite->h - sprite->my, 0, 0};
        gte_ldv0(&corner);
        gte_rtps();
        corners[i] = pp_cop2_read(PP_GTE_SXY2);
    }
    pp_gs_sort_turned_quad(entry, patch, corners);
}

void GsSortSpriteB(GsSPRITE *sprite, GsOT *ot, u_short depth, u_short mirrors) {
    if (!is_shown(sprite))
        return;
    pp_gs_patch patch = patch_of(sprite, mirrors);
    bool upright = !sprite->rotate && sprite->scalex == ONE && sprite->scaley == ONE;
    if (sprite->attribute & GsROTOFF || (upright && !patch.flips))
        pp_gs_sort_rectangle(entry_at(ot, depth), &patch, sprite->x - sprite->mx,
                             sprite->y - sprite->my);
    else
        sort_turned(sprite, &patch, entry_at(ot, depth));
}

void GsSortSprite(GsSPRITE *sprite, GsOT *ot, u_short depth) {
    GsSortSpriteB(sprite, ot, depth, 0);
}

void GsSortFastSpriteB(GsSPRITE *sprite, GsOT *ot, u_short depth, u_short mirrors) {
    if (!is_shown(sprite))
        return;
    pp_gs_patch patch = patch_of(sprite, mirrors);
    pp_gs_sort_rectangle(entry_at(ot, depth), &patch, sprite->x, sprite->y);
}

void GsSortFastSprite(GsSPRITE *sprite, GsOT *ot, u_short depth) {
    GsSortFastSpriteB(sprite, ot, depth, 0);
}

void GsSortFlipSprite(GsSPRITE *sprite, GsOT *ot, u_short depth) {
    if (!is_shown(sprite))
        return;
    pp_gs_patch patch = patch_of(sprite, 0);
    pp_gs_sort_upright_quad(entry_at(ot, depth), &patch, sprite->x - sprite->mx,
                            sprite->y - sprite->my, true);
}

// Sorts words that begin with a place for the drawing mode, and then a command.
static void sort_plain(uint32_t attribute, uint32_t *words, size_t count, GsOT *ot, u_short depth) {
    if (attribute & GsDOFF)
        return;
    words[0] =
        mode_word(page_of((words[1] >> 24 & FAMILY) == LINE ? attribute & GsATHREE : attribute, 0));
    words[1] |= command_word(blend_bit(attribute), 0);
    pp_gs_sort(entry_at(ot, depth), words, count);
}

void GsSortLine(GsLINE *line, GsOT *ot, u_short depth) {
    uint32_t words[] = {0, colour_word(LINE, line->r, line->g, line->b),
                        point_word(line->x0, line->y0), point_word(line->x1, line->y1)};
    sort_plain(line->attribute, words, PP_COUNT(words), ot, depth);
}

void GsSortGLine(GsGLINE *line, GsOT *ot, u_short depth) {
    uint32_t words[] = {
        0, colour_word(LINE | SHADED, line->r0, line->g0, line->b0), point_word(line->x0, line->y0),
        colour_word(0, line->r1, line->g1, line->b1), point_word(line->x1, line->y1)};
    sort_plain(line->attribute, words, PP_COUNT(words), ot, depth);
}

void GsSortBoxFill(GsBOXF *box, GsOT *ot, u_short depth) {
    uint32_t words[] = {0, colour_word(GP0_TILE, box->r, box->g, box->b),
                        point_word(box->x, box->y), pair_word(box->w, box->h)};
    sort_plain(box->attribute, words, PP_COUNT(words), ot, depth);
}

// A polygon's length follows from its command, so its tag need not have been set. The console takes
// everything for a polygon, which games get away with for lines and rectangles.
void GsSortPoly(void *primitive, GsOT *ot, u_short depth) {
    const uint32_t *in = words_of(primitive), command = *in >> 24, family = command & FAMILY;
    if (family != POLYGON && family != LINE && family != GP0_TILE) {
        PP_UNSUPPORTED("the command %02x, which is no primitive", (unsigned)command);
        return;
    }
    uint32_t words[sizeof(POLY_GT4) / sizeof(uint32_t)], *out = words;
    bool polyline = family == LINE && command & QUAD;
    bool shaded = family != GP0_TILE && command & SHADED;
    int points = family == GP0_TILE ? 1 : command & QUAD ? 4 : family == LINE ? 2 : 3;
    for (int i = 0; i < points && !(polyline && i == 3 && *in == END_OF_LINE); i++) {
        if (i == 0 || shaded)
            *out++ = *in++;
        *out++ = point_word((short)*in, (short)(*in >> 16));
        in++;
        if (family != LINE && command & TEXTURED)
            *out++ = *in++;
    }
    if (polyline || (family == GP0_TILE && !(command & FIXED_SIZE)))
        *out++ = *in;
    pp_gs_sort(entry_at(ot, depth), words, out - words);
}

// Tiles, which make up most of a 2D game. They are drawn in strips that start on a word of texels,
// straight from the covered bits.
#include "psx/gpu/banded/easel.h"

enum { STRIP = 16, GROUP = 4, HALF = STRIP / 2 };

// Columns of a tile. Bit 15 of `pixels` is the one at x, which need not be part of it.
typedef struct strip {
    uint16_t *to;
    const uint16_t *from; // the lowest of the words that hold its first row's texels
    const uint16_t *palette;
    uint32_t *covered;
    uint32_t shift; // x % 32
    uint32_t pixels;
    int32_t rows, row_step;
} strip;

// Texel `index`, from the words that hold its half of a strip's row.
PP_SPECIALISED uint32_t texel_of(pp_depth depth, const uint16_t *palette, const uint16_t *from,
                                 uint32_t index) {
    if (depth == PP_DEPTH_4)
        return palette[pp_bits(from[index / 4], index % 4 * 4, 4)];
    return depth == PP_DEPTH_8 ? palette[((const uint8_t *)from)[index]] : from[index];
}

// Draws the open pixels of a row, and returns those that stay open.
PP_SPECIALISED uint32_t draw_row(pp_depth depth, bool mirrored, const uint16_t *palette,
                                 const uint16_t *from, uint16_t *to, uint32_t open) {
    PP_UNROLLED for (int first = 0; first < STRIP; first += GROUP) {
        uint32_t group = pp_bits(open, STRIP - GROUP - first, GROUP), texels[GROUP];
        if (group == 0)
            continue;
        PP_UNROLLED for (int i = 0; i < GROUP; i++) texels[i] =
            texel_of(depth, palette, from, mirrored ? STRIP - 1 - first - i : first + i);
        PP_UNROLLED for (int i = 0; i < GROUP; i++) {
            uint32_t bit = 1 << (STRIP - 1 - first - i);
            if (__builtin_expect(open & bit && texels[i], 1)) {
                to[first + i] = texels[i];
                open -= bit;
            }
        }
    }
    return open;
}

PP_SPECIALISED void draw_strip_as(pp_depth depth, bool mirrored, const strip *s, bool cover) {
    const uint16_t *from = s->from, *palette = s->palette;
    uint16_t *to = s->to;
    uint32_t shift = s->shift;
    for (uint32_t *word = s->covered, *end = word + s->rows; word < end; word++) {
        uint32_t covered = word[0] << shift | word[PP_BAND_ROWS] >> 1 >> (31 - shift);
        uint32_t open = s->pixels & ~(covered >> STRIP);
        if (open) {
            uint32_t drawn = (open ^ draw_row(depth, mirrored, palette, from, to, open)) << STRIP;
            if (cover) {
                word[0] |= drawn >> shift;
                word[PP_BAND_ROWS] |= drawn << 1 << (31 - shift);
            }
        }
        from += s->row_step;
        to += PP_VRAM_STRIDE;
    }
}

PP_APART void draw_strip(const strip *s, pp_depth depth, bool mirrored, bool cover) {
    if (depth == PP_DEPTH_4)
        mirrored ? draw_strip_as(PP_DEPTH_4, true, s, cover)
                 : draw_strip_as(PP_DEPTH_4, false, s, cover);
    else if (depth == PP_DEPTH_8)
        mirrored ? draw_strip_as(PP_DEPTH_8, true, s, cover)
                 : draw_strip_as(PP_DEPTH_8, false, s, cover);
    else
        mirrored ? draw_strip_as(PP_DEPTH_15, true, s, cover)
                 : draw_strip_as(PP_DEPTH_15, false, s, cover);
}

void pp_banded_draw_tile(pp_easel *easel, const pp_record *record, bool cover) {
    const pp_brush *brush = &record->brush;
    pp_box box = pp_box_in_band(easel, record);
    int32_t u = record->vertices->attribute[PP_U];
    int32_t v = record->vertices->attribute[PP_V] + (box.top - record->top) * record->step_v;
    bool mirrored = record->step_u < 0;
    int32_t lead = (mirrored ? ~u : u) & (GROUP - 1);
    int32_t lowest = mirrored ? u + lead - (STRIP - 1) : u - lead;
    const uint16_t *texels = pp_canvas_row(easel->canvas, pp_page_y(brush) + v) + pp_page_x(brush);
    uint16_t *pixels = pp_canvas_row(easel->canvas, box.top);

    strip s = {.palette = brush->palette,
               .pixels = 0xFFFF >> lead,
               .rows = box.bottom - box.top + 1,
               .row_step = record->step_v * PP_VRAM_STRIDE};
    for (int32_t x = box.left - lead; x <= box.right; x += STRIP) {
        s.to = pixels + x;
        s.from = texels + (lowest >> (PP_DEPTH_15 - brush->depth));
        s.covered = pp_covered_word(easel, x, box.top);
        s.shift = x & 31;
        s.pixels &= UINT32_MAX << pp_max(x + STRIP - 1 - box.right, 0);
        draw_strip(&s, brush->depth, mirrored, cover);
        s.pixels = 0xFFFF;
        lowest += record->step_u * STRIP;
    }
}

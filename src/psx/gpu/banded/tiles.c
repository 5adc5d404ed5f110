// Tiles, which make up most of a 2D game. They are drawn in strips that start on a word of texels,
// straight from the covered bits.
#include "psx/gpu/banded/easel.h"

enum { STRIP = 16, GROUP = 4 };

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

// Texel `index` of a strip's row.
PP_SPECIALISED int32_t texel_of(pp_depth depth, const uint16_t *palette, const uint16_t *from,
                                uint32_t index) {
    if (depth == PP_DEPTH_4)
        return palette[pp_bits(from[index / 4], index % 4 * 4, 4)];
    return depth == PP_DEPTH_8 ? palette[((const uint8_t *)from)[index]] : from[index];
}

// Draws the open pixels of a row, and returns those that stay open.
PP_SPECIALISED uint32_t draw_row(pp_depth depth, bool mirrored, const uint16_t *palette,
                                 const uint16_t *from, uint16_t *to, uint32_t open) {
    PP_UNROLLED for (int first = 0; first < STRIP; first += GROUP) {
        int shift = STRIP - GROUP - first, lowest = mirrored ? shift : first;
        uint32_t group = pp_bits(open, shift, GROUP);
        if (group == 0 || (depth == PP_DEPTH_4 && (from[lowest / 4] | palette[0]) == 0))
            continue;
        int32_t texels[GROUP];
        PP_UNROLLED for (int i = 0; i < GROUP; i++) {
            texels[i] = texel_of(depth, palette, from, lowest + (mirrored ? GROUP - 1 - i : i));
        }
        int32_t least = pp_min(pp_min(texels[0], texels[1]), pp_min(texels[2], texels[3]));
        // The LX7 can compare with 16 in a branch, but not with 15.
        if (__builtin_expect(pp_held(group + 1) == 16 && least, 1)) {
            PP_UNROLLED for (int i = 0; i < GROUP; i++) {
                to[first + i] = texels[i];
            }
            open -= 15 << shift;
            continue;
        }
        PP_UNROLLED for (int i = 0; i < GROUP; i++) {
            uint32_t bit = 8 >> i << shift;
            if (open & bit && texels[i]) {
                to[first + i] = texels[i];
                open -= bit;
            }
        }
    }
    return open;
}

PP_SPECIALISED void draw_strip_as(pp_depth depth, bool mirrored, const strip *s, uint16_t *open) {
    const uint16_t *from = s->from, *palette = s->palette, *end = open + s->rows;
    for (uint16_t *to = s->to;; to += PP_VRAM_STRIDE, from += s->row_step) {
        if (*open)
            *open ^= draw_row(depth, mirrored, palette, from, to, *open);
        if (++open == end)
            return;
    }
}

// Finds the open pixels of each row. False if there is none.
static inline bool find_open(const strip *s, uint16_t *open) {
    const uint32_t *word = s->covered;
    uint32_t any = 0, rows = s->rows, shift = s->shift, pixels = s->pixels;
    if (shift <= STRIP) {
        do
            any |= *open++ = ~(*word++ >> (STRIP - shift)) & pixels;
        while (--rows);
    } else {
        do {
            uint32_t both = word[0] << STRIP | word[PP_BAND_ROWS] >> STRIP;
            any |= *open++ = ~(both >> (32 - shift)) & pixels;
            word++;
        } while (--rows);
    }
    return any;
}

static inline void cover_drawn(const strip *s, const uint16_t *drawn) {
    uint32_t *word = s->covered, rows = s->rows, shift = s->shift;
    if (shift <= STRIP) {
        do
            *word++ |= (uint32_t)*drawn++ << (STRIP - shift);
        while (--rows);
    } else {
        do {
            uint32_t both = (uint32_t)*drawn++ << (32 - shift);
            word[0] |= both >> STRIP;
            word[PP_BAND_ROWS] |= both << STRIP;
            word++;
        } while (--rows);
    }
}

PP_SPECIALISED void draw_strip_at_depth(pp_depth depth, bool mirrored, const strip *s,
                                        uint16_t *open) {
    if (depth == PP_DEPTH_4)
        draw_strip_as(PP_DEPTH_4, mirrored, s, open);
    else if (depth == PP_DEPTH_8)
        draw_strip_as(PP_DEPTH_8, mirrored, s, open);
    else
        draw_strip_as(PP_DEPTH_15, mirrored, s, open);
}

// Takes the open pixels of each row, and leaves in their place those that it drew.
PP_APART void draw_strip(const strip *s, pp_depth depth, bool mirrored, uint16_t *open) {
    if (mirrored)
        draw_strip_at_depth(depth, true, s, open);
    else
        draw_strip_at_depth(depth, false, s, open);
}

bool pp_banded_draw_tile(pp_easel *easel, const pp_record *record, bool cover) {
    const pp_brush *brush = &record->brush;
    const uint16_t *palette = brush->palette;
    if (brush->source == PP_SOURCE_MODULATED) {
        palette = pp_banded_tinted_palette(easel, record);
        if (!palette)
            return false;
    }
    pp_box box = pp_box_in_band(easel, record);
    int32_t u = record->vertices->attribute[PP_U];
    int32_t v = record->vertices->attribute[PP_V] + (box.top - record->top) * record->step_v;
    bool mirrored = record->step_u < 0;
    // The first strip starts `lead` pixels early, so that its lowest U is that of a whole word.
    int32_t lead = (mirrored ? ~u : u) & (GROUP - 1);
    int32_t lowest = mirrored ? u + lead - (STRIP - 1) : u - lead;
    const uint16_t *texels = pp_texture_row(easel->canvas, brush, v);
    uint16_t *pixels = pp_canvas_row(easel->canvas, box.top);

    strip s = {.palette = palette,
               .pixels = 0xFFFF >> lead,
               .rows = box.bottom - box.top + 1,
               .row_step = record->step_v * PP_VRAM_STRIDE};
    for (int32_t x = box.left - lead; x <= box.right; x += STRIP) {
        s.to = pixels + x;
        s.from = texels + (lowest >> (PP_DEPTH_15 - brush->depth));
        s.covered = pp_covered_word(easel, x, box.top);
        s.shift = x & 31;
        s.pixels &= UINT32_MAX << pp_max(x + STRIP - 1 - box.right, 0);
        uint16_t open[PP_BAND_ROWS];
        if (find_open(&s, open)) {
            draw_strip(&s, brush->depth, mirrored, open);
            if (cover)
                cover_drawn(&s, open);
        }
        s.pixels = 0xFFFF;
        lowest += record->step_u * STRIP;
    }
    return true;
}

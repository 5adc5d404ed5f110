// Draws textured rectangles, whose texels lie side by side and so are loaded a vector at a time.
// A rectangle is drawn in columns one vector wide, since all that depends on x is then worked out
// once for many rows.
#ifndef PP_PSX_GPU_SIMD_SPRITES_H
#define PP_PSX_GPU_SIMD_SPRITES_H

#include "psx/gpu/simd/narrow_lanes.h"
#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/texels.h"

// Few enough rows that the cache still holds them when the next column is drawn.
enum { BAND_ROWS = 32 };

// A rectangle, clipped. U and V are those of the box's top left pixel.
typedef struct sprite {
    pp_box box;
    uint8_t u, v;
    int32_t step_u, step_v;
    const pp_vertex *colour;
} sprite;

// Where a column's texels are in each row of the page, and how they are unpacked.
typedef struct column_source {
    // At 4 bits, two rows share a vector of bytes: in each 16, 8 of one and then 8 of the other.
    lanes upper_bytes, lower_bytes, odd;
    lanes palette[2]; // the entries' lower bytes, and their upper
    const uint16_t *large_palette;
    const uint8_t *first; // the lowest byte wanted, in the page's first row
    bool flipped;
} column_source;

PP_SPECIALISED lanes palette_bytes(const uint16_t *palette, uint8_t which) {
    enum { X = 0x80 };
    static const uint8_t even[24] = {X, X,  X,  X,  X, X, X, X, 0, 2, 4, 6,
                                     8, 10, 12, 14, X, X, X, X, X, X, X, X};
    return pick_bytes(repeat_16_bytes(palette),
                      repeat_16_bytes(even + 8) + (uint16_t)(which * 0x0101)) |
           pick_bytes(repeat_16_bytes(palette + 8),
                      repeat_16_bytes(even) + (uint16_t)(which * 0x0101));
}

// `start` is counted in texels from the start of VRAM's row.
PP_SPECIALISED column_source source_of(const uint16_t *row, const pp_brush *brush, pp_depth depth,
                                       int32_t start, bool flipped) {
    int32_t lowest = flipped ? start - (LANES - 1) : start;
    column_source source = {.first = (const uint8_t *)row + (lowest * (4 << depth) >> 3),
                            .flipped = flipped,
                            .large_palette = brush->palette};
    if (depth != PP_DEPTH_4)
        return source;
    static const uint8_t pixels[32] = {0, 1, 2,  3,  4,  5,  6,  7,  0, 1, 2,  3,  4,  5,  6,  7,
                                       8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15};
    lanes nibble = (load(pixels) ^ (uint16_t)(flipped * (LANES - 1) * 0x0101)) +
                   (uint16_t)((lowest & 1) * 0x0101);
    source.upper_bytes = (nibble >> 1 & CONSTANT(lower_nibbles)) | (lane_numbers() & 4) * 0x2020;
    source.lower_bytes = source.upper_bytes ^ CONSTANT(top_of_each_byte);
    source.odd = (lanes)((bytes)(nibble & 0x0101) != 0);
    source.palette[0] = palette_bytes(brush->palette, 0);
    source.palette[1] = palette_bytes(brush->palette, 1);
    return source;
}

PP_SPECIALISED int32_t first_texel_of(const pp_brush *brush, pp_depth depth) {
    return pp_page_x(brush) << (PP_DEPTH_15 - depth);
}

// palette[row[n]] in lane n.
PP_SPECIALISED lanes load_through(const uint16_t *palette, const uint8_t *row);
#ifndef HAS_AVX512
PP_SPECIALISED lanes load_through(const uint16_t *palette, const uint8_t *row) {
    static const int32_t side_by_side[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return gather_through(palette, row, side_by_side);
}
#endif

PP_SPECIALISED lanes load_run(pp_depth depth, const column_source *source, const uint8_t *row) {
    lanes run = depth == PP_DEPTH_8 ? load_through(source->large_palette, row) : load(row);
    return source->flipped ? reverse(run) : run;
}

typedef struct two_rows {
    lanes upper, lower;
} two_rows;

PP_SPECIALISED two_rows load_texels(pp_depth depth, const column_source *source,
                                    const uint8_t *upper, const uint8_t *lower) {
    if (depth != PP_DEPTH_4)
        return (two_rows){load_run(depth, source, upper), load_run(depth, source, lower)};
    lanes pairs = pick_bytes(repeat_16_bytes(upper), source->upper_bytes) |
                  pick_bytes(repeat_16_bytes(lower), source->lower_bytes);
    lanes index = choose(source->odd, pairs >> 4, pairs) & CONSTANT(lower_nibbles);
    lanes low = pick_bytes(source->palette[0], index), high = pick_bytes(source->palette[1], index);
    return (two_rows){join_bytes(low, high, false), join_bytes(low, high, true)};
}

// Modulating by mid grey changes nothing, unless there is dither.
PP_SPECIALISED bool changes_texels(const pp_brush *brush, const sprite *shape) {
    return brush->source == PP_SOURCE_MODULATED &&
           (brush->dithered || pp_vertex_colour(shape->colour) != 0x808080);
}

// Most of a 2D game's pixels are tiles: texels copied as they lie, with no wrap of any kind.
PP_SPECIALISED bool is_tile(const pp_canvas *canvas, const pp_brush *brush, const sprite *shape) {
    int32_t last_u = shape->u + shape->box.right - shape->box.left;
    int32_t last_v = shape->v + shape->box.bottom - shape->box.top;
    return brush->blend == PP_BLEND_NONE && !changes_texels(brush, shape) &&
           (shape->step_u | shape->step_v) == 1 && (last_u | last_v) < 256 && !brush->page_wraps &&
           !has_window(canvas) && !canvas->masks && last_v - shape->v < BAND_ROWS;
}

PP_SPECIALISED void copy_texels(uint16_t *at, lanes front, lanes outside) {
    store(at, choose(outside | (lanes)(front == 0), load(at), front));
}

PP_SPECIALISED void paint_tile(pp_depth depth, const pp_canvas *canvas, const pp_brush *brush,
                               const sprite *shape) {
    enum { ROW_BYTES = 2 * PP_VRAM_STRIDE };
    column_source source =
        source_of((const uint16_t *)corner_of(canvas->pixels, brush) + shape->v * PP_VRAM_STRIDE,
                  brush, depth, shape->u, false);
    uint16_t *top = canvas->pixels + shape->box.top * PP_VRAM_STRIDE + shape->box.left;
    size_t last = (size_t)(shape->box.bottom - shape->box.top) * PP_VRAM_STRIDE;
    for (int32_t width = shape->box.right - shape->box.left + 1; width > 0; width -= LANES) {
        lanes outside = lanes_from(pp_min(width, LANES));
        size_t at = 0;
        for (; at < last; at += 2 * PP_VRAM_STRIDE) {
            two_rows rows = load_texels(depth, &source, source.first + 2 * at,
                                        source.first + 2 * at + ROW_BYTES);
            copy_texels(top + at, rows.upper, outside);
            copy_texels(top + at + PP_VRAM_STRIDE, rows.lower, outside);
        }
        if (at == last)
            copy_texels(
                top + at,
                load_texels(depth, &source, source.first + 2 * at, source.first + 2 * at).upper,
                outside);
        top += LANES;
        source.first += LANES / 2 << depth;
    }
}

// The most columns over which U runs straight: it wraps at 256, at the texture window, and at
// VRAM's right edge. A power of two.
PP_SPECIALISED int32_t straight_run(const pp_canvas *canvas, const pp_brush *brush) {
    uint32_t breaks = 256 | (uint8_t)~canvas->window_keep[0] | (brush->page_wraps ? 64 : 0);
    return (int32_t)(breaks & -breaks);
}

// One column of a band.
typedef struct strip {
    lanes texels[BAND_ROWS], outside;
    uint32_t rows[BAND_ROWS]; // where each row's texels are, in bytes from the page's first row
    int32_t x, height;
} strip;

// `u` has been through the texture window.
PP_SPECIALISED void load_column(pp_depth depth, const pp_canvas *canvas, const pp_brush *brush,
                                int32_t u, bool flipped, strip *it) {
    int32_t start =
        (first_texel_of(brush, depth) + u) & ((PP_VRAM_WIDTH << (PP_DEPTH_15 - depth)) - 1);
    column_source source =
        source_of(pp_canvas_row(canvas, pp_page_y(brush)), brush, depth, start, flipped);
    for (size_t row = 0, height = (size_t)it->height; row < height; row += 2) {
        two_rows rows = load_texels(depth, &source, source.first + it->rows[row],
                                    source.first + it->rows[row + 1]);
        it->texels[row] = rows.upper;
        it->texels[row + 1] = rows.lower;
    }
}

PP_SPECIALISED void paint_column(pp_blend mode, mask_rule rule, bool modulated,
                                 const pp_canvas *canvas, const pp_brush *brush,
                                 const sprite *shape, const strip *it) {
    colours colour = colours_of(shape->colour);
    lanes outside = it->outside;
    uint16_t *at = pp_canvas_row(canvas, shape->box.top) + it->x;
    const uint64_t *dither =
        pp_simd_constant.texel_dither + (brush->dithered ? it->x & 3 : NO_DITHER);
    size_t down = 4 * (size_t)shape->box.top, downs = brush->dithered ? 12 : 0;
    for (const lanes *texel = it->texels, *end = texel + it->height; texel < end;
         texel++, at += PP_VRAM_STRIDE, down += 4) {
        lanes value = *texel,
              front =
                  modulated ? modulate(value, colour, repeat_8_bytes(dither[down & downs])) : value;
        store(at, texel_over(mode, rule, load(at), value, front, outside));
    }
}

SEPARATE void paint_modulated_column(const pp_canvas *canvas, const pp_brush *brush,
                                     const sprite *shape, const strip *it) {
    WITH_BLEND_AND_MASK(brush->blend, canvas, paint_column, true, canvas, brush, shape, it);
}

SEPARATE void paint_raw_column(const pp_canvas *canvas, const pp_brush *brush, const sprite *shape,
                               const strip *it) {
    WITH_BLEND_AND_MASK(brush->blend, canvas, paint_column, false, canvas, brush, shape, it);
}

PP_SPECIALISED void paint_band(const pp_canvas *canvas, const pp_brush *brush,
                               const sprite *shape) {
    const int32_t run = straight_run(canvas, brush);
    const bool flipped = shape->step_u < 0, modulated = changes_texels(brush, shape);
    strip it;
    it.height = shape->box.bottom - shape->box.top + 1;
    for (int32_t row = 0; row < it.height; row += WORDS) {
        words v = (word_numbers() + row) * shape->step_v + shape->v;
        store(it.rows + row,
              (lanes)weigh_halves((lanes)((v & canvas->window_keep[1]) | canvas->window_set[1]),
                                  all(2 * PP_VRAM_STRIDE)));
    }
    for (it.x = shape->box.left; it.x <= shape->box.right;) {
        int32_t u = (uint8_t)(shape->u + (it.x - shape->box.left) * shape->step_u);
        int32_t straight = flipped ? (u & (run - 1)) + 1 : run - (u & (run - 1));
        int32_t width = pp_min(pp_min(LANES, straight), shape->box.right - it.x + 1);
        it.outside = lanes_from(width);
        WITH_DEPTH(brush->depth, load_column, canvas, brush,
                   (u & canvas->window_keep[0]) | canvas->window_set[0], flipped, &it);
        (modulated ? paint_modulated_column : paint_raw_column)(canvas, brush, shape, &it);
        it.x += width;
    }
}

SEPARATE void draw_bands(const pp_canvas *canvas, const pp_brush *brush, sprite band) {
    for (int32_t bottom = band.box.bottom; band.box.top <= bottom; band.box.top += BAND_ROWS) {
        band.box.bottom = pp_min(band.box.top + BAND_ROWS - 1, bottom);
        if (is_tile(canvas, brush, &band))
            WITH_DEPTH(brush->depth, paint_tile, canvas, brush, &band);
        else
            paint_band(canvas, brush, &band);
        band.v += BAND_ROWS * band.step_v;
    }
}

PP_SPECIALISED void draw_sprite(const pp_canvas *canvas, const pp_brush *brush, sprite shape) {
    if (is_tile(canvas, brush, &shape))
        WITH_DEPTH(brush->depth, paint_tile, canvas, brush, &shape);
    else
        draw_bands(canvas, brush, shape);
}

#endif

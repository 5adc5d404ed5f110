// Draws textured rectangles, whose texels lie side by side and so are loaded a vector at a time.
// A rectangle is drawn in columns one vector wide, since all that depends on x is then worked out
// once for many rows.
#ifndef PP_PSX_GPU_SIMD_SPRITES_H
#define PP_PSX_GPU_SIMD_SPRITES_H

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
    const uint8_t *first; // the lowest byte wanted, in the page's first row
    bool flipped;
    lanes nibble_bytes, nibble_factors; // they bring each lane's nibble to its top four bits
} column_source;

// A 4-bit palette is copied, so that it can stay in registers while VRAM is written.
typedef struct sprite_palette {
    uint16_t small[16];
    const uint16_t *large;
} sprite_palette;

PP_SPECIALISED sprite_palette palette_of(const pp_brush *brush, pp_depth depth) {
    sprite_palette palette = {.large = brush->palette};
    if (depth == PP_DEPTH_4)
        memcpy(palette.small, brush->palette, sizeof palette.small);
    return palette;
}

// `u` has been through the texture window.
PP_SPECIALISED column_source source_of(const pp_canvas *canvas, const pp_brush *brush,
                                       pp_depth depth, int32_t u, bool flipped) {
    int32_t bits = 4 << depth;
    // Counted in texels from the start of VRAM's row. The lowest may be negative.
    int32_t start = (pp_page_x(brush) * (16 / bits) + u) & (PP_VRAM_WIDTH * 16 / bits - 1);
    int32_t lowest = flipped ? start - (LANES - 1) : start;
    lanes nibble = (flipped ? LANES - 1 - lane_numbers() : lane_numbers()) + (uint16_t)(lowest & 1);
    return (column_source){
        .first = first_row_of(canvas->pixels, brush) + (lowest * bits >> 3),
        .flipped = flipped,
        .nibble_bytes = (nibble >> 1) * 0x0101,
        .nibble_factors = 16 - (nibble & 1) * 15,
    };
}

PP_SPECIALISED lanes load_texels(pp_depth depth, const column_source *source, size_t v,
                                 const sprite_palette *palette) {
    static const uint32_t side_by_side[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const uint8_t *row = source->first + v * PP_VRAM_STRIDE * 2;
    if (depth == PP_DEPTH_4) {
        lanes pairs = pick_bytes(repeat_16_bytes(row), source->nibble_bytes);
        return look_up_16(palette->small, pairs * source->nibble_factors >> 12);
    }
    lanes run = depth == PP_DEPTH_8 ? gather_through(palette->large, row, side_by_side) : load(row);
    return source->flipped ? reverse(run) : run;
}

PP_SPECIALISED bool page_wraps(const pp_brush *brush) {
    return pp_page_x(brush) + (64 << brush->depth) > PP_VRAM_WIDTH;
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
           (shape->step_u | shape->step_v) == 1 && (last_u | last_v) < 256 && !page_wraps(brush) &&
           (canvas->window_keep[0] & canvas->window_keep[1]) == 0xFF &&
           !(canvas->mask_set | canvas->mask_test) && last_v - shape->v < BAND_ROWS;
}

PP_SPECIALISED void paint_tile(pp_depth depth, const pp_canvas *canvas, const pp_brush *brush,
                               const sprite *shape) {
    sprite_palette palette = palette_of(brush, depth);
    column_source source = source_of(canvas, brush, depth, shape->u, false);
    uint16_t *top = pp_canvas_row(canvas, shape->box.top) + shape->box.left;
    size_t first_v = shape->v, last_v = first_v + shape->box.bottom - shape->box.top;
    for (int32_t width = shape->box.right - shape->box.left + 1; width > 0; width -= LANES) {
        lanes outside = lanes_from(pp_min(width, LANES));
        uint16_t *at = top;
        for (size_t v = first_v; v <= last_v; v++, at += PP_VRAM_STRIDE) {
            lanes front = load_texels(depth, &source, v, &palette);
            store(at, choose(outside | (lanes)(front == 0), load(at), front));
        }
        top += LANES;
        source.first += LANES / 2 << depth;
    }
}

// The most columns over which U runs straight: it wraps at 256, at the texture window, and at
// VRAM's right edge. A power of two.
PP_SPECIALISED int32_t straight_run(const pp_canvas *canvas, const pp_brush *brush) {
    uint32_t breaks = 256 | (uint8_t)~canvas->window_keep[0] | (page_wraps(brush) ? 64 : 0);
    return (int32_t)(breaks & -breaks);
}

PP_SPECIALISED void paint_band(pp_depth depth, const pp_canvas *canvas, const pp_brush *brush,
                               const sprite *shape) {
    // Copies, which stores to VRAM cannot be thought to change.
    const pp_box box = shape->box;
    const int32_t keep_v = canvas->window_keep[1], set_v = canvas->window_set[1];
    const int32_t step_v = shape->step_v, run = straight_run(canvas, brush);
    const bool modulated = changes_texels(brush, shape), dithered = brush->dithered;
    const pp_blend mode = brush->blend;
    sprite_palette palette = palette_of(brush, depth);
    mask_rule rule = mask_rule_of(canvas);
    colours colour = colours_of(shape->colour);

    for (int32_t x = box.left, width; x <= box.right; x += width) {
        int32_t u = (uint8_t)(shape->u + (x - box.left) * shape->step_u);
        int32_t straight = shape->step_u < 0 ? (u & (run - 1)) + 1 : run - (u & (run - 1));
        width = pp_min(pp_min(LANES, straight), box.right - x + 1);
        lanes outside = lanes_from(width);
        column_source source =
            source_of(canvas, brush, depth, (u & canvas->window_keep[0]) | canvas->window_set[0],
                      shape->step_u < 0);
        uint16_t *at = pp_canvas_row(canvas, box.top) + x;
        for (int32_t y = box.top, v = shape->v; y <= box.bottom; y++, v += step_v) {
            lanes front = load_texels(depth, &source, (uint32_t)((v & keep_v) | set_v), &palette);
            lanes back = load(at), skip = outside | (lanes)(front == 0);
            if (modulated)
                front = modulate(front, colour, dither_from(dithered, x, y));
            store(at,
                  choose(skip, back, under_mask(rule, back, blend_textured(mode, back, front))));
            at += PP_VRAM_STRIDE;
        }
    }
}

SEPARATE void draw_bands(const pp_canvas *canvas, const pp_brush *brush, sprite band) {
    for (int32_t bottom = band.box.bottom; band.box.top <= bottom; band.box.top += BAND_ROWS) {
        band.box.bottom = pp_min(band.box.top + BAND_ROWS - 1, bottom);
        if (is_tile(canvas, brush, &band))
            WITH_DEPTH(brush->depth, paint_tile, canvas, brush, &band);
        else
            WITH_DEPTH(brush->depth, paint_band, canvas, brush, &band);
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

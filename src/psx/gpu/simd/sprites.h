// Draws textured rectangles, whose texels lie side by side and so are loaded a vector at a time.
// A rectangle is drawn in columns one vector wide, since all that depends on x is then worked out
// once for many rows.
#ifndef PP_PSX_GPU_SIMD_SPRITES_H
#define PP_PSX_GPU_SIMD_SPRITES_H

#include "psx/gpu/simd/paint.h"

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

// `u` has been through the texture window.
PP_SPECIALISED column_source source_of(const pp_canvas *canvas, const pp_brush *brush,
                                       pp_depth depth, int32_t u, int32_t step_u) {
    bool flipped = step_u < 0;
    int32_t bits = 4 << depth;
    // Counted in texels from the start of VRAM's row. The lowest may be negative.
    int32_t start = (brush->page_x * 16 / bits + u) & (PP_VRAM_WIDTH * 16 / bits - 1);
    int32_t lowest = flipped ? start - (LANES - 1) : start;
    lanes nibble = (flipped ? LANES - 1 - lane_numbers() : lane_numbers()) + (uint16_t)(lowest & 1);
    return (column_source){
        .first = (const uint8_t *)pp_canvas_row(canvas, brush->page_y) + (lowest * bits >> 3),
        .flipped = flipped,
        .nibble_bytes = (nibble >> 1) * 0x0101,
        .nibble_factors = 16 - (nibble & 1) * 15,
    };
}

PP_SPECIALISED lanes load_texels(pp_depth depth, const column_source *source, const uint8_t *row,
                                 const uint16_t *palette) {
    if (depth == PP_DEPTH_4) {
        lanes bytes = pick_bytes(repeat_16_bytes(row), source->nibble_bytes);
        return look_up_16(palette, bytes * source->nibble_factors >> 12);
    }
    lanes run;
    if (depth == PP_DEPTH_8) {
        static const uint32_t side_by_side[16] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                  8, 9, 10, 11, 12, 13, 14, 15};
        run = gather_through(palette, row, side_by_side);
    } else {
        run = load(row);
    }
    return source->flipped ? reverse(run) : run;
}

// The most columns over which U runs straight: it wraps at 256, at the texture window, and at
// VRAM's right edge. A power of two.
PP_SPECIALISED int32_t straight_run(const pp_canvas *canvas, const pp_brush *brush) {
    uint32_t breaks = 256 | (uint8_t)~canvas->window_keep[0];
    if (brush->page_x + (64 << brush->depth) > PP_VRAM_WIDTH)
        breaks |= 64;
    return (int32_t)(breaks & -breaks);
}

// `plain` stands for a raw, opaque sprite with no mask settings: most of a 2D game's pixels.
PP_SPECIALISED void paint_sprite(bool plain, pp_depth depth, const pp_canvas *canvas,
                                 const pp_brush *shared_brush, const sprite *shape) {
    // Copies, which stores to VRAM cannot be thought to change.
    const pp_brush brush = *shared_brush;
    const pp_box box = shape->box;
    const int32_t keep_v = canvas->window_keep[1], set_v = canvas->window_set[1];
    const int32_t step_v = shape->step_v, run = straight_run(canvas, &brush);
    uint16_t small_palette[16];
    if (depth == PP_DEPTH_4)
        memcpy(small_palette, brush.palette, sizeof small_palette);
    const uint16_t *palette = depth == PP_DEPTH_4 ? small_palette : brush.palette;
    mask_rule rule = plain ? (mask_rule){0} : mask_rule_of(canvas);
    colours colour = colours_of(shape->colour);

    for (int32_t x = box.left, width; x <= box.right; x += width) {
        int32_t u = (uint8_t)(shape->u + (x - box.left) * shape->step_u);
        int32_t straight = shape->step_u < 0 ? (u & (run - 1)) + 1 : run - (u & (run - 1));
        width = pp_min(pp_min(LANES, straight), box.right - x + 1);
        lanes outside = lanes_from(width);
        column_source source =
            source_of(canvas, &brush, depth, (u & canvas->window_keep[0]) | canvas->window_set[0],
                      shape->step_u);
        uint16_t *at = pp_canvas_row(canvas, box.top) + x;
        for (int32_t y = box.top, v = shape->v; y <= box.bottom; y++, v += step_v) {
            const uint8_t *row = source.first + (size_t)((v & keep_v) | set_v) * PP_VRAM_STRIDE * 2;
            lanes front = load_texels(depth, &source, row, palette), back = load(at);
            lanes skip = outside | (lanes)(front == 0);
            if (!plain && brush.source == PP_SOURCE_MODULATED)
                front = modulate(front, colour, dither_from(brush.dithered, x, y));
            if (!plain)
                front = blend_textured(brush.blend, back, front);
            store(at, choose(skip, back, under_mask(rule, back, front)));
            at += PP_VRAM_STRIDE;
        }
    }
}

PP_SPECIALISED void paint_sprite_of_any_depth(bool plain, const pp_canvas *canvas,
                                              const pp_brush *brush, const sprite *shape) {
    if (brush->depth == PP_DEPTH_4)
        paint_sprite(plain, PP_DEPTH_4, canvas, brush, shape);
    else if (brush->depth == PP_DEPTH_8)
        paint_sprite(plain, PP_DEPTH_8, canvas, brush, shape);
    else
        paint_sprite(plain, PP_DEPTH_15, canvas, brush, shape);
}

static void draw_sprite(const pp_canvas *canvas, const pp_brush *brush, const sprite *shape) {
    // Few enough rows that the cache still holds them when the next column is drawn.
    enum { BAND_ROWS = 32 };
    bool plain = brush->source == PP_SOURCE_TEXEL && brush->blend == PP_BLEND_NONE &&
                 !canvas->mask_set && !canvas->mask_test;
    sprite band = *shape;
    for (; band.box.top <= shape->box.bottom; band.box.top += BAND_ROWS) {
        band.box.bottom = pp_min(band.box.top + BAND_ROWS - 1, shape->box.bottom);
        if (plain)
            paint_sprite_of_any_depth(true, canvas, brush, &band);
        else
            paint_sprite_of_any_depth(false, canvas, brush, &band);
        band.v += BAND_ROWS * band.step_v;
    }
}

#endif

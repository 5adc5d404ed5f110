// Draws untextured rectangles and wide untextured triangles, straight into VRAM, a row at a time.
#ifndef PP_PSX_GPU_SIMD_ROWS_H
#define PP_PSX_GPU_SIMD_ROWS_H

#include "psx/gpu/simd/triangle.h"

PP_SPECIALISED void put_untextured(pp_blend mode, mask_rule rule, uint16_t *at, lanes front,
                                   lanes skip) {
    lanes back = load(at);
    store(at, merge(rule, back, blend(mode, back, front), skip));
}

PP_SPECIALISED void paint_flat_row(pp_blend mode, mask_rule rule, uint16_t *at, int32_t count,
                                   lanes front) {
    for (; count > LANES; count -= LANES, at += LANES)
        put_untextured(mode, rule, at, front, all(0));
    put_untextured(mode, rule, at, front, lanes_from(count));
}

PP_SPECIALISED void paint_flat_box(pp_blend mode, const pp_canvas *canvas, pp_box box,
                                   lanes front) {
    mask_rule rule = mask_rule_of(canvas);
    uint16_t *at = pp_canvas_row(canvas, box.top) + box.left;
    for (int32_t y = box.top; y <= box.bottom; y++, at += PP_VRAM_STRIDE)
        paint_flat_row(mode, rule, at, box.right - box.left + 1, front);
}

static void draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                          const pp_vertex *colour) {
    WITH_BLEND(brush->blend, paint_flat_box, canvas, box, shade_undithered(colours_of(colour)));
}

// An attribute along a row. Over 16 pixels it grows by a whole number of 256ths, so with 16 lanes
// the step is constant. With 8, two steps take turns.
typedef struct ramp {
    lanes value, step, sixteen_pixels;
} ramp;

PP_SPECIALISED ramp ramp_from(const pp_plane *plane, int attribute, lanes x, lanes y) {
    ramp along = {.value = attribute_at(plane, attribute, x, y),
                  .sixteen_pixels = all_twice(plane->x_upper[attribute]) << 4 |
                                    all_twice(plane->x_lower[attribute])};
    along.step = LANES == 16 ? along.sixteen_pixels
                             : attribute_at(plane, attribute, x + LANES, y) - along.value;
    return along;
}

PP_SPECIALISED lanes next_value(ramp *along) {
    lanes value = along->value;
    along->value += along->step;
    if (LANES != 16)
        along->step = along->sixteen_pixels - along->step;
    return value;
}

PP_SPECIALISED void paint_shaded_row(pp_blend mode, mask_rule rule, uint16_t *at, int32_t count,
                                     const pp_plane *plane, bool dithered, lanes x, lanes y) {
    ramp red = ramp_from(plane, PP_RED, x, y), green = ramp_from(plane, PP_GREEN, x, y);
    ramp blue = ramp_from(plane, PP_BLUE, x, y);
    lanes dither = dither_at(dithered, x, y);
    for (;; count -= LANES, at += LANES) {
        colours colour = {next_value(&red), next_value(&green), next_value(&blue)};
        lanes front = dithered ? shade(colour, dither) : shade_undithered(colour);
        if (count <= LANES) {
            put_untextured(mode, rule, at, front, lanes_from(count));
            return;
        }
        put_untextured(mode, rule, at, front, all(0));
    }
}

PP_SPECIALISED void paint_rows(pp_blend mode, const pp_canvas *canvas, const pp_brush *brush,
                               const triangle *shape, const pp_plane *plane) {
    mask_rule rule = mask_rule_of(canvas);
    lanes flat = shade_undithered(colours_of(shape->vertices));
    edges sides = edges_of(shape);
    for (int32_t top = shape->box.top; top <= shape->box.bottom; top += WORDS) {
        spans rows = spans_from(&sides, shape->box, top);
        for (int row = 0; row < WORDS; row++) {
            int32_t left = rows.left[row], count = rows.count[row];
            if (count == 0)
                continue;
            uint16_t *at = pp_canvas_row(canvas, top + row) + left;
            lanes x = lane_numbers() + (uint16_t)left, y = all(top + row);
            if (!brush->shaded)
                paint_flat_row(mode, rule, at, count, flat);
            else if (brush->dithered)
                paint_shaded_row(mode, rule, at, count, plane, true, x, y);
            else
                paint_shaded_row(mode, rule, at, count, plane, false, x, y);
        }
    }
}

static void draw_by_rows(const pp_canvas *canvas, const pp_brush *brush, const triangle *shape) {
    pp_plane plane;
    set_up_plane(&plane, shape);
    WITH_BLEND(brush->blend, paint_rows, canvas, brush, shape, &plane);
}

#endif

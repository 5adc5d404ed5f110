// Draws large triangles and untextured rectangles straight into VRAM, a row at a time.
#ifndef PP_PSX_GPU_SIMD_ROWS_H
#define PP_PSX_GPU_SIMD_ROWS_H

#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/ramps.h"
#include "psx/gpu/simd/texels.h"

PP_SPECIALISED void put_untextured(pp_blend mode, mask_rule rule, uint16_t *at, lanes front,
                                   int32_t count) {
    lanes back = load(at);
    front = under_mask(rule, back, blend(mode, back, front));
    store(at, count >= LANES ? front : choose(lanes_from(count), back, front));
}

PP_SPECIALISED void paint_flat_row(pp_blend mode, mask_rule rule, uint16_t *at, int32_t count,
                                   lanes front) {
    for (; count >= LANES; count -= LANES, at += LANES)
        put_untextured(mode, rule, at, front, LANES);
    if (count > 0)
        put_untextured(mode, rule, at, front, count);
}

PP_SPECIALISED void paint_flat_box(pp_blend mode, const pp_canvas *canvas, pp_box box,
                                   lanes front) {
    mask_rule rule = mask_rule_of(canvas);
    uint16_t *at = pp_canvas_row(canvas, box.top) + box.left;
    for (int32_t y = box.top; y <= box.bottom; y++, at += PP_VRAM_STRIDE)
        paint_flat_row(mode, rule, at, box.right - box.left + 1, front);
}

SEPARATE void draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                            const pp_vertex *colour) {
    WITH_BLEND(brush->blend, paint_flat_box, canvas, box, shade_undithered(colours_of(colour)));
}

// What is the same for all the rows of a triangle.
typedef struct row_job {
    gradient red, green, blue, u, v;
    const pp_canvas *canvas;
    pp_brush brush;
} row_job;

PP_SPECIALISED uint16_t *start_of(const row_job *job, const span *row) {
    return job->canvas->pixels + row->y * PP_VRAM_STRIDE + row->left;
}

PP_SPECIALISED colour_ramps colour_ramps_for(const row_job *job, const span *row) {
    if (!job->brush.shaded)
        return (colour_ramps){level_ramp(&job->red), level_ramp(&job->green),
                              level_ramp(&job->blue)};
    return (colour_ramps){ramp_along(&job->red, row), ramp_along(&job->green, row),
                          ramp_along(&job->blue, row)};
}

PP_SPECIALISED void paint_shaded_row(pp_blend mode, bool dithered, mask_rule rule,
                                     const row_job *job, const span *row) {
    colour_ramps ramps = colour_ramps_for(job, row);
    lanes dither = dither_from(dithered, row->left, row->y);
    uint16_t *at = start_of(job, row);
    for (int32_t count = row->count; count > 0; count -= LANES, at += LANES) {
        colours colour = next_colours(&ramps);
        put_untextured(mode, rule, at, dithered ? shade(colour, dither) : shade_undithered(colour),
                       count);
    }
}

PP_SPECIALISED void paint_untextured_rows(pp_blend mode, const row_job *job, const span *row,
                                          const span *end) {
    mask_rule rule = mask_rule_of(job->canvas);
    lanes flat = shade_undithered((colours){job->red.start, job->green.start, job->blue.start});
    for (; row < end; row++) {
        if (!job->brush.shaded)
            paint_flat_row(mode, rule, start_of(job, row), row->count, flat);
        else if (job->brush.dithered)
            paint_shaded_row(mode, true, rule, job, row);
        else
            paint_shaded_row(mode, false, rule, job, row);
    }
}

PP_SPECIALISED void paint_texels(pp_blend mode, bool modulated, const row_job *job, const span *row,
                                 const span *end, const texels *found) {
    mask_rule rule = mask_rule_of(job->canvas);
    for (; row < end; row++) {
        colour_ramps ramps = colour_ramps_for(job, row);
        lanes dither = dither_from(job->brush.dithered, row->left, row->y);
        uint16_t *at = start_of(job, row);
        for (int32_t count = row->count; count > 0; count -= LANES, at += LANES) {
            lanes front = found++->value, back = load(at), skip = (lanes)(front == 0);
            if (modulated)
                front = modulate(front, next_colours(&ramps), dither);
            store(at,
                  choose(skip, back, under_mask(rule, back, blend_textured(mode, back, front))));
        }
    }
}

PP_SPECIALISED void paint_textured_rows(pp_blend mode, const row_job *job, const span *row,
                                        const span *end, const texels *found) {
    if (job->brush.source == PP_SOURCE_MODULATED)
        paint_texels(mode, true, job, row, end, found);
    else
        paint_texels(mode, false, job, row, end, found);
}

PP_SPECIALISED void fetch_all(pp_depth depth, const row_job *job, texels *found,
                              const texels *end) {
    const uint8_t *first_row = first_row_of(job->canvas->pixels, &job->brush);
    const uint16_t *palette = job->brush.palette;
    for (; found < end; found++)
        fetch_texels(found, depth, first_row, palette);
}

// Draws as many rows as make a good length of pass, and returns the next.
static const span *draw_textured_rows(const row_job *job, const span *first, const span *end) {
    enum { VECTORS_A_PASS = 48 };
    texels found[VECTORS_A_PASS + PP_VRAM_WIDTH / LANES], *next = found;
    page texture = page_of(&job->brush);
    window frame = window_of(job->canvas);
    const span *row = first;
    for (; row < end && next < found + VECTORS_A_PASS; row++) {
        ramp u = ramp_along(&job->u, row), v = ramp_along(&job->v, row);
        for (int32_t count = row->count; count > 0; count -= LANES)
            find_texels(next++, texture, &frame, next_value(&u), next_value(&v));
    }

    WITH_DEPTH(job->brush.depth, fetch_all, job, found, next);

    // Clear texels past each row's end spare the last pass any thought of where that is.
    next = found;
    for (const span *cut = first; cut < row; cut++) {
        uint32_t last = (uint32_t)cut->count - 1;
        next += last / LANES;
        next++->value &= ~lanes_from(last % LANES + 1);
    }
    WITH_BLEND(job->brush.blend, paint_textured_rows, job, first, row, found);
    return row;
}

SEPARATE void draw_by_rows(const pp_canvas *canvas, size_t index) {
    const pp_simd_work *work = canvas->simd;
    const pp_brush *brush = &work->brush[index];
    span rows[PP_VRAM_HEIGHT + WORDS];
    const span *end = list_spans(rows, work, index);
    uint32_t origin = work->origin[index];
    row_job job = {gradient_of(&work->red, index, origin),
                   gradient_of(&work->green, index, origin),
                   gradient_of(&work->blue, index, origin),
                   gradient_of(&work->u, index, origin),
                   gradient_of(&work->v, index, origin),
                   canvas,
                   *brush};
    if (brush->source == PP_SOURCE_COLOUR) {
        WITH_BLEND(brush->blend, paint_untextured_rows, &job, rows, end);
        return;
    }
    for (const span *row = rows; row < end;)
        row = draw_textured_rows(&job, row, end);
}

#endif

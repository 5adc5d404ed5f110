// Draws large triangles and untextured rectangles straight into VRAM, a row at a time.
#ifndef PP_PSX_GPU_SIMD_ROWS_H
#define PP_PSX_GPU_SIMD_ROWS_H

#include "psx/gpu/simd/row_texels.h"

// What a row's pixels are made of.
typedef enum stuff { FLAT, SHADED, DITHERED, RAW, TINTED, SHADED_TEXELS } stuff;

// Where a row has got to.
typedef struct row_state {
    colours level; // unless it is shaded
    colour_ramps ramps;
    lanes dither;
    const uint16_t *texel;
} row_state;

// Stores the first `count` lanes, but for those whose texel is 0.
PP_SPECIALISED void store_unless_clear(uint16_t *at, lanes texel, lanes front, int32_t count);
#ifndef HAS_AVX512
PP_SPECIALISED void store_unless_clear(uint16_t *at, lanes texel, lanes front, int32_t count) {
    lanes skip = __builtin_constant_p(count) && count == LANES ? all(0) : lanes_from(count);
    store(at, choose(skip | (lanes)(texel == 0), load(at), front));
}
#endif

// Paints a vector. Only a row's `last` leaves the lanes from `count` on as they are.
PP_SPECIALISED void paint_vector(pp_blend mode, stuff kind, mask_rule rule, row_state *row,
                                 uint16_t *at, bool last, int32_t count) {
    colours colour =
        kind == FLAT || kind == RAW || kind == TINTED
            ? row->level
            : (colours){row->ramps.red.value, row->ramps.green.value, row->ramps.blue.value};
    lanes back = load(at), skip = last ? lanes_from(count) : all(0);
    if (kind >= RAW) {
        lanes texel = load(row->texel);
        row->texel += last ? count : LANES;
        lanes front = kind == RAW ? texel : modulate(texel, colour, row->dither);
        if (mode == PP_BLEND_NONE && !rule.applies)
            store_unless_clear(at, texel, front, count);
        else
            store(at, texel_over(mode, rule, back, texel, front, skip));
        return;
    }
    lanes front = kind == DITHERED ? shade(colour, row->dither) : shade_undithered(colour);
    front = under_mask(rule, back, blend(mode, back, front));
    store(at, last ? choose(skip, back, front) : front);
}

PP_SPECIALISED void paint_row(pp_blend mode, stuff kind, mask_rule rule, row_state *row,
                              uint16_t *at, int32_t count) {
    for (; count > LANES; count -= LANES, at += LANES) {
        paint_vector(mode, kind, rule, row, at, false, LANES);
        advance(&row->ramps.red);
        advance(&row->ramps.green);
        advance(&row->ramps.blue);
    }
    paint_vector(mode, kind, rule, row, at, true, count);
}

PP_SPECIALISED void paint_flat_box(pp_blend mode, mask_rule rule, const pp_canvas *canvas,
                                   pp_box box, colours colour) {
    uint16_t *at = pp_canvas_row(canvas, box.top) + box.left;
    for (int32_t y = box.top; y <= box.bottom; y++, at += PP_VRAM_STRIDE)
        paint_row(mode, FLAT, rule, &(row_state){.level = colour}, at, box.right - box.left + 1);
}

SEPARATE void draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                            const pp_vertex *colour) {
    WITH_BLEND_AND_MASK(brush->blend, canvas, paint_flat_box, canvas, box, colours_of(colour));
}

// Some rows of a triangle.
typedef struct row_job {
    const pp_canvas *canvas;
    const row_list *rows;
    size_t first, end;
    const uint16_t *texels;
    colours level;
} row_job;

PP_SPECIALISED void paint_rows(pp_blend mode, mask_rule rule, stuff kind, const row_job *job) {
    const row_list *rows = job->rows;
    const uint64_t *dither =
        kind >= RAW ? pp_simd_constant.texel_dither : pp_simd_constant.shade_dither;
    uint16_t *at = pp_canvas_row(job->canvas, rows->top + (int32_t)job->first);
    row_state state = {.level = job->level, .texel = job->texels};
    for (size_t row = job->first, end = job->end; row < end; row++, at += PP_VRAM_STRIDE) {
        if (kind == SHADED || kind == DITHERED || kind == SHADED_TEXELS)
            state.ramps = colour_ramps_along(rows, row);
        state.dither = repeat_8_bytes(dither[rows->dither[row]]);
        paint_row(mode, kind, rule, &state, at + rows->left[row], rows->count[row]);
    }
}

#define ROW_PAINTER(name, kind)                                                                    \
    SEPARATE void name(pp_blend mode, const row_job *job) {                                        \
        WITH_BLEND_AND_MASK(mode, job->canvas, paint_rows, kind, job);                             \
    }
ROW_PAINTER(paint_flat_rows, FLAT)
ROW_PAINTER(paint_shaded_rows, SHADED)
ROW_PAINTER(paint_dithered_rows, DITHERED)
ROW_PAINTER(paint_raw_rows, RAW)
ROW_PAINTER(paint_tinted_rows, TINTED)
ROW_PAINTER(paint_shaded_texel_rows, SHADED_TEXELS)

SEPARATE void draw_by_rows(const pp_canvas *canvas, size_t index) {
    const pp_simd_work *work = canvas->simd;
    const pp_brush *brush = &work->brush[index];
    uint32_t origin = work->origin[index];
    row_list rows;
    list_rows(&rows, work, index);
    row_job job = {canvas, &rows, 0, rows.height, NULL, level_colours(work, index)};
    if (brush->shaded) {
        list_starts(&rows.red, &rows, &work->red, index, origin, lane_numbers());
        list_starts(&rows.green, &rows, &work->green, index, origin, lane_numbers());
        list_starts(&rows.blue, &rows, &work->blue, index, origin, lane_numbers());
    }
    if (brush->source == PP_SOURCE_COLOUR) {
        (!brush->shaded    ? paint_flat_rows
         : brush->dithered ? paint_dithered_rows
                           : paint_shaded_rows)(brush->blend, &job);
        return;
    }

    texels found;
    bool level = rows_are_level(canvas, index);
    lanes x = level ? lane_numbers() : weave(lane_numbers());
    list_starts(&rows.u, &rows, &work->u, index, origin, x);
    list_starts(&rows.v, &rows, &work->v, index, origin, x);
    for (job.texels = found.values; job.first < rows.height; job.first = job.end) {
        job.end = (level ? load_level_rows : gather_rows)(canvas, brush, &rows, job.first, &found);
        (brush->source == PP_SOURCE_TEXEL ? paint_raw_rows
         : brush->shaded                  ? paint_shaded_texel_rows
                                          : paint_tinted_rows)(brush->blend, &job);
    }
}

#endif

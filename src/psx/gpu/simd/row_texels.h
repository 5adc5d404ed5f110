// Fetches the texels of a large triangle's rows. Each row's follow the last's with no gap, so that
// none is fetched for the lanes past a row's end.
#ifndef PP_PSX_GPU_SIMD_ROW_TEXELS_H
#define PP_PSX_GPU_SIMD_ROW_TEXELS_H

#include "psx/gpu/simd/ramps.h"
#include "psx/gpu/simd/texels.h"

// Finds the texels of as many rows as fill a pass, and moves `first` on. Returns how many texels.
PP_SPECIALISED size_t find_rows(bool with_care, bool nibbles, const pp_canvas *canvas,
                                const pp_brush *brush, const row_list *rows, size_t *first,
                                texels *found) {
    page texture = page_of(brush);
    window frame = window_of(canvas);
    size_t row = *first, end = 0;
    for (size_t height = rows->height; row < height && end < PASS_PIXELS; row++) {
        ramp u = ramp_along(&rows->u, row), v = ramp_along(&rows->v, row);
        size_t at = end;
        end += (uint32_t)rows->count[row];
        do {
            lanes seen =
                find_texels(with_care, found->offsets + at, &texture, &frame, u.value, v.value);
            advance(&u);
            advance(&v);
            if (nibbles)
                store(found->values + at, unweave(seen));
        } while ((at += LANES) < end);
    }
    store(found->offsets + end, all(0));
    store(found->offsets + end + WORDS, all(0));
    *first = row;
    return end;
}

PP_SPECIALISED size_t gather_rows_at(pp_depth depth, const pp_canvas *canvas, const pp_brush *brush,
                                     const row_list *rows, size_t row, texels *found) {
    size_t count = has_window(canvas) || brush->page_wraps
                       ? find_rows(true, depth == PP_DEPTH_4, canvas, brush, rows, &row, found)
                       : find_rows(false, depth == PP_DEPTH_4, canvas, brush, rows, &row, found);
    const uint8_t *corner = corner_of(canvas->pixels, brush);
    held_palette palette = hold_palette(brush, depth);
    for (size_t at = 0; at < count; at += LANES)
        fetch_texels(depth, found, at, corner, depth == PP_DEPTH_4 ? palette.small : palette.large);
    return row;
}

// This and load_level_rows fill a pass from `row` on, and return the next row.
SEPARATE size_t gather_rows(const pp_canvas *canvas, const pp_brush *brush, const row_list *rows,
                            size_t row, texels *found) {
    return WITH_DEPTH(brush->depth, gather_rows_at, canvas, brush, rows, row, found);
}

// Whether each vector's texels are among RUN_BYTES, as those of a scaled or shaded sprite are.
// Gradients wrap, but a row of some length has no room for one that is so steep.
PP_SPECIALISED bool rows_are_level(const pp_canvas *canvas, size_t index) {
    const pp_simd_work *work = canvas->simd;
    return work->brush[index].depth == PP_DEPTH_4 && !has_window(canvas) &&
           (work->v.x_upper[index] | (work->v.lower[index] & 15)) == 0 &&
           (uint16_t)(work->u.x_upper[index] + 0x200) < 0x400 && work->longest_row[index] > 8;
}

SEPARATE size_t load_level_rows(const pp_canvas *canvas, const pp_brush *brush,
                                const row_list *rows, size_t row, texels *found) {
    held_palette palette = hold_palette(brush, PP_DEPTH_4);
    uint32_t step = LANES * rows->u.per_x;
    uint16_t behind = rows->u.per_x >> 31 ? RUN_BYTES - 1
                                          : 0; // the bytes before the first pixel's that are loaded
    const uint8_t *corner = corner_of(canvas->pixels, brush) - behind;
    for (size_t end = 0, height = rows->height; row < height && end < PASS_PIXELS; row++) {
        const uint8_t *line = corner + (size_t)(rows->v.first[row] >> 24) * 2 * PP_VRAM_STRIDE;
        ramp along = ramp_along(&rows->u, row);
        uint32_t first = rows->u.first[row];
        size_t at = end;
        end += (uint32_t)rows->count[row];
        do {
            lanes u = along.value, byte = (u >> 9) - (uint16_t)(first >> 25) + behind;
            lanes pairs = pick_from_run(line + (first >> 25), byte);
            store(found->values + at, look_up_nibble(palette.small, pairs, u));
            first += step;
            advance(&along);
        } while ((at += LANES) < end);
    }
    return row;
}

#endif

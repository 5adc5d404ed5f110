// A triangle as a list of rows, and its attributes as ramps that cost one addition a vector.
#ifndef PP_PSX_GPU_SIMD_RAMPS_H
#define PP_PSX_GPU_SIMD_RAMPS_H

#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/spans.h"

enum { MOST_ROWS = PP_VRAM_HEIGHT + WORDS };

// One attribute of a triangle. Its words have 8 whole bits and 24 of fraction.
typedef struct gradient {
    unsigned_words even, odd; // the change from a row's first pixel to each lane's
    lanes stride;             // over 16 or 32 pixels; 8 fraction bits are enough for it
    uint32_t per_x;
    _Alignas(lanes) uint32_t first[MOST_ROWS]; // at each row's first pixel
} gradient;

// A row may have no pixels.
typedef struct row_list {
    _Alignas(lanes) int32_t left[MOST_ROWS];
    _Alignas(lanes) int32_t count[MOST_ROWS];
    _Alignas(lanes) uint32_t dither[MOST_ROWS]; // an index into the constants' tables
    gradient red, green, blue, u, v;
    size_t height;
    int32_t top;
} row_list;

// With 16 lanes or more a ramp's step is constant. With 8, two steps take turns.
typedef struct ramp {
    lanes value, step, stride;
} ramp;

typedef struct colour_ramps {
    ramp red, green, blue;
} colour_ramps;

PP_SPECIALISED void list_rows(row_list *rows, const pp_simd_work *work, size_t index) {
    outline shape = outline_of(work, index);
    words none = all_words(work->brush[index].dithered ? 0 : NO_DITHER), some = none == 0;
    size_t height = rows->height = (size_t)work->height[index];
    rows->top = work->top[index];
    for (size_t row = 0; row < height; row += WORDS) {
        spans next = next_spans(&shape);
        store(rows->left + row, (lanes)least_words(next.left, shape.left + shape.width));
        store(rows->count + row, (lanes)next.count);
        store(rows->dither + row, (lanes)((((next.left & 3) | (next.y & 3) << 2) & some) | none));
    }
}

// `x` is how far along the row each lane is.
PP_SPECIALISED void list_starts(gradient *slope, const row_list *rows, const pp_planes *planes,
                                size_t index, uint32_t origin, lanes x) {
    uint32_t per_x = planes->x_upper[index] << 16 | (planes->lower[index] & 15) << 12;
    uint32_t per_y = planes->y_upper[index] << 16 | (planes->lower[index] & 15 << 8) << 4;
    slope->per_x = per_x;
    slope->even = ((unsigned_words)x & 0xFFFF) * per_x;
    slope->odd = slope->even + per_x;
    slope->stride = all((uint16_t)(RUN_BYTES * per_x >> 16));
    uint32_t corner = (planes->start[index] << 16) - (uint32_t)(int16_t)origin * per_x +
                      (uint32_t)(rows->top - (int16_t)(origin >> 16)) * per_y;
    unsigned_words side = (unsigned_words)word_numbers() * per_y + corner;
    for (size_t row = 0, height = rows->height; row < height; row += WORDS, side += WORDS * per_y)
        store(slope->first + row, (lanes)(side + (unsigned_words)load(rows->left + row) * per_x));
}

// The values have 8 fraction bits, and are exact in them.
PP_SPECIALISED ramp ramp_along(const gradient *slope, size_t row) {
    unsigned_words first = (unsigned_words)repeat_word(slope->first + row);
    ramp along = {upper_halves(first + slope->even, first + slope->odd), slope->stride,
                  slope->stride};
    if (LANES == 8) {
        first += LANES * slope->per_x;
        along.step = upper_halves(first + slope->even, first + slope->odd) - along.value;
    }
    return along;
}

PP_SPECIALISED colour_ramps colour_ramps_along(const row_list *rows, size_t row) {
    return (colour_ramps){ramp_along(&rows->red, row), ramp_along(&rows->green, row),
                          ramp_along(&rows->blue, row)};
}

PP_SPECIALISED void advance(ramp *along) {
    along->value += along->step;
    if (LANES == 8)
        along->step = along->stride - along->step;
}

#endif

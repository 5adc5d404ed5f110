// A triangle as a list of rows, and its attributes as ramps that cost one addition a vector.
#ifndef PP_PSX_GPU_SIMD_RAMPS_H
#define PP_PSX_GPU_SIMD_RAMPS_H

#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/spans.h"

// Pixels of one row. There is at least one.
typedef struct span {
    int32_t left, y, count;
} span;

// One attribute of a triangle, spread over the lanes and measured from pixel (0, 0).
typedef struct gradient {
    lanes start;
    lanes upper, lower; // the two parts of the value at x = the lane's number, y = 0
    lanes x_upper, x_lower, y_upper, y_lower;
    lanes sixteen_pixels; // the change over them, which has no lower part
} gradient;

// With 16 lanes a ramp's step is constant. With 8, two steps take turns.
typedef struct ramp {
    lanes value, step, sixteen_pixels;
} ramp;

typedef struct colour_ramps {
    ramp red, green, blue;
} colour_ramps;

// Returns the end of the list.
PP_SPECIALISED span *list_spans(span *next, const pp_simd_work *work, size_t index) {
    outline shape = outline_of(work, index);
    for (int32_t left = work->height[index]; left > 0; left -= WORDS) {
        spans rows = next_spans(&shape);
        uint64_t ends = running_totals(-(rows.count > 0));
        IN_MEMORY(rows);
        PP_UNROLLED for (int row = 0; row < WORDS; row++) next[(uint8_t)(ends << 8 >> 8 * row)] =
            (span){rows.left[row], rows.y[row], rows.count[row]};
        next += (uint8_t)(ends >> 8 * (WORDS - 1));
    }
    return next;
}

PP_SPECIALISED gradient gradient_of(const pp_planes *planes, size_t index, uint32_t origin) {
    lanes lower = repeat_word(&planes->lower[index]);
    lanes x = lane_numbers() - (uint16_t)origin, y = -all(origin >> 16);
    gradient slope = {.start = repeat_word(&planes->start[index]),
                      .x_upper = repeat_word(&planes->x_upper[index]),
                      .x_lower = lower & CONSTANT(lower_byte),
                      .y_upper = repeat_word(&planes->y_upper[index]),
                      .y_lower = lower >> 8};
    slope.upper = slope.start + x * slope.x_upper + y * slope.y_upper;
    slope.lower = x * slope.x_lower + y * slope.y_lower;
    slope.sixteen_pixels = slope.x_upper << 4 | slope.x_lower;
    return slope;
}

// The values have 8 fraction bits, and are exact in them.
PP_SPECIALISED ramp ramp_along(const gradient *slope, const span *row) {
    lanes x = all(row->left), y = all(row->y);
    lanes upper = slope->upper + x * slope->x_upper + y * slope->y_upper;
    lanes lower = slope->lower + x * slope->x_lower + y * slope->y_lower;
    ramp along = {upper + (lanes)((signed_lanes)lower >> 4), slope->sixteen_pixels,
                  slope->sixteen_pixels};
    if (LANES != 16)
        along.step = upper + slope->x_upper * LANES +
                     (lanes)((signed_lanes)(lower + slope->x_lower * LANES) >> 4) - along.value;
    return along;
}

// For an attribute that is the same everywhere.
PP_SPECIALISED ramp level_ramp(const gradient *slope) {
    return (ramp){slope->start, slope->sixteen_pixels, slope->sixteen_pixels};
}

PP_SPECIALISED lanes next_value(ramp *along) {
    lanes value = along->value;
    along->value += along->step;
    if (LANES != 16)
        along->step = along->sixteen_pixels - along->step;
    return value;
}

PP_SPECIALISED colours next_colours(colour_ramps *ramps) {
    return (colours){next_value(&ramps->red), next_value(&ramps->green), next_value(&ramps->blue)};
}

#endif

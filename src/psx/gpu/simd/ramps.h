// A triangle as a list of rows, and its attributes as ramps that cost one addition a vector.
#ifndef PP_PSX_GPU_SIMD_RAMPS_H
#define PP_PSX_GPU_SIMD_RAMPS_H

#include "psx/gpu/simd/triangle.h"

// Pixels of one row. There is at least one.
typedef struct span {
    int32_t left, y, count;
} span;

// One attribute of a pp_plane, spread over the lanes and measured from pixel (0, 0).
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
PP_SPECIALISED span *list_spans(span *next, const triangle *shape) {
    edges sides = edges_of(shape);
    for (int32_t y = shape->box.top; y <= shape->box.bottom; y += WORDS) {
        spans rows = spans_from(&sides, shape->box, y);
        IN_MEMORY(rows);
        UNROLLED for (int row = 0; row < WORDS; row++) {
            *next = (span){rows.left[row], y + row, rows.count[row]};
            next += rows.count[row] > 0;
        }
    }
    return next;
}

PP_SPECIALISED gradient gradient_of(const pp_plane *plane, int attribute, const pp_vertex *origin) {
    lanes lower = all_twice(plane->lower[attribute]);
    lanes x = lane_numbers() - (uint16_t)origin->x, y = all(-origin->y);
    gradient slope = {.start = all_twice(plane->start[attribute]),
                      .x_upper = all_twice(plane->x_upper[attribute]),
                      .x_lower = lower & CONSTANT(lower_byte),
                      .y_upper = all_twice(plane->y_upper[attribute]),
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

// Draws lines, a vector of steps at a time.
#ifndef PP_PSX_GPU_SIMD_LINES_H
#define PP_PSX_GPU_SIMD_LINES_H

#include <stdlib.h>

#include "psx/gpu/simd/ramps.h"

// A coordinate along a line: `start` + `direction` * (`rounding` + `slope` * step), cut to a whole.
typedef struct course {
    int32_t start, direction;
    float slope, rounding;
} course;

// The exact distance is a multiple of 1 / 1023 or more, so a nudge of 1 / 4096 decides which way a
// half goes and outweighs single precision's error, yet changes no other rounding.
PP_SPECIALISED course course_of(int32_t from, int32_t to, int32_t steps, float nudge) {
    return (course){from, to < from ? -1 : 1, (float)abs(to - from) / (float)steps, 0.5F + nudge};
}

PP_SPECIALISED lanes course_at(course along, int32_t first_step) {
    // Even steps fill the lower halves of the words, and odd steps the upper.
    floats even = __builtin_convertvector(word_numbers() * 2 + first_step, floats);
    words lower = __builtin_convertvector(even * along.slope + along.rounding, words);
    words upper = __builtin_convertvector((even + 1) * along.slope + along.rounding, words);
    return (lanes)(lower | upper << 16) * (uint16_t)along.direction + (uint16_t)along.start;
}

// A channel with 8 fraction bits, and its change over a vector of steps. `per_step` has 12.
PP_SPECIALISED ramp channel_along(uint8_t start, int32_t per_step) {
    uint32_t slope = (uint32_t)per_step << 12;
    unsigned_words even =
        (unsigned_words)word_numbers() * (2 * slope) + ((uint32_t)start << 24 | 1 << 23);
    ramp along = {upper_halves(even, even + slope), all((uint16_t)per_step),
                  all((uint16_t)per_step)};
    if (LANES == 8)
        along.step = upper_halves(even + LANES * slope, even + (LANES + 1) * slope) - along.value;
    return along;
}

// All ones where `value` is not from `low` to `high`, which are in order.
PP_SPECIALISED lanes where_outside(lanes value, int32_t low, int32_t high) {
    return (lanes)(value - (uint16_t)low > (uint16_t)(high - low));
}

// The line is within the size limits, and the drawing area is not empty.
static void draw_line_by_vectors(const pp_canvas *canvas, const pp_brush *brush,
                                 const pp_vertex ends[2]) {
    bool backward = ends[1].x < ends[0].x;
    const pp_vertex *start = &ends[backward], *end = &ends[!backward];
    int32_t steps = pp_max(end->x - start->x, abs(end->y - start->y)), divisor = pp_max(steps, 1);
    course across = course_of(start->x, end->x, divisor, -0x1p-12F);
    course down = course_of(start->y, end->y, divisor, 0x1p-12F);
    ramp channels[3];
    PP_UNROLLED for (int i = PP_RED; i <= PP_BLUE; i++) channels[i] = channel_along(
        start->attribute[i], 4096 * (end->attribute[i] - start->attribute[i]) / divisor);

    // Copies, which stores to VRAM cannot be thought to change.
    const pp_box area = canvas->area;
    const pp_blend mode = brush->blend;
    const bool dithered = brush->dithered;
    mask_rule rule = mask_rule_of(canvas, canvas->masks);
    uint8_t *pixels = (uint8_t *)canvas->pixels;
    for (int32_t first = 0; first <= steps; first += LANES) {
        lanes x = course_at(across, first), y = course_at(down, first);
        colours colour = {channels[PP_RED].value, channels[PP_GREEN].value,
                          channels[PP_BLUE].value};
        PP_UNROLLED for (int i = PP_RED; i <= PP_BLUE; i++) advance(&channels[i]);
        lanes front = shade(colour, shade_dither_at(dithered, (x & CONSTANT(lower_byte)) | y << 8));

        // A step that is not drawn is drawn in the margin of the area's first row.
        lanes skip = lanes_from(pp_min(steps + 1 - first, LANES)) |
                     where_outside(x, area.left, area.right) |
                     where_outside(y, area.top, area.bottom);
        int32_t offsets[LANES];
        store_offsets(offsets, weave(choose(skip, all(PP_VRAM_WIDTH), x)),
                      weave(choose(skip, all(area.top), y) & (PP_VRAM_HEIGHT - 1)),
                      (lanes)all_words(2 | 2 * PP_VRAM_STRIDE << 16));
        IN_MEMORY(offsets);
        if (mode != PP_BLEND_NONE || rule.applies) {
            lanes back = gather(pixels, offsets);
            front = under_mask(rule, back, blend(mode, back, front));
        }
        uint16_t result[LANES];
        store(result, front);
        IN_MEMORY(offsets);
        IN_MEMORY(result);
        PP_UNROLLED for (int lane = 0; lane < LANES; lane++)
            memcpy(pixels + offsets[lane], &result[lane], sizeof result[lane]);
    }
}

#endif

// The reference kernel: the console's drawing rules, a pixel at a time. It is the specification
// that the other kernels are tested against, so it stays plain and is never optimised.
#include <stdlib.h>

#include "base/bits.h"
#include "psx/gpu/kernel.h"

const int8_t pp_dither[4][4] = {{-4, 0, -3, 1}, {2, -2, 3, -1}, {-3, 1, -4, 0}, {3, -1, 2, -2}};

// Attributes are interpolated with 12 fraction bits, from half a unit in.
enum { ONE = 4096, HALF = ONE / 2 };

static uint16_t texel_at(const pp_canvas *canvas, const pp_brush *brush, uint8_t u, uint8_t v) {
    u = (u & canvas->window_keep[0]) | canvas->window_set[0];
    v = (v & canvas->window_keep[1]) | canvas->window_set[1];
    int bits = 4 << brush->depth, per_word = 16 / bits;
    const uint16_t *row = pp_canvas_row(canvas, pp_page_y(brush) + v);
    uint16_t word = row[(pp_page_x(brush) + u / per_word) % PP_VRAM_WIDTH];
    if (brush->depth == PP_DEPTH_15)
        return word;
    return brush->palette[pp_bits(word, u % per_word * bits, bits)];
}

// One 5-bit channel, from its 8-bit colour and its 5-bit texel.
static int32_t shade(pp_source source, int32_t colour, int32_t texel, int32_t dither) {
    if (source == PP_SOURCE_TEXEL)
        return texel;
    if (source == PP_SOURCE_MODULATED)
        colour = texel * colour / 16;
    return pp_clamp(colour + dither, 0, 255) / 8;
}

static int32_t blend(pp_blend mode, int32_t back, int32_t front) {
    switch (mode) {
    case PP_BLEND_AVERAGE:
        return (back + front) / 2;
    case PP_BLEND_ADD:
        return pp_min(back + front, 31);
    case PP_BLEND_SUBTRACT:
        return pp_max(back - front, 0);
    case PP_BLEND_ADD_QUARTER:
        return pp_min(back + front / 4, 31);
    default:
        return front;
    }
}

static void plot(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *at) {
    if (!pp_boxes_meet((pp_box){at->x, at->y, at->x, at->y}, canvas->area))
        return;
    uint16_t *pixel = pp_canvas_row(canvas, at->y) + at->x;
    if (*pixel & canvas->mask_test)
        return;

    uint16_t texel = 0;
    pp_blend mode = brush->blend;
    if (brush->source != PP_SOURCE_COLOUR) {
        texel = texel_at(canvas, brush, at->attribute[PP_U], at->attribute[PP_V]);
        if (texel == 0)
            return;
        if (!(texel & PP_MASK_BIT))
            mode = PP_BLEND_NONE;
    }
    int32_t dither = brush->dithered ? pp_dither[at->y % 4][at->x % 4] : 0;
    uint16_t result = (texel & PP_MASK_BIT) | canvas->mask_set;
    for (int channel = PP_RED; channel <= PP_BLUE; channel++) {
        int shift = 5 * channel;
        int32_t front =
            shade(brush->source, at->attribute[channel], pp_bits(texel, shift, 5), dither);
        result |= blend(mode, pp_bits(*pixel, shift, 5), front) << shift;
    }
    *pixel = result;
}

static bool too_far_apart(const pp_vertex *a, const pp_vertex *b) {
    return abs(a->x - b->x) >= PP_SPAN_LIMIT_X || abs(a->y - b->y) >= PP_SPAN_LIMIT_Y;
}

// Rounds up. The divisor is positive.
static int32_t divide_up(int32_t dividend, int32_t divisor) {
    return dividend / divisor + (dividend % divisor > 0);
}

// A triangle covers left <= x < right of a row, between the two edges that cross it.
static void find_span(const pp_vertex v[3], int32_t y, int32_t *left, int32_t *right) {
    *left = INT32_MAX;
    *right = INT32_MIN;
    for (int i = 0; i < 3; i++) {
        const pp_vertex *a = &v[i], *b = &v[(i + 1) % 3];
        const pp_vertex *upper = a->y < b->y ? a : b, *lower = a->y < b->y ? b : a;
        if (y < upper->y || y >= lower->y)
            continue;
        int32_t x =
            upper->x + divide_up((lower->x - upper->x) * (y - upper->y), lower->y - upper->y);
        *left = pp_min(*left, x);
        *right = pp_max(*right, x);
    }
}

// Attributes are measured from the leftmost vertex. Of two that tie, it is the one that follows the
// other in the round 0, 1, 2, 0.
static const pp_vertex *find_origin(const pp_vertex v[3]) {
    if (v[1].x <= v[0].x)
        return v[2].x <= v[1].x ? &v[2] : &v[1];
    return v[2].x < v[0].x ? &v[2] : &v[0];
}

static void draw_triangle(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex v[3]) {
    int64_t x1 = v[1].x - v[0].x, y1 = v[1].y - v[0].y, x2 = v[2].x - v[0].x, y2 = v[2].y - v[0].y;
    int64_t determinant = x1 * y2 - x2 * y1;
    if (determinant == 0 || too_far_apart(&v[0], &v[1]) || too_far_apart(&v[1], &v[2]) ||
        too_far_apart(&v[2], &v[0]))
        return;

    int64_t per_x[PP_ATTRIBUTE_BYTES], per_y[PP_ATTRIBUTE_BYTES];
    for (int i = 0; i < PP_ATTRIBUTE_BYTES; i++) {
        int64_t a1 = v[1].attribute[i] - v[0].attribute[i];
        int64_t a2 = v[2].attribute[i] - v[0].attribute[i];
        per_x[i] = ONE * (a1 * y2 - a2 * y1) / determinant;
        per_y[i] = ONE * (x1 * a2 - x2 * a1) / determinant;
    }

    const pp_vertex *origin = find_origin(v);
    int32_t top = pp_max(pp_min(v[0].y, pp_min(v[1].y, v[2].y)), canvas->area.top);
    int32_t bottom = pp_min(pp_max(v[0].y, pp_max(v[1].y, v[2].y)) - 1, canvas->area.bottom);
    for (pp_vertex at = {.y = top}; at.y <= bottom; at.y++) {
        int32_t left, right;
        find_span(v, at.y, &left, &right);
        right = pp_min(right, canvas->area.right + 1);
        for (at.x = pp_max(left, canvas->area.left); at.x < right; at.x++) {
            for (int i = 0; i <= PP_V; i++)
                at.attribute[i] =
                    (uint8_t)((ONE * origin->attribute[i] + HALF + per_x[i] * (at.x - origin->x) +
                               per_y[i] * (at.y - origin->y)) /
                              ONE);
            plot(canvas, brush, &at);
        }
    }
}

static void draw_polygon(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                         int count) {
    for (int first = 0; first + 3 <= count; first++)
        draw_triangle(canvas, brush, vertices + first);
}

static void draw_rectangle(const pp_canvas *canvas, const pp_brush *brush,
                           const pp_rectangle *shape) {
    const pp_vertex *corner = &shape->corner;
    int32_t right = pp_min(corner->x + shape->width - 1, canvas->area.right);
    int32_t bottom = pp_min(corner->y + shape->height - 1, canvas->area.bottom);
    pp_vertex at = *corner;
    for (at.y = pp_max(corner->y, canvas->area.top); at.y <= bottom; at.y++) {
        for (at.x = pp_max(corner->x, canvas->area.left); at.x <= right; at.x++) {
            at.attribute[PP_U] = corner->attribute[PP_U] + (at.x - corner->x) * shape->step_u;
            at.attribute[PP_V] = corner->attribute[PP_V] + (at.y - corner->y) * shape->step_v;
            plot(canvas, brush, &at);
        }
    }
}

// A line is drawn from its left end, and includes both.
static void draw_line(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex ends[2]) {
    if (too_far_apart(&ends[0], &ends[1]))
        return;
    bool backward = ends[1].x < ends[0].x;
    const pp_vertex *start = &ends[backward], *end = &ends[!backward];
    int32_t dx = end->x - start->x, dy = abs(end->y - start->y);
    int32_t down = end->y < start->y ? -1 : 1, steps = pp_max(dx, dy);
    plot(canvas, brush, start);
    for (int32_t i = 1; i <= steps; i++) {
        // A half rounds toward the start in x, and away from it in y.
        pp_vertex at = {.x = start->x + divide_up(2 * i * dx - steps, 2 * steps),
                        .y = start->y + down * ((2 * i * dy + steps) / (2 * steps))};
        for (int channel = PP_RED; channel <= PP_BLUE; channel++) {
            int32_t from = start->attribute[channel];
            int32_t per_step = ONE * (end->attribute[channel] - from) / steps;
            at.attribute[channel] = (ONE * from + HALF + i * per_step) / ONE;
        }
        plot(canvas, brush, &at);
    }
}

// This kernel puts nothing off.
static void flush(const pp_canvas *canvas) {
    (void)canvas;
}

const pp_kernel pp_kernel_reference = {
    .name = "reference",
    .polygon = draw_polygon,
    .rectangle = draw_rectangle,
    .line = draw_line,
    .flush = flush,
};

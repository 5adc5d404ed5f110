// What a kernel asks about a primitive before it chooses a path: where it reads, where it writes,
// and whether it is a rectangle in disguise.
#ifndef PP_PSX_GPU_GEOMETRY_H
#define PP_PSX_GPU_GEOMETRY_H

#include <stdlib.h>

#include "psx/gpu/kernel.h"

// A box in VRAM that holds the texels of a box of U and V.
static inline pp_box pp_texel_box(const pp_canvas *canvas, const pp_brush *brush, pp_box uv) {
    if (uv.left < 0 || uv.right > 255 || canvas->window_keep[0] != 0xFF) {
        uv.left = canvas->window_set[0];
        uv.right = canvas->window_set[0] | canvas->window_keep[0];
    }
    if (uv.top < 0 || uv.bottom > 255 || canvas->window_keep[1] != 0xFF) {
        uv.top = canvas->window_set[1];
        uv.bottom = canvas->window_set[1] | canvas->window_keep[1];
    }
    int shift = PP_DEPTH_15 - brush->depth;
    return (pp_box){pp_page_x(brush) + (uv.left >> shift), pp_page_y(brush) + uv.top,
                    pp_page_x(brush) + (uv.right >> shift), pp_page_y(brush) + uv.bottom};
}

// A box of texels may run past VRAM's right edge and on at its left.
PP_SPECIALISED bool pp_texels_meet(pp_box source, pp_box pixels) {
    return source.top <= pixels.bottom && pixels.top <= source.bottom &&
           ((source.left <= pixels.right && pixels.left <= source.right) ||
            pixels.left <= source.right - PP_VRAM_WIDTH);
}

// Whether a quad is an upright rectangle of one colour, with a texel to a pixel if it is textured.
// 2D games draw most of their sprites so.
PP_SPECIALISED bool pp_is_rectangle(const pp_brush *brush, const pp_vertex *v) {
    if ((v[0].y ^ v[1].y) | (v[2].y ^ v[3].y) | (v[0].x ^ v[2].x) | (v[1].x ^ v[3].x))
        return false;
    int32_t width = abs(v[1].x - v[0].x), height = abs(v[2].y - v[0].y);
    if (width >= PP_SPAN_LIMIT_X || height >= PP_SPAN_LIMIT_Y)
        return false;
    for (int i = 1; i < 4 && brush->shaded; i++) {
        if (pp_vertex_colour(&v[i]) != pp_vertex_colour(&v[0]))
            return false;
    }
    if (brush->source == PP_SOURCE_COLOUR)
        return !brush->dithered;
    const uint8_t *a = v[0].attribute, *b = v[1].attribute, *c = v[2].attribute,
                  *d = v[3].attribute;
    return a[PP_U] == c[PP_U] && b[PP_U] == d[PP_U] && abs(b[PP_U] - a[PP_U]) == width &&
           a[PP_V] == b[PP_V] && c[PP_V] == d[PP_V] && abs(c[PP_V] - a[PP_V]) == height;
}

static inline pp_rectangle pp_rectangle_of(const pp_vertex *v) {
    int corner = (v[1].x < v[0].x) + 2 * (v[2].y < v[0].y);
    const pp_vertex *near = &v[corner], *far = &v[3 - corner];
    return (pp_rectangle){.corner = *near,
                          .width = far->x - near->x,
                          .height = far->y - near->y,
                          .step_u = far->attribute[PP_U] < near->attribute[PP_U] ? -1 : 1,
                          .step_v = far->attribute[PP_V] < near->attribute[PP_V] ? -1 : 1};
}

// Interpolation never leaves the range of the vertices' own values.
static inline pp_box pp_uv_box_of(const pp_vertex *v) {
    pp_box uv = {255, 255, 0, 0};
    for (int i = 0; i < 3; i++) {
        int32_t across = v[i].attribute[PP_U], down = v[i].attribute[PP_V];
        uv = (pp_box){pp_min(uv.left, across), pp_min(uv.top, down), pp_max(uv.right, across),
                      pp_max(uv.bottom, down)};
    }
    return uv;
}

static inline pp_box pp_corners_box(const pp_vertex *v) {
    return (pp_box){pp_min(v[0].x, pp_min(v[1].x, v[2].x)), pp_min(v[0].y, pp_min(v[1].y, v[2].y)),
                    pp_max(v[0].x, pp_max(v[1].x, v[2].x)), pp_max(v[0].y, pp_max(v[1].y, v[2].y))};
}

// The pixels that a triangle may draw.
static inline pp_box pp_triangle_box(const pp_canvas *canvas, const pp_vertex *v) {
    pp_box box = pp_corners_box(v);
    return pp_box_overlap((pp_box){box.left, box.top, box.right - 1, box.bottom - 1}, canvas->area);
}

#endif

// The simd kernel's entry points: each primitive goes down the quickest path that is exact for it.
// Vectors cannot follow a primitive that samples its own pixels, so the reference kernel draws
// that.
#ifndef PP_PSX_GPU_SIMD_CHOOSE_PATH_H
#define PP_PSX_GPU_SIMD_CHOOSE_PATH_H

#include "psx/gpu/simd/lines.h"
#include "psx/gpu/simd/queue.h"
#include "psx/gpu/simd/sprites.h"

// A box in VRAM that holds the texels of a box of U and V.
static pp_box texel_box(const pp_canvas *canvas, const pp_brush *brush, pp_box uv) {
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
PP_SPECIALISED bool texels_meet(pp_box source, pp_box pixels) {
    return source.top <= pixels.bottom && pixels.top <= source.bottom &&
           ((source.left <= pixels.right && pixels.left <= source.right) ||
            pixels.left <= source.right - PP_VRAM_WIDTH);
}

// A quick test that nearly every primitive passes, and then needs no other.
PP_SPECIALISED bool is_out_of_harms_way(const pp_canvas *canvas, const pp_brush *brush) {
    return canvas->area.bottom < PP_VRAM_HEIGHT && !brush->page_in_area;
}

// Whether only the reference kernel can draw `box` from these texels. If the queue may hold pixels
// that are among them, it is drawn first.
static bool needs_reference(const pp_canvas *canvas, const pp_brush *brush, pp_box box, pp_box uv) {
    pp_box source = texel_box(canvas, brush, uv);
    bool textured = brush->source != PP_SOURCE_COLOUR, wraps = box.bottom >= PP_VRAM_HEIGHT;
    if (wraps || (textured && texels_meet(source, pp_canvas_reach(canvas))))
        flush(canvas);
    return wraps || (textured && texels_meet(source, box));
}

PP_SPECIALISED sprite clip_rectangle(const pp_canvas *canvas, const pp_rectangle *shape) {
    const pp_vertex *corner = &shape->corner;
    pp_box box =
        pp_box_overlap(canvas->area, (pp_box){corner->x, corner->y, corner->x + shape->width - 1,
                                              corner->y + shape->height - 1});
    return (sprite){.box = box,
                    .u = corner->attribute[PP_U] + (box.left - corner->x) * shape->step_u,
                    .v = corner->attribute[PP_V] + (box.top - corner->y) * shape->step_v,
                    .step_u = shape->step_u,
                    .step_v = shape->step_v,
                    .colour = corner};
}

SEPARATE bool rectangle_needs_reference(const pp_canvas *canvas, const pp_brush *brush,
                                        const pp_rectangle *shape) {
    sprite clipped = clip_rectangle(canvas, shape);
    pp_box box = clipped.box;
    int32_t last_u = clipped.u + (box.right - box.left) * shape->step_u;
    int32_t last_v = clipped.v + (box.bottom - box.top) * shape->step_v;
    pp_box uv = {pp_min(clipped.u, last_u), pp_min(clipped.v, last_v), pp_max(clipped.u, last_u),
                 pp_max(clipped.v, last_v)};
    return needs_reference(canvas, brush, box, uv);
}

static void draw_rectangle(const pp_canvas *canvas, const pp_brush *brush,
                           const pp_rectangle *shape) {
    flush(canvas);
    if (!is_out_of_harms_way(canvas, brush) && rectangle_needs_reference(canvas, brush, shape)) {
        pp_kernel_reference.rectangle(canvas, brush, shape);
        return;
    }
    sprite clipped = clip_rectangle(canvas, shape);
    if (pp_box_is_empty(clipped.box))
        return;
    if (brush->source == PP_SOURCE_COLOUR)
        draw_flat_box(canvas, brush, clipped.box, clipped.colour);
    else
        draw_sprite(canvas, brush, clipped);
}

// Whether a quad is an upright rectangle of one colour, with a texel to a pixel if it is textured.
// 2D games draw most of their sprites so.
PP_SPECIALISED bool is_rectangle(const pp_brush *brush, const pp_vertex *v) {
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

static pp_rectangle rectangle_of(const pp_vertex *v) {
    int corner = (v[1].x < v[0].x) + 2 * (v[2].y < v[0].y);
    const pp_vertex *near = &v[corner], *far = &v[3 - corner];
    return (pp_rectangle){.corner = *near,
                          .width = far->x - near->x,
                          .height = far->y - near->y,
                          .step_u = far->attribute[PP_U] < near->attribute[PP_U] ? -1 : 1,
                          .step_v = far->attribute[PP_V] < near->attribute[PP_V] ? -1 : 1};
}

// Interpolation never leaves the range of the vertices' own values.
static pp_box uv_box_of(const pp_vertex *v) {
    pp_box uv = {255, 255, 0, 0};
    for (int i = 0; i < 3; i++) {
        int32_t across = v[i].attribute[PP_U], down = v[i].attribute[PP_V];
        uv = (pp_box){pp_min(uv.left, across), pp_min(uv.top, down), pp_max(uv.right, across),
                      pp_max(uv.bottom, down)};
    }
    return uv;
}

// The pixels that a triangle may draw.
static pp_box box_of(const pp_canvas *canvas, const pp_vertex *v) {
    pp_box box = {pp_min(v[0].x, pp_min(v[1].x, v[2].x)), pp_min(v[0].y, pp_min(v[1].y, v[2].y)),
                  pp_max(v[0].x, pp_max(v[1].x, v[2].x)) - 1,
                  pp_max(v[0].y, pp_max(v[1].y, v[2].y)) - 1};
    return pp_box_overlap(box, canvas->area);
}

SEPARATE void draw_with_care(const pp_canvas *canvas, const pp_brush *brush,
                             const pp_vertex *vertices, int count) {
    for (const pp_vertex *v = vertices; v + 3 <= vertices + count; v++) {
        pp_box box = box_of(canvas, v);
        if (pp_box_is_empty(box))
            continue;
        if (needs_reference(canvas, brush, box, uv_box_of(v)))
            pp_kernel_reference.polygon(canvas, brush, v, 3);
        else
            queue_triangle(canvas, brush, v);
    }
}

SEPARATE void draw_quad(const pp_canvas *canvas, const pp_brush *brush,
                        const pp_vertex vertices[4]) {
    if (is_rectangle(brush, vertices)) {
        pp_rectangle shape = rectangle_of(vertices);
        draw_rectangle(canvas, brush, &shape);
    } else {
        queue_triangle(canvas, brush, vertices);
        queue_triangle(canvas, brush, vertices + 1);
    }
}

static void draw_polygon(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                         int count) {
    if (!is_out_of_harms_way(canvas, brush))
        draw_with_care(canvas, brush, vertices, count);
    else if (count == 4)
        draw_quad(canvas, brush, vertices);
    else
        queue_triangle(canvas, brush, vertices);
}

static void draw_line(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex ends[2]) {
    pp_box box = {pp_min(ends[0].x, ends[1].x), pp_min(ends[0].y, ends[1].y),
                  pp_max(ends[0].x, ends[1].x), pp_max(ends[0].y, ends[1].y)};
    if (box.right - box.left >= PP_SPAN_LIMIT_X || box.bottom - box.top >= PP_SPAN_LIMIT_Y ||
        pp_box_is_empty(pp_box_overlap(box, canvas->area)))
        return;
    flush(canvas);
    draw_line_by_vectors(canvas, brush, ends);
}

#define SIMD_KERNEL(form_name)                                                                     \
    {                                                                                              \
        .name = (form_name), .polygon = draw_polygon, .rectangle = draw_rectangle,                 \
        .line = draw_line, .flush = flush                                                          \
    }

#endif

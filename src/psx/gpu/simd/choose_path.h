// The simd kernel's entry points: each primitive goes down the quickest path that is exact for it.
// Vectors cannot follow a primitive that samples its own pixels, so the reference kernel draws
// that.
#ifndef PP_PSX_GPU_SIMD_CHOOSE_PATH_H
#define PP_PSX_GPU_SIMD_CHOOSE_PATH_H

#include "psx/gpu/geometry.h"
#include "psx/gpu/simd/lines.h"
#include "psx/gpu/simd/queue.h"
#include "psx/gpu/simd/sprites.h"

// A quick test that nearly every primitive passes, and then needs no other.
PP_SPECIALISED bool is_out_of_harms_way(const pp_canvas *canvas, const pp_brush *brush) {
    return canvas->area.bottom < PP_VRAM_HEIGHT && !brush->page_in_area;
}

// Whether only the reference kernel can draw `box` from these texels. If the queue may hold pixels
// that are among them, it is drawn first.
static bool needs_reference(const pp_canvas *canvas, const pp_brush *brush, pp_box box, pp_box uv) {
    pp_box source = pp_texel_box(canvas, brush, uv);
    bool textured = brush->source != PP_SOURCE_COLOUR, wraps = box.bottom >= PP_VRAM_HEIGHT;
    if (wraps || (textured && pp_texels_meet(source, pp_canvas_reach(canvas))))
        flush(canvas);
    return wraps || (textured && pp_texels_meet(source, box));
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

SEPARATE void draw_with_care(const pp_canvas *canvas, const pp_brush *brush,
                             const pp_vertex *vertices, int count) {
    for (const pp_vertex *v = vertices; v + 3 <= vertices + count; v++) {
        pp_box box = pp_triangle_box(canvas, v);
        if (pp_box_is_empty(box))
            continue;
        if (needs_reference(canvas, brush, box, pp_uv_box_of(v)))
            pp_kernel_reference.polygon(canvas, brush, v, 3);
        else
            queue_triangle(canvas, brush, v);
    }
}

SEPARATE void draw_quad(const pp_canvas *canvas, const pp_brush *brush,
                        const pp_vertex vertices[4]) {
    if (pp_is_rectangle(brush, vertices)) {
        pp_rectangle shape = pp_rectangle_of(vertices);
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

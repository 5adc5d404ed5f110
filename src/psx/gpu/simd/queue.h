// Triangles wait in a queue, so that they can be set up side by side and share their passes.
#ifndef PP_PSX_GPU_SIMD_QUEUE_H
#define PP_PSX_GPU_SIMD_QUEUE_H

#include "psx/gpu/simd/pieces.h"
#include "psx/gpu/simd/triangle.h"

// rows.h has these, in this form's vectors or in wider ones.
static void draw_by_rows(const pp_canvas *canvas, size_t index);
static void draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                          const pp_vertex *colour);

static void draw_queue(const pp_canvas *canvas) {
    pp_simd_work *work = canvas->simd;
    size_t count = work->triangle_count;
    for (size_t index = 0; index < count; index += WORDS)
        set_up_triangles(work, index, canvas->area);

    list_traits traits = {.usual = !(work->oddities & (PP_LOOK_SOURCE | PP_LOOK_BLEND)) &&
                                   !canvas->masks,
                          .needs_care = work->oddities & PP_LOOK_WRAPS || has_window(canvas)};
    pp_row_group *list = work->groups, *next = list;
    for (size_t index = 0; index < count; index++) {
        if (work->height[index] == 0)
            continue;
        bool in_pieces = work->suits_pieces[index];
        if (in_pieces)
            next = group_rows(work, index, next);
        if (next > list && (!in_pieces || next >= list + PP_QUEUE_ROWS / WORDS)) {
            draw_pieces(canvas, next, traits);
            next = list;
        }
        if (!in_pieces)
            draw_by_rows(canvas, index);
    }
    if (next > list)
        draw_pieces(canvas, next, traits);
    work->oddities = 0;
    work->triangle_count = 0;
}

static inline void flush(const pp_canvas *canvas) {
    if (canvas->simd->triangle_count > 0)
        draw_queue(canvas);
}

PP_SPECIALISED void queue_triangle(const pp_canvas *canvas, const pp_brush *brush,
                                   const pp_vertex vertices[3]) {
    pp_simd_work *work = canvas->simd;
    size_t index = work->triangle_count++;
    PP_UNROLLED for (int i = 0; i < 3; i++) {
        pp_corners *corner = &work->corners[i];
        memcpy(&corner->position[index], &vertices[i], sizeof(uint32_t));
        memcpy(&corner->colour[index], &vertices[i].attribute[PP_RED], sizeof(uint32_t));
        memcpy(&corner->texel[index], &vertices[i].attribute[PP_U], sizeof(uint32_t));
    }
    // Apart, since the palette has just been stored by itself.
    const uint16_t *palette = brush->palette;
    OPAQUE(palette, 0);
    memcpy(&work->brush[index], brush, offsetof(pp_brush, palette));
    work->brush[index].palette = palette;
    work->oddities |= brush->look ^ PP_USUAL_LOOK;
    if (index == PP_QUEUE_TRIANGLES - 1)
        draw_queue(canvas);
}

#endif

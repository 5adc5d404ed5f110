// Triangles wait in a queue, so that they can be set up side by side and share their passes.
#ifndef PP_PSX_GPU_SIMD_QUEUE_H
#define PP_PSX_GPU_SIMD_QUEUE_H

#include "psx/gpu/simd/pieces.h"
#include "psx/gpu/simd/rows.h"

static void draw_queue(const pp_canvas *canvas) {
    pp_simd_work *work = canvas->simd;
    size_t count = work->triangle_count;
    for (size_t index = 0; index < count; index += WORDS)
        set_up_triangles(work, index, canvas->area);

    list_traits traits = {.usual = !work->has_unusual && !canvas->masks,
                          .needs_care = has_window(canvas) || work->pages_at[PP_DEPTH_8] & 0x80008000 || work->pages_at[PP_DEPTH_15] & 0xE000E000};
    pp_piece *list = work->pieces, *next = list;
    for (size_t index = 0; index < count; index++) {
        if (work->height[index] == 0)
            continue;
        bool in_pieces = work->suits_pieces[index];
        if (in_pieces)
            next = cut_triangle(work, index, list, next);
        if (next > list && (!in_pieces || next >= list + PP_QUEUE_PIECES)) {
            draw_pieces(canvas, list, next, traits);
            next = list;
        }
        if (!in_pieces)
            draw_by_rows(canvas, index);
    }
    if (next > list)
        draw_pieces(canvas, list, next, traits);
    work->has_unusual = 0;
    memset(work->pages_at, 0, sizeof work->pages_at);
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
    work->brush[index] = *brush;
    work->source[index] = brush->source;
    work->has_unusual |= (brush->source | brush->blend << 8) ^ (PP_SOURCE_MODULATED | PP_BLEND_NONE << 8);
    work->pages_at[brush->depth] |= UINT32_C(1) << brush->page;
    if (index == PP_QUEUE_TRIANGLES - 1)
        draw_queue(canvas);
}

#endif

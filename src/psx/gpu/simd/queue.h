// Triangles wait in a queue, so that they can be set up side by side and share their passes.
#ifndef PP_PSX_GPU_SIMD_QUEUE_H
#define PP_PSX_GPU_SIMD_QUEUE_H

#include "psx/gpu/simd/pieces.h"
#include "psx/gpu/simd/rows.h"

// A row costs less to start when it has no texture.
PP_SPECIALISED bool suits_pieces(const pp_simd_work *work, size_t index) {
    bool textured = work->brush[index].source != PP_SOURCE_COLOUR;
    return work->longest_row[index] <= (textured ? PP_PIECES_ROW_LIMIT : PP_PIECES_ROW_LIMIT / 2);
}

static void draw_queue(const pp_canvas *canvas) {
    pp_simd_work *work = canvas->simd;
    size_t count = work->triangle_count;
    for (size_t index = 0; index < count; index += WORDS)
        set_up_triangles(work, index, canvas->area);

    pp_piece *list = work->pieces, *next = list;
    for (size_t index = 0; index < count; index++) {
        if (work->height[index] == 0)
            continue;
        bool in_pieces = suits_pieces(work, index);
        if (in_pieces)
            next = cut_triangle(work, index, list, next);
        if (!in_pieces || next >= list + PP_QUEUE_PIECES) {
            draw_pieces(canvas, list, next);
            next = list;
        }
        if (!in_pieces)
            draw_by_rows(canvas, index);
    }
    draw_pieces(canvas, list, next);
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
    if (index == PP_QUEUE_TRIANGLES - 1)
        draw_queue(canvas);
}

#endif

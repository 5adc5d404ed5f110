// The pass that fetches texels. Each of its loops returns the least that it fetched.
#include "psx/gpu/banded/easel.h"

// How U and V become a place in VRAM.
typedef enum walk {
    ALONG_A_ROW, // V holds still through a span
    ANY_WAY,
    WRAPPED, // by the texture window, or at VRAM's right edge
} walk;

typedef struct texture {
    const uint8_t *page; // or, if WRAPPED, the start of the row in which the window starts
    const uint16_t *palette;
    uint32_t keep_u, keep_v, left; // if WRAPPED: the window's masks, and its left side in bytes
} texture;

enum { ROW_BYTES = PP_VRAM_STRIDE * sizeof(uint16_t) };

PP_SPECIALISED texture texture_of(const pp_easel *easel, pp_depth depth, walk way) {
    const pp_canvas *canvas = easel->canvas;
    const pp_brush *brush = easel->brush;
    if (way != WRAPPED)
        return (texture){
            .page = (const uint8_t *)(pp_canvas_row(canvas, pp_page_y(brush)) + pp_page_x(brush)),
            .palette = brush->palette};
    return (texture){
        .page = (const uint8_t *)pp_canvas_row(canvas, pp_page_y(brush) + canvas->window_set[1]),
        .palette = brush->palette,
        .keep_u = canvas->window_keep[0] << PP_FRACTION,
        .keep_v = canvas->window_keep[1] << PP_FRACTION,
        .left = 2 * pp_page_x(brush) + (canvas->window_set[0] << depth) / 2};
}

PP_SPECIALISED uint32_t texel_at(const texture *t, pp_depth depth, walk way, uint32_t u,
                                 uint32_t v) {
    if (way == WRAPPED) {
        u &= t->keep_u;
        v &= t->keep_v;
    }
    uint32_t column = depth == PP_DEPTH_4   ? pp_bits(u, PP_FRACTION + 1, 7)
                      : depth == PP_DEPTH_8 ? pp_bits(u, PP_FRACTION, 8)
                                            : pp_bits(u, PP_FRACTION, 8) * 2;
    if (way == WRAPPED && depth != PP_DEPTH_4)
        column = (column + t->left) % (2 * PP_VRAM_WIDTH);
    else if (way == WRAPPED)
        column += t->left;
    const uint8_t *at = t->page + pp_bits(v, PP_FRACTION, 8) * ROW_BYTES + column;
    if (depth == PP_DEPTH_4)
        return t->palette[*at >> (u >> (PP_FRACTION - 2) & 4) & 15];
    return depth == PP_DEPTH_8 ? t->palette[*at] : *(const uint16_t *)at;
}

PP_SPECIALISED uint32_t fetch_as(pp_easel *easel, pp_spans spans, pp_depth depth, walk way) {
    const texture t = texture_of(easel, depth, way);
    uint32_t used = 0, least = 1;
    for (const pp_span *span = spans.first; span < spans.end; span++) {
        uint32_t u = pp_plane_at(&easel->u, *span), v = pp_plane_at(&easel->v, *span);
        uint32_t step_u = easel->u.per_x, step_v = way == ALONG_A_ROW ? 0 : easel->v.per_x;
        uint32_t count = pp_span_count(*span);
        used = pp_span_place(*span, used);
        uint16_t *out = easel->texels + used;
        used += count;
        do {
            uint32_t texel = texel_at(&t, depth, way, u, v);
            u += step_u;
            v += step_v;
            least = pp_min(least, texel);
            *out++ = texel;
        } while (--count);
    }
    return least;
}

PP_SPECIALISED uint32_t fetch_at_depth(pp_easel *easel, pp_spans spans, walk way) {
    if (easel->brush->depth == PP_DEPTH_4)
        return fetch_as(easel, spans, PP_DEPTH_4, way);
    if (easel->brush->depth == PP_DEPTH_8)
        return fetch_as(easel, spans, PP_DEPTH_8, way);
    return fetch_as(easel, spans, PP_DEPTH_15, way);
}

PP_APART uint32_t fetch_along_rows(pp_easel *easel, pp_spans spans) {
    return fetch_at_depth(easel, spans, ALONG_A_ROW);
}

PP_APART uint32_t fetch_any_way(pp_easel *easel, pp_spans spans) {
    return fetch_at_depth(easel, spans, ANY_WAY);
}

PP_APART uint32_t fetch_wrapped(pp_easel *easel, pp_spans spans) {
    return fetch_at_depth(easel, spans, WRAPPED);
}

bool pp_banded_fetch(pp_easel *easel, pp_spans spans) {
    if (!pp_texture_is_plain(easel->canvas, easel->brush))
        return fetch_wrapped(easel, spans) == 0;
    return (easel->v.per_x == 0 ? fetch_along_rows(easel, spans) : fetch_any_way(easel, spans)) ==
           0;
}

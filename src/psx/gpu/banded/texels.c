// The pass that fetches texels into their buffer.
#include "psx/gpu/banded/easel.h"

// How U and V become a place in VRAM. Each is more general than the last, and slower.
typedef enum walk {
    STRAIGHT,
    ALONG_A_ROW, // V holds still through a stroke
    ANY_WAY,
    WINDOWED,
    WRAPPED, // at VRAM's right edge, which a 4-bit page never passes
} walk;

typedef struct texture {
    uintptr_t corner; // of the window or, if WRAPPED, the start of that row
    uint32_t left;    // of the window, in bytes
    uint32_t row_bytes;
    uint32_t keep_u, keep_v;
    const uint16_t *palette;
} texture;

enum { ROW_BYTES = PP_VRAM_STRIDE * sizeof(uint16_t) };

PP_SPECIALISED texture texture_of(const pp_easel *easel, pp_depth depth, walk way) {
    const pp_canvas *canvas = easel->canvas;
    const pp_brush *brush = &easel->brush;
    texture t = {.palette = brush->palette, .row_bytes = pp_held(ROW_BYTES)};
    uint32_t left = 2 * pp_page_x(brush), top = pp_page_y(brush);
    if (way >= WINDOWED) {
        t.keep_u = canvas->window_keep[0] << PP_FRACTION;
        t.keep_v = canvas->window_keep[1] << PP_FRACTION;
        left += (canvas->window_set[0] << depth) / 2;
        top += canvas->window_set[1];
    }
    t.left = left;
    t.corner = pp_held((uintptr_t)pp_canvas_row(canvas, top) + (way == WRAPPED ? 0 : left));
    return t;
}

PP_SPECIALISED const uint8_t *row_at(const texture *t, uint32_t v) {
    return (const uint8_t *)(t->corner + pp_bits(v, PP_FRACTION, 8) * t->row_bytes);
}

PP_SPECIALISED uint32_t texel_at(const texture *t, pp_depth depth, walk way, const uint8_t *row,
                                 uint32_t u) {
    uint32_t column = depth == PP_DEPTH_4   ? pp_bits(u, PP_FRACTION + 1, 7)
                      : depth == PP_DEPTH_8 ? pp_bits(u, PP_FRACTION, 8)
                                            : pp_bits(u, PP_FRACTION, 8) * 2;
    const uint8_t *at = row + (way == WRAPPED ? (column + t->left) % (2 * PP_VRAM_WIDTH) : column);
    if (depth == PP_DEPTH_4)
        return t->palette[*at >> (u >> (PP_FRACTION - 2) & 4) & 15];
    return depth == PP_DEPTH_8 ? t->palette[*at] : *(const uint16_t *)at;
}

// Eight texels at a time, so it writes up to seven too many.
PP_SPECIALISED void unpack(pp_depth depth, const uint16_t *palette, const uint8_t *row, uint32_t u,
                           uint16_t *out, uint32_t count) {
    const uint8_t *from = row + (depth == PP_DEPTH_4 ? u / 8 * 4 : u << (depth - PP_DEPTH_8));
    uint32_t shift = u % 8 * 4, turns = (count + 7) / 8;
    do {
        const pp_pair *words = (const void *)from;
        uint32_t nibbles =
            depth == PP_DEPTH_4 ? words[0] >> shift | words[1] << 1 << (31 - shift) : 0;
        PP_UNROLLED for (int i = 0; i < 8; i += 4) {
            uint16_t four[4];
            PP_UNROLLED for (int j = 0; j < 4; j++) {
                four[j] = depth == PP_DEPTH_4   ? palette[pp_bits(nibbles, 4 * (i + j), 4)]
                          : depth == PP_DEPTH_8 ? palette[from[i + j]]
                                                : ((const uint16_t *)from)[i + j];
            }
            PP_UNROLLED for (int j = 0; j < 4; j++) {
                out[i + j] = four[j];
            }
        }
        from += 4 << depth;
        out += 8;
    } while (--turns);
}

PP_SPECIALISED void fetch_as(pp_easel *easel, pp_depth depth, walk way) {
    const texture t = texture_of(easel, depth, way);
    const uint32_t step_u = easel->u.per_x, step_v = easel->v.per_x;
    PP_EACH_STROKE(stroke, easel) {
        uint32_t u = pp_plane_at(&easel->u, stroke), v = pp_plane_at(&easel->v, stroke);
        uint16_t *out = stroke->texels;
        uint32_t count = stroke->count;
        const uint8_t *row = row_at(&t, v);
        if (way == STRAIGHT) {
            unpack(depth, t.palette, row, pp_bits(u, PP_FRACTION, 8), out, count);
            continue;
        }
        do {
            if (way != ALONG_A_ROW)
                row = row_at(&t, way >= WINDOWED ? v & t.keep_v : v);
            *out++ = texel_at(&t, depth, way, row, way >= WINDOWED ? u & t.keep_u : u);
            u += step_u;
            v += step_v;
        } while (--count);
    }
}

PP_SPECIALISED void fetch_at_depth(pp_easel *easel, walk way) {
    if (easel->brush.depth == PP_DEPTH_4 && way != WRAPPED)
        fetch_as(easel, PP_DEPTH_4, way);
    else if (easel->brush.depth == PP_DEPTH_8)
        fetch_as(easel, PP_DEPTH_8, way);
    else
        fetch_as(easel, PP_DEPTH_15, way);
}

PP_APART void fetch_straight(pp_easel *easel) {
    fetch_at_depth(easel, STRAIGHT);
}

PP_APART void fetch_along_rows(pp_easel *easel) {
    fetch_at_depth(easel, ALONG_A_ROW);
}

PP_APART void fetch_any_way(pp_easel *easel) {
    fetch_at_depth(easel, ANY_WAY);
}

PP_APART void fetch_windowed(pp_easel *easel) {
    fetch_at_depth(easel, WINDOWED);
}

PP_APART void fetch_wrapped(pp_easel *easel) {
    fetch_at_depth(easel, WRAPPED);
}

void pp_banded_fetch(pp_easel *easel) {
    if (easel->brush.page_wraps)
        fetch_wrapped(easel);
    else if (pp_has_window(easel->canvas))
        fetch_windowed(easel);
    else if (easel->straight)
        fetch_straight(easel);
    else if (easel->v.per_x == 0)
        fetch_along_rows(easel);
    else
        fetch_any_way(easel);
}

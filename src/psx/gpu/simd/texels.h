// Fetches a triangle's texels, which may lie anywhere in the page. Finding and fetching are passes
// of their own, since a processor overlaps the turns of a short loop better than those of a long.
#ifndef PP_PSX_GPU_SIMD_TEXELS_H
#define PP_PSX_GPU_SIMD_TEXELS_H

#include "psx/gpu/simd/lanes.h"

// What one pass hands the next. A pass ends with the row or the block that fills it.
enum { PASS_PIXELS = 1280, PASS_ROOM = PASS_PIXELS + PP_VRAM_WIDTH + LANES };
typedef struct texels {
    _Alignas(lanes) int32_t offsets[PASS_ROOM]; // in bytes, from the page's corner
    _Alignas(lanes) uint16_t values[PASS_ROOM]; // U if it picks a nibble, and then the texel
} texels;

// The texture window, for U and V in upper bytes.
typedef struct window {
    lanes keep_u, set_u, keep_v, set_v;
} window;

PP_SPECIALISED bool has_window(const pp_canvas *canvas) {
    return canvas->window != 0xFFFF;
}

PP_SPECIALISED window window_of(const pp_canvas *canvas) {
    return (window){all(canvas->window_keep[0] << 8), all(canvas->window_set[0] << 8),
                    all(canvas->window_keep[1] << 8), all(canvas->window_set[1] << 8)};
}

PP_SPECIALISED const uint8_t *corner_of(const uint16_t *pixels, const pp_brush *brush) {
    return (const uint8_t *)pixels + pp_simd_constant.page_offsets[brush->page];
}

// How a texture page lies in VRAM. Its columns are bytes, or words at 15 bits.
typedef struct page {
    lanes columns_a_texel, bytes; // the first has 8 fraction bits; the second weighs column and row
    lanes first_column, last_of_row;
} page;

PP_SPECIALISED page page_of(const pp_brush *brush) {
    enum { ROW = 2 * PP_VRAM_STRIDE << 16 };
    static const uint32_t facts[3][4] = {{0x00800080, ROW | 1, 0x00800080, 0x07FF07FF},
                                         {0x01000100, ROW | 1, 0x00800080, 0x07FF07FF},
                                         {0x01000100, ROW | 2, 0x00400040, 0x03FF03FF}};
    const uint32_t *fact = facts[brush->depth];
    return (page){repeat_word(fact), repeat_word(fact + 1), repeat_word(fact + 2) * brush->page,
                  repeat_word(fact + 3)};
}

// U and V are woven, and in upper bytes. Only `with_care` can they go through a window or wrap.
// Returns U.
PP_SPECIALISED lanes find_texels(bool with_care, int32_t *offsets, const page *texture,
                                 const window *frame, lanes u, lanes v) {
    if (with_care) {
        u = (u & frame->keep_u) | frame->set_u;
        v = (v & frame->keep_v) | frame->set_v;
    }
    lanes column = multiply_high(u, texture->columns_a_texel);
    if (with_care)
        column = ((column + texture->first_column) & texture->last_of_row) -
                 (texture->first_column & texture->last_of_row);
    store_offsets(offsets, column, v >> 8, texture->bytes);
    return u;
}

// A 4-bit palette is copied, so that it can stay in registers while memory is written.
typedef struct held_palette {
    uint16_t small[16];
    const uint16_t *large;
} held_palette;

PP_SPECIALISED held_palette hold_palette(const pp_brush *brush, pp_depth depth) {
    held_palette palette = {.large = brush->palette};
    if (depth == PP_DEPTH_4)
        memcpy(palette.small, brush->palette, sizeof palette.small);
    return palette;
}

// Each lane's lower byte holds two texels, of which U picks one.
PP_SPECIALISED lanes look_up_nibble(const uint16_t *palette, lanes pairs, lanes u) {
    return look_up_16(palette,
                      choose(where_top_bit(u << 7), pairs >> 4, pairs) & CONSTANT(lowest_nibble));
}

PP_SPECIALISED void fetch_texels(pp_depth depth, texels *found, size_t at, const uint8_t *corner,
                                 const uint16_t *palette) {
    const int32_t *offsets = found->offsets + at;
    OPAQUE(offsets, depth);
    lanes value =
        depth == PP_DEPTH_8 ? gather_through(palette, corner, offsets) : gather(corner, offsets);
    store(found->values + at,
          depth == PP_DEPTH_4 ? look_up_nibble(palette, value, load(found->values + at)) : value);
}

// Calls a specialised function with the depth as a constant, its first argument.
#define WITH_DEPTH(depth, function, ...)                                                           \
    ((depth) == PP_DEPTH_4   ? function(PP_DEPTH_4, __VA_ARGS__)                                   \
     : (depth) == PP_DEPTH_8 ? function(PP_DEPTH_8, __VA_ARGS__)                                   \
                             : function(PP_DEPTH_15, __VA_ARGS__))

#endif

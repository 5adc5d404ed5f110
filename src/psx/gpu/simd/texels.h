// Fetches a triangle's texels, which may lie anywhere in the page. Finding and fetching are passes
// of their own, since a processor overlaps the turns of a short loop better than those of a long.
#ifndef PP_PSX_GPU_SIMD_TEXELS_H
#define PP_PSX_GPU_SIMD_TEXELS_H

#include "psx/gpu/simd/lanes.h"

// What one pass hands the next, for one vector of pixels.
typedef struct texels {
    uint32_t offsets[LANES]; // in bytes, from the start of the page's first row
    lanes value;             // U, and then the texel
} texels;

// The texture window, for U and V in upper bytes.
typedef struct window {
    lanes keep_u, set_u, keep_v, set_v;
} window;

PP_SPECIALISED window window_of(const pp_canvas *canvas) {
    return (window){all(canvas->window_keep[0] << 8), all(canvas->window_set[0] << 8),
                    all(canvas->window_keep[1] << 8), all(canvas->window_set[1] << 8)};
}

// Where a texture page's texels are in a row of VRAM.
typedef struct page {
    lanes first_byte, bytes_a_texel; // the second has 8 fraction bits
} page;

PP_SPECIALISED page page_of(const pp_brush *brush) {
    static const pp_twice bytes_a_texel[3] = {0x00800080, 0x01000100, 0x02000200};
    return (page){repeat_word(&pp_simd_constant.page_bytes[brush->page]),
                  repeat_word(&bytes_a_texel[brush->depth])};
}

// U and V are in upper bytes.
PP_SPECIALISED void find_texels(texels *found, page texture, const window *frame, lanes u,
                                lanes v) {
    found->value = (u & frame->keep_u) | frame->set_u;
    lanes column = multiply_high(found->value, texture.bytes_a_texel) + texture.first_byte;
    store_offsets(found->offsets, column & CONSTANT(row_mask),
                  ((v & frame->keep_v) | frame->set_v) >> 8, PP_VRAM_STRIDE * 2);
}

PP_SPECIALISED const uint8_t *first_row_of(const uint16_t *pixels, const pp_brush *brush) {
    return (const uint8_t *)(pixels + (size_t)pp_page_y(brush) * PP_VRAM_STRIDE);
}

PP_SPECIALISED void fetch_texels(texels *found, pp_depth depth, const uint8_t *first_row,
                                 const uint16_t *palette) {
    if (depth == PP_DEPTH_8) {
        IN_MEMORY(found->offsets);
        found->value = gather_through(palette, first_row, found->offsets);
        return;
    }
    lanes word = gather(first_row, found->offsets);
    if (depth == PP_DEPTH_4) {
        lanes odd = where_top_bit(found->value << 7);
        word = look_up_16(palette, choose(odd, word >> 4, word) & CONSTANT(lowest_nibble));
    }
    found->value = word;
}

// Calls a specialised function with the depth as a constant, its first argument.
#define WITH_DEPTH(depth, function, ...)                                                           \
    ((depth) == PP_DEPTH_4   ? function(PP_DEPTH_4, __VA_ARGS__)                                   \
     : (depth) == PP_DEPTH_8 ? function(PP_DEPTH_8, __VA_ARGS__)                                   \
                             : function(PP_DEPTH_15, __VA_ARGS__))

#endif

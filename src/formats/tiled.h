// Textures as the 3DS's GPU reads them: tiles of 8 by 8 texels, row by row from the top.
#ifndef PP_FORMATS_TILED_H
#define PP_FORMATS_TILED_H

#include <stddef.h>
#include <stdint.h>

// With the GPU's own numbers.
typedef enum pp_texel_format {
    PP_RGBA8,
    PP_RGB8,
    PP_RGBA5551,
    PP_RGB565,
    PP_RGBA4,
    PP_LA8,
    PP_HILO8,
    PP_L8,
    PP_A8,
    PP_LA4,
    PP_L4,
    PP_A4,
    PP_ETC1,
    PP_ETC1A4,
    PP_TEXEL_FORMATS
} pp_texel_format;

enum { PP_TILE_SIDE = 8, PP_TILED_MAX_SIDE = 1024 };

// Of one level. Both sides are multiples of 8.
size_t pp_tiled_size(pp_texel_format format, int width, int height);
// Gives rows of red, green, blue and alpha bytes from the top.
void pp_tiled_decode(pp_texel_format format, const uint8_t *texels, int width, int height,
                     uint8_t *rgba);

// The number of a texel that is not compressed. Within a tile, x's and y's bits take turns.
static inline size_t pp_tiled_place(int x, int y, int width) {
    return ((size_t)(y / 8) * (size_t)(width / 8) + (size_t)(x / 8)) * 64 +
           (size_t)((x & 1) | (y & 1) << 1 | (x & 2) << 1 | (y & 2) << 2 | (x & 4) << 2 |
                    (y & 4) << 3);
}

// The four ETC1 blocks of a tile go left to right and then down. This is the number of the one at a
// place, counted in blocks.
static inline size_t pp_tiled_block(int across, int down, int width) {
    return ((size_t)(down / 2) * (size_t)(width / PP_TILE_SIDE) + (size_t)(across / 2)) * 4 +
           (size_t)(down % 2 * 2 + across % 2);
}

#endif

#include "formats/tiled.h"

#include <stdbool.h>
#include <string.h>

#include "base/bits.h"
#include "formats/etc1.h"

// Where red, green, blue and alpha lie in a little-endian texel: the lowest bit, and how many.
static const struct {
    uint8_t bits, channels[4][2];
} layouts[PP_TEXEL_FORMATS] = {
    [PP_RGBA8] = {32, {{24, 8}, {16, 8}, {8, 8}, {0, 8}}},
    [PP_RGB8] = {24, {{16, 8}, {8, 8}, {0, 8}}},
    [PP_RGBA5551] = {16, {{11, 5}, {6, 5}, {1, 5}, {0, 1}}},
    [PP_RGB565] = {16, {{11, 5}, {5, 6}, {0, 5}}},
    [PP_RGBA4] = {16, {{12, 4}, {8, 4}, {4, 4}, {0, 4}}},
    [PP_LA8] = {16, {{8, 8}, {8, 8}, {8, 8}, {0, 8}}},
    [PP_HILO8] = {16, {{8, 8}, {0, 8}}},
    [PP_L8] = {8, {{0, 8}, {0, 8}, {0, 8}}},
    [PP_A8] = {8, {[3] = {0, 8}}},
    [PP_LA4] = {8, {{4, 4}, {4, 4}, {4, 4}, {0, 4}}},
    [PP_L4] = {4, {{0, 4}, {0, 4}, {0, 4}}},
    [PP_A4] = {4, {[3] = {0, 4}}},
    [PP_ETC1] = {4, {{0}}},
    [PP_ETC1A4] = {8, {{0}}},
};

size_t pp_tiled_size(pp_texel_format format, int width, int height) {
    return (size_t)width * (size_t)height * layouts[format].bits / 8;
}

// A block is stored little-endian. Before it ETC1A4 has its alpha, column by column.
static void decode_block(const uint8_t *bytes, bool has_alpha, uint8_t *rgba, size_t stride) {
    uint64_t alpha = UINT64_MAX, block;
    uint8_t texels[64];
    if (has_alpha)
        memcpy(&alpha, bytes, sizeof alpha);
    memcpy(&block, bytes + (has_alpha ? sizeof alpha : 0), sizeof block);
    pp_etc1_decode(block, texels);
    for (int i = 0; i < 16; i++)
        texels[4 * i + 3] = (uint8_t)((alpha >> 4 * (i % 4 * 4 + i / 4) & 15) * 17);
    for (size_t row = 0; row < 4; row++)
        memcpy(rgba + row * stride, texels + 16 * row, 16);
}

static void decode_texel(pp_texel_format format, const uint8_t *texels, int x, int y, int width,
                         uint8_t *rgba) {
    size_t index = pp_tiled_place(x, y, width);
    size_t bits = layouts[format].bits;
    uint32_t value = 0;
    memcpy(&value, texels + index * bits / 8, (bits + 7) / 8);
    value >>= index * bits % 8;
    for (int i = 0; i < 4; i++) {
        const uint8_t *field = layouts[format].channels[i];
        uint32_t top = (1U << field[1]) - 1;
        rgba[i] = (uint8_t)(top      ? (pp_bits(value, field[0], field[1]) * 255 + top / 2) / top
                            : i == 3 ? 255
                                     : 0);
    }
}

void pp_tiled_decode(pp_texel_format format, const uint8_t *texels, int width, int height,
                     uint8_t *rgba) {
    int step = format >= PP_ETC1 ? 4 : 1;
    for (int y = 0; y < height; y += step) {
        for (int x = 0; x < width; x += step) {
            uint8_t *to = rgba + 4 * ((size_t)y * (size_t)width + (size_t)x);
            if (step == 1)
                decode_texel(format, texels, x, y, width, to);
            else
                decode_block(texels +
                                 pp_tiled_block(x / 4, y / 4, width) * 2 * layouts[format].bits,
                             format == PP_ETC1A4, to, 4 * (size_t)width);
        }
    }
}

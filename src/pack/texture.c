// A smaller picture's pixel is the mean of those that it covers, each weighted by its alpha. A mean
// cannot overshoot, and what is cut out lends it no darkness.
#include "pack/texture.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/tiled.h"
#include "pack/etc1/encoder.h"

enum { MAX_LEVELS = 11 }; // from 1024 down to 1

typedef struct picture {
    uint8_t *rgba;
    int width, height;
} picture;

static uint8_t *pixel_at(picture it, int x, int y) {
    return it.rgba + 4 * ((size_t)y * (size_t)it.width + (size_t)x);
}

static picture make_picture(int width, int height) {
    return (picture){calloc((size_t)width * (size_t)height, 4), width, height};
}

// `sums` are of each colour times alpha, and of alpha. Alpha stays above 0 if there is any colour.
static void store_mean(const uint64_t sums[4], uint64_t area, uint8_t *to) {
    for (int c = 0; c < 3; c++)
        to[c] = (uint8_t)(sums[3] ? (sums[c] + sums[3] / 2) / sums[3] : 0);
    to[3] = (uint8_t)pp_max((int32_t)((sums[3] + area / 2) / (area ? area : 1)), sums[3] > 0);
}

static void add_pixel(uint64_t sums[4], const uint8_t *pixel, uint64_t area) {
    for (int c = 0; c < 3; c++)
        sums[c] += area * pixel[3] * pixel[c];
    sums[3] += area * pixel[3];
}

// How much of source pixel `from` lies in target pixel `to`, where each has the other's count as
// its length.
static uint64_t overlap(int from, int from_count, int to, int to_count) {
    return (uint64_t)(pp_min((from + 1) * to_count, (to + 1) * from_count) -
                      pp_max(from * to_count, to * from_count));
}

static void cover(picture from, picture to, int x, int y) {
    uint64_t sums[4] = {0};
    for (int v = y * from.height / to.height; v * to.height < (y + 1) * from.height; v++) {
        for (int u = x * from.width / to.width; u * to.width < (x + 1) * from.width; u++)
            add_pixel(sums, pixel_at(from, u, v),
                      overlap(u, from.width, x, to.width) * overlap(v, from.height, y, to.height));
    }
    store_mean(sums, (uint64_t)from.width * (uint64_t)from.height, pixel_at(to, x, y));
}

// The common case, of four pixels with one alpha. False for any other.
static bool cover_four(picture from, picture to, int x, int y) {
    uint32_t four[4], even = 0x20002, odd = 0x20002, unlike = 0;
    memcpy(four, pixel_at(from, 2 * x, 2 * y), 8);
    memcpy(four + 2, pixel_at(from, 2 * x, 2 * y + 1), 8);
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        even += four[i] & 0xFF00FF;
        odd += four[i] >> 8 & 0xFF00FF;
        unlike |= four[i] ^ four[0];
    }
    memcpy(pixel_at(to, x, y), &(uint32_t){(even >> 2 & 0xFF00FF) | (odd >> 2 & 0xFF00FF) << 8}, 4);
    return unlike >> 24 == 0;
}

static picture resize(picture from, int width, int height) {
    picture to = make_picture(width, height);
    bool halves = from.width == 2 * width && from.height == 2 * height;
    if (to.rgba && from.width == width && from.height == height)
        return memcpy(to.rgba, from.rgba, 4 * (size_t)width * (size_t)height), to;
    for (int y = 0; to.rgba && y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (!halves || !cover_four(from, to, x, y))
                cover(from, to, x, y);
        }
    }
    return to;
}

// Halving is far quicker than any other ratio.
static picture shrink(picture from, int width, int height) {
    picture step = from;
    while (step.rgba && step.width > 2 * width && step.height > 2 * height &&
           step.width % 2 + step.height % 2 == 0) {
        picture half = resize(step, step.width / 2, step.height / 2);
        if (step.rgba != from.rgba)
            free(step.rgba);
        step = half;
    }
    picture to = step.rgba ? resize(step, width, height) : step;
    if (step.rgba != from.rgba)
        free(step.rgba);
    return to;
}

// The GPU's filter and ETC1's blocks both mix a clear texel's colour with its neighbours'. So it
// takes that of what is nearby, from the next smaller level.
static void colour_the_clear(picture it, picture smaller) {
    for (int y = 0; y < it.height; y++) {
        for (int x = 0; x < it.width; x++) {
            if (pixel_at(it, x, y)[3] == 0)
                memcpy(
                    pixel_at(it, x, y),
                    pixel_at(smaller, x * smaller.width / it.width, y * smaller.height / it.height),
                    3);
        }
    }
}

static uint64_t alpha_of_block(picture it, int across, int down) {
    uint64_t alpha = 0;
    for (int i = 0; i < 16; i++)
        alpha |= (uint64_t)((pixel_at(it, 4 * across + i / 4, 4 * down + i % 4)[3] + 8) / 17)
                 << 4 * i;
    return alpha;
}

static void encode_level(picture it, bool alpha, uint64_t *blocks, uint8_t *texels) {
    pp_etc1_encode(it.rgba, it.width, it.height, blocks);
    for (int down = 0; down < it.height / 4; down++) {
        for (int across = 0; across < it.width / 4; across++) {
            uint64_t words[2] = {alpha ? alpha_of_block(it, across, down) : 0, *blocks++};
            size_t size = alpha ? 16 : 8;
            memcpy(texels + size * pp_tiled_block(across, down, it.width), words + !alpha, size);
        }
    }
}

// The nearest power of two.
static int side_for(int side) {
    int power = 1;
    while (3 * power < 2 * side)
        power *= 2;
    return power;
}

static bool encode_levels(const picture *levels, pp_texture *texture) {
    pp_texel_format format = texture->alpha ? PP_ETC1A4 : PP_ETC1;
    for (int i = 0; i < texture->levels; i++)
        texture->size += pp_tiled_size(format, levels[i].width, levels[i].height);
    uint64_t *blocks = malloc(pp_tiled_size(PP_ETC1, texture->width, texture->height));
    uint8_t *to = texture->texels = blocks && texture->size ? malloc(texture->size) : NULL;
    for (int i = 0; to && i < texture->levels; i++) {
        encode_level(levels[i], texture->alpha, blocks, to);
        to += pp_tiled_size(format, levels[i].width, levels[i].height);
    }
    free(blocks);
    return to != NULL;
}

bool pp_texture_encode(const uint8_t *rgba, int width, int height, int cap, bool mipmaps,
                       pp_texture *texture, pp_error *error) {
    int across = side_for(width), down = side_for(height),
        excess = pp_max(pp_max(across, down) / cap, 1);
    *texture = (pp_texture){pp_max(across / excess, PP_TILE_SIDE),
                            pp_max(down / excess, PP_TILE_SIDE), .levels = 1};
    uint8_t all = 255;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
        all &= rgba[4 * i + 3];
    texture->alpha = all != 255;
    while (mipmaps && pp_min(texture->width, texture->height) >> texture->levels >= PP_TILE_SIDE)
        texture->levels++;

    picture levels[MAX_LEVELS] = {0};
    levels[0] = shrink((picture){(uint8_t *)rgba, width, height}, texture->width, texture->height);
    int last = 0;
    for (; last + 1 < MAX_LEVELS && levels[last].rgba &&
           (texture->alpha ? levels[last].width * levels[last].height > 1
                           : last + 1 < texture->levels);
         last++)
        levels[last + 1] = resize(levels[last], pp_max(levels[last].width / 2, 1),
                                  pp_max(levels[last].height / 2, 1));
    for (int i = last - 1; texture->alpha && levels[last].rgba && i >= 0; i--)
        colour_the_clear(levels[i], levels[i + 1]);
    bool ok = levels[last].rgba && encode_levels(levels, texture);
    for (int i = 0; i < MAX_LEVELS; i++) // NOLINT(clang-analyzer-unix.Malloc)
        free(levels[i].rgba);
    return ok || pp_fail(error, "out of memory");
}

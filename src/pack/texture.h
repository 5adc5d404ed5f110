// A picture into the bytes that the 3DS's GPU reads: scaled, with mipmaps, as ETC1, in tiles.
#ifndef PP_PACK_TEXTURE_H
#define PP_PACK_TEXTURE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct pp_texture {
    int width, height; // of level 0: powers of two from 8 to 1024
    int levels;        // mipmaps follow with no gaps, until the shorter side is 8
    bool alpha;        // ETC1A4 if any pixel of the picture is not opaque, and else ETC1
    uint8_t *texels;   // top row first; released with free()
    size_t size;
} pp_texture;

// `rgba` is rows of red, green, blue and alpha bytes from the top, of any size from 1 by 1. The
// whole picture fills the texture, whose longer side is at most `cap`, a power of two from 8 to
// 1024. Safe on several threads at once, and gives the same bytes on every processor.
bool pp_texture_encode(const uint8_t *rgba, int width, int height, int cap, bool mipmaps,
                       pp_texture *texture, pp_error *error);

#endif

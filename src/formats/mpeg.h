// Decodes MPEG-1 video (ISO 11172-2) of I and P pictures, which is what a pack holds. It allocates
// nothing, needs no floats, and divides only between slices.
#ifndef PP_FORMATS_MPEG_H
#define PP_FORMATS_MPEG_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_MPEG_MAX_PIXELS = 400 * 240 };

// Y, and then Cb and Cr at half the size.
typedef struct pp_mpeg_picture {
    _Alignas(8) uint8_t bytes[PP_MPEG_MAX_PIXELS * 3 / 2];
} pp_mpeg_picture;

// What the next bits start with. A length of 0 is no code.
typedef struct pp_mpeg_code {
    uint8_t value, length;
} pp_mpeg_code;

typedef struct pp_mpeg {
    int width, height;
    int stride, rows;       // those two, in whole macroblocks
    int newest;             // of the pictures
    uint8_t weights[2][64]; // for predicted and for intra blocks, in the stream's order
    uint8_t places[64];     // in a block, in that order
    pp_mpeg_code addresses[1 << 11], patterns[1 << 9], motions[1 << 10], kinds[2][1 << 6],
        dc_sizes[2][1 << 8];
    pp_mpeg_picture pictures[2];
} pp_mpeg;

void pp_mpeg_start(pp_mpeg *mpeg);
// Takes a part of the stream that begins and ends at start codes.
bool pp_mpeg_decode(pp_mpeg *mpeg, const uint8_t *bytes, size_t size, pp_error *error);

// Where plane 0, 1 or 2 starts in a picture.
static inline size_t pp_mpeg_plane(const pp_mpeg *mpeg, int plane) {
    return (size_t)(mpeg->stride * mpeg->rows) / 4 * (plane ? 3 + (size_t)plane : 0);
}

#endif

// Seeded random streams of GP0 commands that reach the GPU's odd corners often.
#ifndef TEST_GPU_STREAM_H
#define TEST_GPU_STREAM_H

#include "psx/gpu/gpu.h"

typedef enum stream_kind {
    STREAM_APART,    // textures and palettes lie outside the drawing area, as in most games
    STREAM_FEEDBACK, // they lie inside it, and primitives sample what they draw
    STREAM_ANYTHING, // any setting, size and position
    STREAM_KINDS,
} stream_kind;

typedef struct stream {
    uint64_t seed;
    stream_kind kind;
    pp_box area;
    uint32_t words[1024];
    size_t count;
} stream;

// Each replaces `words` with whole commands.
void stream_set_scene(stream *out);
void stream_add_command(stream *out);
// A polygon, a rectangle, a line or a draw mode: nothing that makes a kernel flush.
void stream_add_drawing(stream *out);

#endif

// What the simd kernel keeps between primitives: triangles that are set up but not yet drawn.
#ifndef PP_PSX_GPU_SIMD_WORK_H
#define PP_PSX_GPU_SIMD_WORK_H

#include "psx/gpu/kernel.h"

// Up to four pixels of a triangle's row.
typedef struct pp_piece {
    uint16_t x, y;
    int16_t remaining; // pixels from here to the end of the row
    uint16_t owner;    // which queued triangle
} pp_piece;

enum { PP_PIECE_PIXELS = 4 };

// A 16-bit value in both halves of a word, since a word is the cheapest thing to broadcast.
typedef uint32_t pp_twice;

// How each attribute varies over a triangle. The console's gradients have 8 whole and 12 fraction
// bits, which no 16-bit lane holds, so each is kept as its upper 16 bits and its lower 4.
typedef struct pp_plane {
    _Alignas(32) pp_twice start[PP_ATTRIBUTE_BYTES]; // at the origin, with 8 fraction bits
    pp_twice x_upper[PP_ATTRIBUTE_BYTES], x_lower[PP_ATTRIBUTE_BYTES];
    pp_twice y_upper[PP_ATTRIBUTE_BYTES], y_lower[PP_ATTRIBUTE_BYTES];
    pp_twice origin_x, origin_y;
} pp_plane;

typedef struct pp_queued_triangle {
    pp_plane plane;
    pp_brush brush;
} pp_queued_triangle;

// The queue is drawn when it holds this much, which keeps it in the first-level cache.
enum { PP_QUEUE_TRIANGLES = 32, PP_QUEUE_PIECES = 384 };

typedef struct pp_simd_work {
    pp_queued_triangle triangles[PP_QUEUE_TRIANGLES];
    // Rows are added eight at a time before the limit is looked at, and stores run past the last.
    _Alignas(32) pp_piece pieces[PP_QUEUE_PIECES + 8 * PP_VRAM_WIDTH / PP_PIECE_PIXELS + 16];
    uint32_t triangle_count, piece_count;
} pp_simd_work;

// The forms of the kernel. Each exists only on its own kind of processor.
extern const pp_kernel pp_kernel_avx2, pp_kernel_sse4, pp_kernel_neon;

#endif

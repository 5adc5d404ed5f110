// What the simd kernel keeps between primitives: triangles that are set up but not yet drawn.
#ifndef PP_PSX_GPU_SIMD_WORK_H
#define PP_PSX_GPU_SIMD_WORK_H

#include "psx/gpu/kernel.h"

// Up to four pixels of a triangle's row.
typedef struct pp_piece {
    int8_t x, y;      // from the triangle's origin
    uint8_t owner;    // which queued triangle
    int8_t remaining; // pixels from here to the end of the row
    uint32_t offset;  // from pixel (0, 0)
} pp_piece;

// The signed bytes of a piece hold a triangle that is smaller than this each way.
enum { PP_PIECES_SIZE_LIMIT = 128 };

enum { PP_PIECE_PIXELS = 4 };

// A 16-bit value in both halves of a word, since a word is the cheapest thing to broadcast.
typedef uint32_t pp_twice;

// How each attribute varies over a triangle. The console's gradients have 8 whole and 12 fraction
// bits, which no 16-bit lane holds, so each is kept as its upper 16 bits and its lower 4.
typedef struct pp_plane {
    _Alignas(32) pp_twice start[PP_ATTRIBUTE_BYTES]; // at the origin, with 8 fraction bits
    pp_twice x_upper[PP_ATTRIBUTE_BYTES], y_upper[PP_ATTRIBUTE_BYTES];
    pp_twice lower[PP_ATTRIBUTE_BYTES]; // x's in the lower byte, and y's in the upper
} pp_plane;

// A texture page, in the form that finds texels quickest.
typedef struct pp_page {
    const uint8_t *first_row;
    pp_twice first_byte;    // within a row
    pp_twice bytes_a_texel; // with 8 fraction bits
} pp_page;

typedef struct pp_queued_triangle {
    pp_plane plane;
    pp_brush brush;
    pp_page page;
    pp_twice dither_origin; // the origin's x and y modulo 4, as bytes
} pp_queued_triangle;

// The queue is drawn when it holds this much, which keeps it in the first-level cache.
enum { PP_QUEUE_TRIANGLES = 32, PP_QUEUE_PIECES = 384 };

typedef struct pp_simd_work {
    pp_queued_triangle triangles[PP_QUEUE_TRIANGLES];
    // The triangle that passes the limit is added whole, and stores run past its last piece.
    _Alignas(32) pp_piece
        pieces[PP_QUEUE_PIECES + PP_PIECES_SIZE_LIMIT * PP_PIECES_SIZE_LIMIT / PP_PIECE_PIXELS];
    uint32_t triangle_count, piece_count;
} pp_simd_work;

// The forms of the kernel. Each exists only on its own kind of processor.
extern const pp_kernel pp_kernel_avx2, pp_kernel_sse4, pp_kernel_neon;

#endif

// What the simd kernel keeps between primitives: triangles that wait to be set up and drawn.
#ifndef PP_PSX_GPU_SIMD_WORK_H
#define PP_PSX_GPU_SIMD_WORK_H

#include "psx/gpu/kernel.h"

// Other processors have no form of this kernel, and no room for its work.
#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__)
#define PP_HAS_SIMD 1
#else
#define PP_HAS_SIMD 0
#endif

// The queue is drawn when it holds this much, which keeps it in the first-level cache.
enum { PP_QUEUE_TRIANGLES = 64, PP_QUEUE_ROWS = 256 };

// A piece is up to four pixels of a triangle's row. From its lowest bit up it holds x (10 bits),
// which queued triangle owns it (6), y (9), and the pixels from here to the row's end (6).
typedef uint32_t pp_piece;
enum { PP_PIECE_PIXELS = 4, PP_PIECE_OWNER = 10, PP_PIECE_Y = 16, PP_PIECE_REMAINING = 25 };

// A triangle is cut into pieces only if its width and height fit a signed byte, and no row is
// longer than the second limit. Past that, drawing it a row at a time is quicker.
enum { PP_PIECES_SIZE_LIMIT = 128, PP_PIECES_ROW_LIMIT = 16 };

// A 16-bit value in both halves of a word, since a word is the cheapest thing to broadcast.
typedef uint32_t pp_twice;

// One value for each queued triangle. They lie side by side, so that set-up takes a vector of
// triangles at a time.
#define PP_EACH_TRIANGLE(type, name) _Alignas(32) type name[PP_QUEUE_TRIANGLES]

typedef struct pp_corners {
    PP_EACH_TRIANGLE(uint32_t, position); // the three words of a pp_vertex
    PP_EACH_TRIANGLE(uint32_t, colour);
    PP_EACH_TRIANGLE(uint32_t, texel);
} pp_corners;

// How an attribute varies. The console's gradients have 8 whole and 12 fraction bits, which no
// 16-bit lane holds, so each is kept as its upper 16 bits and its lower 4.
typedef struct pp_planes {
    PP_EACH_TRIANGLE(pp_twice, start); // at the origin, with 8 fraction bits
    PP_EACH_TRIANGLE(pp_twice, x_upper);
    PP_EACH_TRIANGLE(pp_twice, y_upper);
    PP_EACH_TRIANGLE(pp_twice, lower); // x's in the lower byte, and y's in the upper
} pp_planes;

// x along an edge is `start` + `slope` * (y - `top`), measured from the box's left side.
typedef struct pp_edges {
    PP_EACH_TRIANGLE(float, start);
    PP_EACH_TRIANGLE(float, slope);
    PP_EACH_TRIANGLE(float, top);
} pp_edges;

// As many rows of a small triangle as a vector has words.
typedef struct pp_row_group {
    pp_piece first[8]; // of each
    uint8_t ends[8];   // for each, the pieces in it and those before it
    pp_piece filler;   // one of no pixels, within the triangle's box
    uint32_t rounding; // of the last group, one less than a block's pieces; otherwise 0
} pp_row_group;

// The triangle that passes the limit is added whole.
enum { PP_MOST_QUEUED_ROWS = PP_QUEUE_ROWS + PP_PIECES_SIZE_LIMIT };

// Parts of a brush's `look`, and what they are for most of a 3D game's polygons.
enum { PP_LOOK_SOURCE = 0xFF, PP_LOOK_BLEND = 0xFF << 8, PP_LOOK_WRAPS = 0xFF << 16 };
enum { PP_USUAL_LOOK = PP_SOURCE_MODULATED | PP_BLEND_NONE << 8 };

typedef struct pp_simd_work {
    // As the triangles were given.
    pp_corners corners[3];
    pp_brush brush[PP_QUEUE_TRIANGLES];

    // What set-up finds. The box holds every pixel drawn, and lies in the drawing area.
    PP_EACH_TRIANGLE(int32_t, left);
    PP_EACH_TRIANGLE(int32_t, top);
    PP_EACH_TRIANGLE(int32_t, width);
    PP_EACH_TRIANGLE(int32_t, height);      // 0 if nothing is drawn
    PP_EACH_TRIANGLE(int32_t, longest_row); // at most
    PP_EACH_TRIANGLE(int32_t, suits_pieces);
    PP_EACH_TRIANGLE(uint32_t, origin);       // a position: attributes are measured from here
    PP_EACH_TRIANGLE(pp_twice, origin_bytes); // the lower bytes of its x and y
    // The long edge runs the whole height. Across from it the upper edge gives way to the lower.
    pp_edges along, upper, lower;
    pp_planes red, green, blue, u, v;

    pp_row_group groups[PP_MOST_QUEUED_ROWS / 4];
    // Each four rows may end a triangle, and stores run past the last piece.
    _Alignas(32)
        pp_piece pieces[(PP_MOST_QUEUED_ROWS + 2) * (PP_PIECES_ROW_LIMIT / PP_PIECE_PIXELS + 1)];
    uint32_t triangle_count;
    uint32_t oddities; // the bits in which any brush differs from PP_USUAL_LOOK
} pp_simd_work;

// The forms of the kernel. Each exists only on its own kind of processor.
extern const pp_kernel pp_kernel_avx512, pp_kernel_avx2, pp_kernel_sse4, pp_kernel_neon;

// The first form's rows.h, in 512-bit vectors.
void pp_avx512_draw_by_rows(const pp_canvas *canvas, size_t index);
void pp_avx512_draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                             const pp_vertex *colour);
// And two passes of its pieces.h, for a usual list that needs no care. `count` is a multiple of 32.
void pp_avx512_find_blocks(const pp_canvas *canvas, const pp_piece *block, int32_t *offsets,
                           uint16_t *values, size_t count);
void pp_avx512_paint_blocks(const pp_canvas *canvas, const pp_piece *block, const uint32_t *offsets,
                            const uint16_t *values, size_t count);

#endif

// The seam between the GPU's front end, which decodes commands, and the kernels, which draw.
#ifndef PP_PSX_GPU_KERNEL_H
#define PP_PSX_GPU_KERNEL_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/bits.h"
#include "base/picture.h"

// Rows are 64 bytes longer than they need be, so that a column does not fall into a few cache sets.
// A kernel may load and store past a row's end, or before its start, by up to 32 words.
enum { PP_VRAM_MARGIN = 32, PP_VRAM_STRIDE = PP_VRAM_WIDTH + PP_VRAM_MARGIN };

typedef struct pp_vram {
    _Alignas(64) uint16_t words[PP_VRAM_MARGIN + PP_VRAM_HEIGHT * PP_VRAM_STRIDE];
    // Primitives that the banded kernel has no room for in fast memory wait here, in the slow kind.
    _Alignas(64) uint8_t spill[208 * 1024];
} pp_vram;

// Bit 15 of a pixel: it guards the pixel in VRAM, and asks for blending in a texture.
enum { PP_MASK_BIT = 0x8000 };

// A primitive is dropped if it spans this much.
enum { PP_SPAN_LIMIT_X = 1024, PP_SPAN_LIMIT_Y = 512 };

// Includes all four edges. It is empty if left > right or top > bottom.
typedef struct pp_box {
    int32_t left, top, right, bottom;
} pp_box;

// What stays the same from one primitive to the next. It changes only after a flush, but see
// `gathers`.
typedef struct pp_canvas {
    uint16_t *pixels; // pixel (0, 0)
    pp_box area;      // up to row 1023: rows from 512 on are rows 0 to 511 again
    union {
        struct {
            uint8_t window_keep[2], window_set[2]; // U and V become (U & keep) | set
        };
        uint32_t window;
    };
    union {
        struct {
            uint16_t mask_set;  // PP_MASK_BIT if every pixel drawn gets it
            uint16_t mask_test; // PP_MASK_BIT if a pixel that has it is left alone
        };
        uint32_t masks;
    };
    // What the kernel keeps between primitives.
    union {
        void *work;
        struct pp_simd_work *simd;
        struct pp_banded_work *banded;
    };
} pp_canvas;

typedef enum pp_depth { PP_DEPTH_4, PP_DEPTH_8, PP_DEPTH_15 } pp_depth;

typedef enum pp_blend {
    PP_BLEND_AVERAGE,
    PP_BLEND_ADD,
    PP_BLEND_SUBTRACT,
    PP_BLEND_ADD_QUARTER,
    PP_BLEND_NONE,
} pp_blend;

// Where a pixel's colour comes from.
typedef enum pp_source { PP_SOURCE_COLOUR, PP_SOURCE_TEXEL, PP_SOURCE_MODULATED } pp_source;

// How one primitive is painted.
typedef struct pp_brush {
    union {
        struct {
            uint8_t source;  // pp_source
            uint8_t blend;   // pp_blend
            bool page_wraps; // it runs past VRAM's right edge, and on at its left
            uint8_t depth;   // pp_depth
        };
        uint32_t look;
    };
    bool shaded; // the vertices' colours may differ
    bool dithered;
    uint8_t page;      // see pp_page_x and pp_page_y
    bool page_in_area; // it and the drawing area have a pixel in common
    // Its entries hold still until the next flush, whatever is drawn. 32 bytes can always be
    // read, and so can the entry after the last.
    const uint16_t *palette;
} pp_brush;

// A vertex's attributes lie as they do in a command's colour word and texture word.
enum { PP_RED, PP_GREEN, PP_BLUE, PP_U = 4, PP_V, PP_ATTRIBUTE_BYTES = 8 };

// The drawing offset has been added, and the wrap at 2048 undone.
typedef struct pp_vertex {
    _Alignas(4) int16_t x;
    int16_t y;
    uint8_t attribute[PP_ATTRIBUTE_BYTES];
} pp_vertex;

typedef struct pp_rectangle {
    pp_vertex corner;
    int32_t width, height;
    int32_t step_u, step_v; // 1, or -1 if flipped
} pp_rectangle;

typedef struct pp_kernel {
    const char *name;
    // It gains from putting off a whole frame. So it is not flushed when the texture window or the
    // mask settings change, and a fill inside the drawing area comes to it as a rectangle.
    bool gathers;
    // Sets up its work, which starts as zeros. May be NULL.
    void (*start)(const pp_canvas *canvas, pp_vram *vram);
    // `count` is 3, or 4 for the triangles (0, 1, 2) and (1, 2, 3).
    void (*polygon)(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                    int count);
    void (*rectangle)(const pp_canvas *canvas, const pp_brush *brush, const pp_rectangle *shape);
    void (*line)(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex ends[2]);
    // Finishes whatever drawing the kernel has put off.
    void (*flush)(const pp_canvas *canvas);
} pp_kernel;

extern const pp_kernel pp_kernel_reference;

// What dither adds to a channel, by row and column modulo 4.
extern const int8_t pp_dither[4][4];

static inline uint16_t *pp_canvas_row(const pp_canvas *canvas, int32_t y) {
    return canvas->pixels + (y & (PP_VRAM_HEIGHT - 1)) * PP_VRAM_STRIDE;
}

static inline int32_t pp_page_x(const pp_brush *brush) {
    return brush->page % 16 * 64;
}

static inline int32_t pp_page_y(const pp_brush *brush) {
    return brush->page / 16 * 256;
}

// Red, green and blue as one number, red lowest.
static inline uint32_t pp_vertex_colour(const pp_vertex *vertex) {
    uint32_t colour;
    memcpy(&colour, __builtin_assume_aligned(&vertex->attribute[0], sizeof colour), sizeof colour);
    return colour;
}

static inline bool pp_box_is_empty(pp_box box) {
    return box.left > box.right || box.top > box.bottom;
}

static inline pp_box pp_box_overlap(pp_box a, pp_box b) {
    return (pp_box){pp_max(a.left, b.left), pp_max(a.top, b.top), pp_min(a.right, b.right),
                    pp_min(a.bottom, b.bottom)};
}

static inline bool pp_box_holds(pp_box outer, pp_box inner) {
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

static inline bool pp_boxes_meet(pp_box a, pp_box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// A box in VRAM that holds every pixel of the drawing area.
static inline pp_box pp_canvas_reach(const pp_canvas *canvas) {
    pp_box reach = canvas->area;
    if (reach.bottom >= PP_VRAM_HEIGHT)
        reach.top = 0;
    return reach;
}

#endif

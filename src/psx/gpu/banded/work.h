// What the banded kernel keeps: a batch of primitives that wait, and what a core needs in order to
// draw one band of it. docs/banded.md has the design.
#ifndef PP_PSX_GPU_BANDED_WORK_H
#define PP_PSX_GPU_BANDED_WORK_H

#include "base/share.h"
#include "psx/gpu/kernel.h"

enum { PP_BAND_ROWS = 32, PP_BANDS = PP_VRAM_HEIGHT / PP_BAND_ROWS };

// A tile is an opaque rectangle whose texels need no shading, or only a tinted palette.
typedef enum pp_shape {
    PP_SHAPE_TILE,
    PP_SHAPE_RECTANGLE,
    PP_SHAPE_LINE,
    PP_SHAPE_TRIANGLE,
} pp_shape;

// Where a record lies: in units of its alignment, through the arena and on into VRAM's spill.
// 0 is no record.
typedef uint16_t pp_link;

// A primitive that waits. Before it lies a link for each band that it reaches, to the record that
// came before it there.
typedef struct pp_record {
    int16_t left, top, right, bottom; // holds every pixel drawn, and lies in the drawing area
    uint8_t shape;                    // pp_shape
    uint8_t canvas;                   // which of the batch's
    bool opaque;                      // what it draws does not depend on what was there
    int8_t step_u : 4, step_v : 4;    // of a tile or a rectangle
    pp_brush brush;
    pp_vertex vertices[]; // the corner at (left, top), a line's two ends, or a triangle's three
} pp_record;

// Some pixels of a row. From its lowest bit up it holds x (10 bits), y (9) and how many (13).
typedef uint32_t pp_span;

// Spans that wait to be blended, and then room for those at hand. A row can be cut into 512.
enum { PP_KEPT_SPANS = 1024, PP_SPAN_LIMIT = PP_KEPT_SPANS + 64, PP_ROW_SPANS = PP_VRAM_WIDTH / 2 };

// A span, laid out for the passes that paint it. Its place in the buffers has the parity of its x,
// so that their pairs of pixels are VRAM's, and it shares no pair with another.
typedef struct pp_stroke {
    uint16_t *pixels;
    uint16_t *texels; // its colours are PP_BUFFER_PIXELS further on
    uint16_t x, y, count;
} pp_stroke;

// The longest span, with room to start on an odd pixel and to run over.
enum { PP_BUFFER_PIXELS = PP_VRAM_WIDTH + 16, PP_STROKES = PP_BAND_ROWS };

// A 4-bit palette with each entry modulated by one colour.
typedef struct pp_tinted_palette {
    const uint16_t *from;
    uint32_t colour;
    bool usable; // no entry has turned into 0, which would make it clear
    _Alignas(4) uint16_t entries[16];
} pp_tinted_palette;

// An attribute at (x, y) is bits 12 to 19 of start + per_x * x + per_y * y.
typedef struct pp_plane {
    uint32_t start, per_x, per_y;
} pp_plane;

// An 8-bit level, clamped and cut to 5 bits, in the place of each channel. Dither is an offset into
// the table of levels, and `to_next` leads from one pixel's offset to that of the pixel on its
// right.
typedef struct pp_level {
    uint16_t red, green, blue;
    int16_t to_next; // in bytes
} pp_level;

// Modulation gives 0 to 494, and dither adds -4 to 3.
enum { PP_LEVEL_ZERO = 4, PP_LEVELS = PP_LEVEL_ZERO + 494 + 3 + 1 };

// All that drawing a band writes, but for the band's own pixels and links. Each core needs one.
typedef struct pp_easel {
    const pp_level *levels; // level 0
    int32_t top, bottom;    // the band's rows

    // The primitive at hand.
    const pp_canvas *canvas;
    pp_brush brush;
    pp_plane red, green, blue, u, v;
    bool straight; // U rises by one a pixel and does not wrap, and V holds still along a row
    pp_tinted_palette tinted;
    pp_span rows[PP_BAND_ROWS];
    pp_stroke strokes[PP_STROKES], *strokes_end;

    // A bit for each pixel that an opaque primitive in front has drawn, the leftmost highest. It
    // has a spare column of words on each side, and is all zeros between bands.
    uint32_t covered[1 + PP_VRAM_WIDTH / 32 + 1][PP_BAND_ROWS];
    pp_span spans[PP_SPAN_LIMIT + PP_ROW_SPANS + PP_BAND_ROWS];
    _Alignas(4) uint16_t buffers[2 * PP_BUFFER_PIXELS]; // of texels, and of colours
} pp_easel;

enum { PP_BATCH_CANVASES = 32 };

typedef struct pp_batch {
    pp_link newest[PP_BANDS];
    uint32_t empty, used;           // bytes, through the arena and on into the spill
    uint32_t pixels, opaque_pixels; // in the boxes of all records but lines, and of the opaque ones
    uint8_t *spill;
    bool upward; // batches take turns, so that each starts with the rows that the cache still holds
    uint32_t canvas_count, last_canvas;
    pp_canvas canvases[PP_BATCH_CANVASES]; // they differ in their windows and mask settings
    union {
        _Alignas(pp_record) uint8_t arena[42 * 1024];
        pp_easel second_easel; // if there is a second core
    };
} pp_batch;

typedef struct pp_banded_work {
    pp_share *share; // or NULL
    pp_batch batch;
    pp_easel easel;
    pp_level levels[PP_LEVELS];
} pp_banded_work;

extern const pp_kernel pp_kernel_banded;

// Has a second core draw some of the bands. Call it before anything is drawn.
void pp_banded_share(pp_banded_work *work, pp_share *share);

#endif

// The steps that draw a record in a band, and what they share. A shape gives rows, the covered bits
// cut those into spans, and painting takes the spans through one to three passes.
#ifndef PP_PSX_GPU_BANDED_EASEL_H
#define PP_PSX_GPU_BANDED_EASEL_H

#include "psx/gpu/banded/work.h"

// For an inner loop that must have all the registers to itself.
#define PP_APART static __attribute__((__noinline__))

// Attributes have 12 fraction bits.
enum { PP_FRACTION = 12, PP_ONE = 1 << PP_FRACTION };

// Two pixels, the left one at an even x and in the lower half.
typedef uint32_t __attribute__((__may_alias__)) pp_pair;

// From `first` up to, and without, `end`.
typedef struct pp_spans {
    const pp_span *first, *end;
} pp_spans;

static inline pp_span pp_span_of(uint32_t x, uint32_t y, uint32_t count) {
    return x + (y << 10) + (count << 19);
}

static inline uint32_t pp_span_x(pp_span span) {
    return pp_bits(span, 0, 10);
}

static inline uint32_t pp_span_y(pp_span span) {
    return pp_bits(span, 10, 9);
}

static inline uint32_t pp_span_count(pp_span span) {
    return span >> 19;
}

static inline uint32_t pp_plane_at(const pp_plane *plane, const pp_stroke *stroke) {
    return plane->start + plane->per_x * stroke->x + plane->per_y * stroke->y;
}

// The value itself, but the compiler cannot tell. So it keeps it in a register, where it would
// otherwise work it out again in each turn of a loop.
static inline uintptr_t pp_held(uintptr_t value) {
    __asm__("" : "+r"(value));
    return value;
}

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define PP_EACH_STROKE(stroke, easel)                                                              \
    for (const pp_stroke *stroke = (easel)->strokes; (stroke) != (easel)->strokes_end; (stroke)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool pp_has_window(const pp_canvas *canvas) {
    return (canvas->window_keep[0] & canvas->window_keep[1]) != 0xFF;
}

static inline bool pp_texture_is_plain(const pp_canvas *canvas, const pp_brush *brush) {
    return !pp_has_window(canvas) && !brush->page_wraps;
}

static inline bool pp_can_tint_palette(const pp_brush *brush) {
    return brush->source == PP_SOURCE_MODULATED && brush->depth == PP_DEPTH_4 && !brush->shaded &&
           !brush->dithered;
}

// The row of a texture's page that has this V.
static inline const uint16_t *pp_texture_row(const pp_canvas *canvas, const pp_brush *brush,
                                             uint32_t v) {
    return pp_canvas_row(canvas, pp_page_y(brush) + v) + pp_page_x(brush);
}

// The part of a record's box that lies in the band.
static inline pp_box pp_box_in_band(const pp_easel *easel, const pp_record *record) {
    return (pp_box){record->left, pp_max(record->top, easel->top), record->right,
                    pp_min(record->bottom, easel->bottom)};
}

// The word that holds a pixel's covered bit. Those of the rows below follow it.
static inline uint32_t *pp_covered_word(pp_easel *easel, int32_t x, uint32_t y) {
    return &easel->covered[(x >> 5) + 1][y % PP_BAND_ROWS];
}

// band.c
// Draws all that waits, and empties the batch.
void pp_banded_flush(const pp_canvas *canvas);

// shapes.c
// A record's pixels in the band, a span to a row at most.
pp_spans pp_banded_find_rows(pp_easel *easel, const pp_record *record);
// Sets the planes that the brush needs. The record must have a pixel.
void pp_banded_find_planes(pp_easel *easel, const pp_record *record);

// cover.c
bool pp_banded_is_hidden(pp_easel *easel, const pp_record *record);
// Takes one row or more and writes their uncovered parts from `out` on, until it passes
// PP_SPAN_LIMIT. Returns their end. If `cover` is set they are then covered.
pp_span *pp_banded_cut(pp_easel *easel, pp_spans *rows, pp_span *out, bool cover);
// Uncovers the strokes' pixels whose texels are clear. `used` is how much of the buffer they take.
void pp_banded_uncover_holes(pp_easel *easel, uint32_t used);
void pp_banded_uncover_all(pp_easel *easel);

// tiles.c
// Draws a tile's uncovered pixels, and covers them if `cover` is set. False if its palette cannot
// be tinted: it must then be drawn as a rectangle.
bool pp_banded_draw_tile(pp_easel *easel, const pp_record *record, bool cover);

// paint.c
// If `covered` is set the spans are, and those of their pixels that are not drawn are uncovered.
void pp_banded_paint(pp_easel *easel, const pp_record *record, pp_spans spans, bool covered);

// The rest are passes over the easel's strokes.

// texels.c
void pp_banded_fetch(pp_easel *easel);

// shade.c
void pp_banded_make_levels(pp_level levels[PP_LEVELS]);
// Writes each pixel's colour straight to VRAM, or to the buffer of colours.
void pp_banded_shade(pp_easel *easel, bool to_vram);

// tint.c
// Modulates pairs of texels by one colour, with no dither.
void pp_banded_tint(pp_pair *out, const pp_pair *texels, uint32_t pairs, uint32_t colour);
// A record's 4-bit palette, tinted by its first vertex. NULL if that would make an entry clear.
const uint16_t *pp_banded_tinted_palette(pp_easel *easel, const pp_record *record);

// blend.c
// Makes clear the texels of pixels that the mask bit guards. If the brush does not blend, it also
// gives the others the mask bit when they are to have it.
void pp_banded_mask_texels(pp_easel *easel);
// Each puts pixels in VRAM by the rules of blending and the mask bit.
void pp_banded_put_flat(pp_easel *easel, uint32_t colour);
void pp_banded_put_colours(pp_easel *easel);
void pp_banded_put_textured(pp_easel *easel);
// Puts in VRAM, as they are, the texels that are not clear.
void pp_banded_put_solid(pp_easel *easel);

#endif

// Chooses the passes that paint some spans. With 14 registers, passes that each hold a few values
// are quicker than one loop that holds them all.
#include "psx/gpu/banded/easel.h"

// Takes as many spans as a buffer holds, and counts the pixels of it that they use.
static inline pp_spans take_bufferful(pp_spans *spans, uint32_t *used) {
    const pp_span *first = spans->first, *next = first;
    for (*used = 0; next < spans->end; next++) {
        uint32_t end = pp_span_place(*next, *used) + pp_span_count(*next);
        if (end > PP_VRAM_WIDTH + 1)
            break;
        *used = end;
    }
    spans->first = next;
    return (pp_spans){first, next};
}

// Whether a pixel's colour is all there is to write, and VRAM need not be read.
static inline bool is_direct(const pp_easel *easel) {
    return easel->brush->blend == PP_BLEND_NONE &&
           !(easel->canvas->mask_set | easel->canvas->mask_test);
}

static void paint_textured(pp_easel *easel, pp_spans spans, bool covered) {
    const pp_brush *brush = easel->brush;
    while (spans.first < spans.end) {
        uint32_t used;
        pp_spans some = take_bufferful(&spans, &used);
        if (pp_banded_fetch(easel, some) && covered)
            pp_banded_uncover_holes(easel, some);
        if (is_direct(easel)) {
            pp_banded_shade(easel, some, true);
            continue;
        }
        if (brush->shaded || brush->dithered)
            pp_banded_shade(easel, some, false);
        else if (brush->source == PP_SOURCE_MODULATED)
            pp_banded_tint(easel, used);
        pp_banded_put_textured(easel, some);
    }
}

static void paint_shaded(pp_easel *easel, pp_spans spans) {
    if (is_direct(easel)) {
        pp_banded_shade(easel, spans, true);
        return;
    }
    while (spans.first < spans.end) {
        uint32_t used;
        pp_spans some = take_bufferful(&spans, &used);
        pp_banded_shade(easel, some, false);
        pp_banded_put_colours(easel, some);
    }
}

void pp_banded_paint(pp_easel *easel, pp_spans spans, bool covered) {
    const pp_brush *brush = easel->brush;
    if (brush->source != PP_SOURCE_COLOUR)
        paint_textured(easel, spans, covered);
    else if (brush->shaded || brush->dithered)
        paint_shaded(easel, spans);
    else
        pp_banded_put_flat(easel, spans);
}

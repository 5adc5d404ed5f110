// Chooses the passes that paint some spans. With 14 registers, passes that each hold a few values
// are quicker than one loop that holds them all.
#include "psx/gpu/banded/easel.h"

// For a smaller box it is quicker to tint each texel than a palette.
enum { TINTED_PALETTE_PIXELS = 64 };

// Takes as many spans as the easel holds strokes. Returns how much of the buffers they use.
static inline uint32_t lay_out(pp_easel *easel, pp_spans *spans) {
    const pp_span *next = spans->first;
    uint32_t left = pp_min(spans->end - next, PP_STROKES), stride = pp_held(PP_VRAM_STRIDE),
             used = 0;
    uint16_t *vram = easel->canvas->pixels, *buffer = easel->buffers;
    pp_stroke *stroke = easel->strokes;
    do {
        uint32_t x = pp_span_x(*next), y = pp_span_y(*next), count = pp_span_count(*next);
        uint32_t place = used + used % 2 + x % 2;
        if (place + count > PP_VRAM_WIDTH)
            break;
        *stroke++ = (pp_stroke){vram + y * stride + x, buffer + place, x, y, count};
        used = place + count;
        next++;
    } while (--left);
    spans->first = next;
    easel->strokes_end = stroke;
    return used;
}

static void take_up_brush(pp_easel *easel, const pp_record *record) {
    easel->brush = record->brush;
    if (pp_can_tint_palette(&record->brush) &&
        (record->right - record->left + 1) * (record->bottom - record->top + 1) >=
            TINTED_PALETTE_PIXELS) {
        const uint16_t *palette = pp_banded_tinted_palette(easel, record);
        if (palette) {
            easel->brush.source = PP_SOURCE_TEXEL;
            easel->brush.palette = palette;
        }
    }
}

static void paint_textured(pp_easel *easel, uint32_t colour, uint32_t used, bool covered) {
    const pp_brush *brush = &easel->brush;
    pp_banded_fetch(easel);
    if (covered)
        pp_banded_uncover_holes(easel, used);
    if (easel->canvas->mask_test || (easel->canvas->mask_set && brush->blend == PP_BLEND_NONE))
        pp_banded_mask_texels(easel);
    if (brush->blend == PP_BLEND_NONE) {
        if (brush->source == PP_SOURCE_TEXEL)
            pp_banded_put_solid(easel);
        else
            pp_banded_shade(easel, true);
        return;
    }
    if (brush->shaded || brush->dithered) {
        pp_banded_shade(easel, false);
    } else if (brush->source == PP_SOURCE_MODULATED) {
        pp_pair *texels = (pp_pair *)easel->buffers;
        pp_banded_tint(texels + PP_BUFFER_PIXELS / 2, texels, (used + 1) / 2, colour);
    }
    pp_banded_put_textured(easel);
}

static void paint_untextured(pp_easel *easel, uint32_t colour) {
    const pp_brush *brush = &easel->brush;
    const pp_canvas *canvas = easel->canvas;
    if (!brush->shaded && !brush->dithered && !canvas->mask_test) {
        pp_banded_put_flat(easel, colour);
    } else if (brush->blend == PP_BLEND_NONE && !canvas->masks) {
        pp_banded_shade(easel, true);
    } else {
        pp_banded_shade(easel, false);
        pp_banded_put_colours(easel);
    }
}

void pp_banded_paint(pp_easel *easel, const pp_record *record, pp_spans spans, bool covered) {
    uint32_t colour = pp_vertex_colour(record->vertices);
    take_up_brush(easel, record);
    pp_banded_find_planes(easel, record);
    while (spans.first < spans.end) {
        uint32_t used = lay_out(easel, &spans);
        if (easel->brush.source == PP_SOURCE_COLOUR)
            paint_untextured(easel, colour);
        else
            paint_textured(easel, colour, used, covered);
    }
}

// The pass that puts pixels in VRAM by the rules of blending and the mask bit, two to a word.
#include "psx/gpu/banded/easel.h"

#define MASK_BITS UINT32_C(0x80008000)
#define COLOUR_BITS UINT32_C(0x7FFF7FFF)
#define LOWEST_BITS UINT32_C(0x04210421) // of each channel

// Where the pixels in front come from.
typedef enum front_kind { FLAT, COLOURS, TEXTURED } front_kind;

// With its lowest bit made even, a channel's sum cannot pass on a carry from the channel below.
static inline uint32_t add_saturating(uint32_t a, uint32_t b) {
    uint32_t sum = a + b, carries = (sum - ((a ^ b) & LOWEST_BITS)) & LOWEST_BITS << 5;
    return (sum - carries) | (carries - (carries >> 5));
}

// The result has no mask bits.
PP_SPECIALISED uint32_t blend(pp_blend mode, uint32_t back, uint32_t front) {
    switch (mode) {
    case PP_BLEND_AVERAGE:
        return (back & front & COLOUR_BITS) + (((back ^ front) & COLOUR_BITS & ~LOWEST_BITS) >> 1);
    case PP_BLEND_ADD:
        return add_saturating(back & COLOUR_BITS, front & COLOUR_BITS);
    case PP_BLEND_SUBTRACT:
        return add_saturating(~back & COLOUR_BITS, front & COLOUR_BITS) ^ COLOUR_BITS;
    case PP_BLEND_ADD_QUARTER:
        return add_saturating(back & COLOUR_BITS, front >> 2 & 7 * LOWEST_BITS);
    default:
        return front & COLOUR_BITS;
    }
}

// Each pixel from `set` if it has its mask bit in `choice`, and from `clear` if not.
static inline uint32_t choose(uint32_t choice, uint32_t set, uint32_t clear) {
    uint32_t all = (choice & MASK_BITS) >> 15;
    all = (all << 16) - all;
    return clear ^ ((set ^ clear) & all);
}

typedef struct masks {
    uint32_t set, test;
} masks;

PP_SPECIALISED uint32_t put_plain(pp_blend mode, masks mask, uint32_t back, uint32_t front) {
    uint32_t result = blend(mode, back, front) | mask.set;
    return mask.test ? choose(back, back, result) : result;
}

PP_SPECIALISED uint32_t put_texels(pp_blend mode, masks mask, uint32_t back, uint32_t front,
                                   uint32_t texels) {
    uint32_t result = blend(mode, back, front);
    // Most pairs of a blended texture are blended whole.
    if (mode != PP_BLEND_NONE &&
        __builtin_expect((texels & MASK_BITS) == MASK_BITS && !(back & mask.test), 1))
        return result | MASK_BITS;
    if (mode != PP_BLEND_NONE)
        result = choose(texels, result, front & COLOUR_BITS);
    uint32_t solid = ((texels & COLOUR_BITS) + COLOUR_BITS) | texels;
    return choose(solid & ~(back & mask.test), result | (texels & MASK_BITS) | mask.set, back);
}

static inline uint32_t flat_pair(const pp_easel *easel) {
    uint32_t red = easel->red.start / (8 * PP_ONE), green = easel->green.start / (8 * PP_ONE);
    return (red | green << 5 | easel->blue.start / (8 * PP_ONE) << 10) * 0x10001;
}

// A span is widened to whole pairs, and the pixels that this adds are then put back.
PP_SPECIALISED void put_as(pp_easel *easel, pp_spans spans, front_kind kind, pp_blend mode,
                           masks mask) {
    const uint16_t *colours =
        easel->brush->source == PP_SOURCE_TEXEL ? easel->texels : easel->colours;
    uint32_t used = 0, flat = kind == FLAT ? flat_pair(easel) : 0;
    for (const pp_span *next = spans.first; next < spans.end; next++) {
        pp_span span = *next;
        uint32_t odd = span & 1, count = pp_span_count(span), pairs = (odd + count + 1) / 2;
        uint16_t *first = pp_span_pixels(easel->canvas->pixels, span - odd);
        uint16_t *last = first + 2 * pairs - 1, before = *first, after = *last;
        used = kind == FLAT ? odd : pp_span_place(span, used);
        const pp_pair *fronts = (const pp_pair *)(colours + used - odd);
        const pp_pair *texels = (const pp_pair *)(easel->texels + used - odd);
        used += count;
        pp_pair *to = (pp_pair *)first;
        do {
            uint32_t front = kind == FLAT ? flat : *fronts++;
            *to = kind == TEXTURED ? put_texels(mode, mask, *to, front, *texels++)
                                   : put_plain(mode, mask, *to, front);
            to++;
        } while (--pairs);
        if (odd)
            *first = before;
        if ((odd + count) & 1)
            *last = after;
    }
}

PP_SPECIALISED void put_in_mode(pp_easel *easel, pp_spans spans, front_kind kind, masks mask) {
    switch (easel->brush->blend) {
    case PP_BLEND_AVERAGE:
        put_as(easel, spans, kind, PP_BLEND_AVERAGE, mask);
        break;
    case PP_BLEND_ADD:
        put_as(easel, spans, kind, PP_BLEND_ADD, mask);
        break;
    case PP_BLEND_SUBTRACT:
        put_as(easel, spans, kind, PP_BLEND_SUBTRACT, mask);
        break;
    case PP_BLEND_ADD_QUARTER:
        put_as(easel, spans, kind, PP_BLEND_ADD_QUARTER, mask);
        break;
    default:
        put_as(easel, spans, kind, PP_BLEND_NONE, mask);
    }
}

static inline masks masks_of(const pp_easel *easel) {
    return (masks){easel->canvas->mask_set * UINT32_C(0x10001),
                   easel->canvas->mask_test * UINT32_C(0x10001)};
}

PP_SPECIALISED void put_untextured(pp_easel *easel, pp_spans spans, front_kind kind) {
    masks mask = masks_of(easel);
    if (mask.test)
        put_in_mode(easel, spans, kind, (masks){mask.set, MASK_BITS});
    else
        put_in_mode(easel, spans, kind, (masks){mask.set, 0});
}

void pp_banded_put_flat(pp_easel *easel, pp_spans spans) {
    put_untextured(easel, spans, FLAT);
}

void pp_banded_put_colours(pp_easel *easel, pp_spans spans) {
    put_untextured(easel, spans, COLOURS);
}

void pp_banded_put_textured(pp_easel *easel, pp_spans spans) {
    put_in_mode(easel, spans, TEXTURED, masks_of(easel));
}

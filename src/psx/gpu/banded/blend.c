// The pass that puts pixels in VRAM by the rules of blending and the mask bit, two to a word.
#include "psx/gpu/banded/easel.h"

#define MASK_BITS UINT32_C(0x80008000)
#define COLOUR_BITS UINT32_C(0x7FFF7FFF)
#define LOWEST_BITS UINT32_C(0x04210421) // of each channel

// The same, and the top bit of each channel's sum, for a loop to hold in registers.
typedef struct bit_sets {
    uint32_t mask, colour, lowest, carry;
} bit_sets;

static inline bit_sets held_bit_sets(void) {
    return (bit_sets){pp_held(MASK_BITS), pp_held(COLOUR_BITS), pp_held(LOWEST_BITS),
                      pp_held(LOWEST_BITS << 5)};
}

// With its lowest bit made even, a channel's sum cannot pass on a carry from the channel below.
PP_SPECIALISED uint32_t add_saturating(bit_sets bits, uint32_t a, uint32_t b) {
    uint32_t sum = a + b, carries = (sum - ((a ^ b) & bits.lowest)) & bits.carry;
    return (sum - carries) | (carries - (carries >> 5));
}

// The result has no mask bits.
PP_SPECIALISED uint32_t blend(bit_sets bits, pp_blend mode, uint32_t back, uint32_t front) {
    uint32_t b = back & bits.colour, f = front & bits.colour;
    switch (mode) {
    case PP_BLEND_AVERAGE:
        return (back & f) + (((back ^ f) & (bits.colour - bits.lowest)) >> 1);
    case PP_BLEND_ADD:
        return add_saturating(bits, b, f);
    case PP_BLEND_SUBTRACT:
        return add_saturating(bits, b ^ bits.colour, f) ^ bits.colour;
    case PP_BLEND_ADD_QUARTER:
        return add_saturating(bits, b, front >> 2 & 7 * bits.lowest);
    default:
        return f;
    }
}

// The colour bits of the pixels whose mask bits these are.
static inline uint32_t colour_bits_of(uint32_t mask_bits) {
    return mask_bits - (mask_bits >> 15);
}

// The bits of `which` from `chosen`, and the others from `rest`.
static inline uint32_t choose(uint32_t which, uint32_t chosen, uint32_t rest) {
    return rest ^ ((chosen ^ rest) & which);
}

// The mask bits of the texels that are not clear.
PP_SPECIALISED uint32_t solid(bit_sets bits, uint32_t texels) {
    return (((texels & bits.colour) + bits.colour) | texels) & bits.mask;
}

// Where the pixels in front come from, and whether the mask bit guards those behind.
typedef enum front_kind { FLAT, COLOURS, GUARDED_COLOURS, TEXTURED } front_kind;

PP_SPECIALISED void put_texels(bit_sets bits, pp_blend mode, uint32_t set, pp_pair *to,
                               uint32_t front, uint32_t texels) {
    uint32_t blending = texels & bits.mask;
    if (blending == bits.mask) {
        *to = blend(bits, mode, *to, front) | bits.mask;
    } else if (texels) {
        uint32_t result = choose(colour_bits_of(blending), blend(bits, mode, *to, front), front);
        uint32_t drawn = solid(bits, texels);
        *to = choose(drawn | colour_bits_of(drawn), result | set, *to);
    }
}

PP_SPECIALISED void put_colours(bit_sets bits, pp_blend mode, uint32_t set, pp_pair *to,
                                uint32_t front, bool guarded) {
    uint32_t result = blend(bits, mode, *to, front) | set, guards = *to & bits.mask;
    *to = guarded ? choose(colour_bits_of(guards), *to, result) | guards : result;
}

static inline uint32_t pairs_in(const pp_stroke *stroke) {
    return (stroke->x % 2 + stroke->count + 1) / 2;
}

// The pair that holds a pixel.
static inline pp_pair *pair_at(const uint16_t *pixel) {
    return (pp_pair *)((uintptr_t)pixel & ~(uintptr_t)3);
}

// A stroke is widened to whole pairs, and the pixels that this adds are then put back.
PP_SPECIALISED void put_as(pp_easel *easel, front_kind kind, pp_blend mode, uint32_t flat) {
    const bit_sets bits = held_bit_sets();
    const uint32_t set = easel->canvas->mask_set * UINT32_C(0x10001);
    const uint32_t to_fronts = easel->brush.source == PP_SOURCE_TEXEL ? 0 : PP_BUFFER_PIXELS / 2;
    PP_EACH_STROKE(stroke, easel) {
        pp_pair *to = pair_at(stroke->pixels);
        const pp_pair *texels = pair_at(stroke->texels), *fronts = texels + to_fronts;
        uint32_t pairs = pairs_in(stroke), first = *to, last = to[pairs - 1];
        do {
            if (kind == TEXTURED)
                put_texels(bits, mode, set, to, *fronts, *texels);
            else
                put_colours(bits, mode, set, to, kind == FLAT ? flat : *fronts,
                            kind == GUARDED_COLOURS);
            to++, fronts++, texels++;
        } while (--pairs);
        if (stroke->x % 2)
            stroke->pixels[-1] = (uint16_t)first;
        if ((stroke->x + stroke->count) % 2)
            ((uint16_t *)to)[-1] = last >> 16;
    }
}

PP_SPECIALISED void put_in_mode(pp_easel *easel, front_kind kind, uint32_t flat) {
    pp_blend mode = easel->brush.blend;
    if (mode == PP_BLEND_NONE && kind != TEXTURED)
        put_as(easel, kind, PP_BLEND_NONE, flat);
    else if (mode == PP_BLEND_AVERAGE)
        put_as(easel, kind, PP_BLEND_AVERAGE, flat);
    else if (mode == PP_BLEND_ADD)
        put_as(easel, kind, PP_BLEND_ADD, flat);
    else if (mode == PP_BLEND_SUBTRACT)
        put_as(easel, kind, PP_BLEND_SUBTRACT, flat);
    else
        put_as(easel, kind, PP_BLEND_ADD_QUARTER, flat);
}

PP_APART void put_guarded(pp_easel *easel) {
    put_in_mode(easel, GUARDED_COLOURS, 0);
}

void pp_banded_put_flat(pp_easel *easel, uint32_t colour) {
    uint32_t pixel =
        pp_bits(colour, 3, 5) | pp_bits(colour, 11, 5) << 5 | pp_bits(colour, 19, 5) << 10;
    put_in_mode(easel, FLAT, pixel * 0x10001);
}

void pp_banded_put_colours(pp_easel *easel) {
    if (easel->canvas->mask_test)
        put_guarded(easel);
    else
        put_in_mode(easel, COLOURS, 0);
}

void pp_banded_put_textured(pp_easel *easel) {
    put_in_mode(easel, TEXTURED, 0);
}

void pp_banded_mask_texels(pp_easel *easel) {
    const bit_sets bits = held_bit_sets();
    const uint32_t test = easel->canvas->mask_test * UINT32_C(0x10001);
    const bool set = easel->canvas->mask_set && easel->brush.blend == PP_BLEND_NONE;
    PP_EACH_STROKE(stroke, easel) {
        const pp_pair *back = pair_at(stroke->pixels);
        pp_pair *texels = pair_at(stroke->texels);
        uint32_t pairs = pairs_in(stroke);
        do {
            uint32_t guards = *back++ & test, two = *texels;
            two &= ~(guards | colour_bits_of(guards));
            *texels++ = set ? two | solid(bits, two) : two;
        } while (--pairs);
    }
}

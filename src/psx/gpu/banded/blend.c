// The pass that puts pixels in VRAM by the rules of blending and the mask bit, two to a word.
#include "psx/gpu/banded/easel.h"

#define MASK_BITS UINT32_C(0x80008000)
#define COLOUR_BITS UINT32_C(0x7FFF7FFF)
#define LOWEST_BITS UINT32_C(0x04210421) // of each channel

// The same, and the bit that each channel carries into, for a loop to hold in registers.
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

PP_SPECIALISED uint32_t over_texels(bit_sets bits, pp_blend mode, uint32_t set, uint32_t back,
                                    uint32_t front, uint32_t texels) {
    uint32_t blending = texels & bits.mask;
    if (blending == bits.mask)
        return blend(bits, mode, back, front) | bits.mask;
    if (texels == 0)
        return back;
    if (blending)
        front = choose(colour_bits_of(blending), blend(bits, mode, back, front), front) | blending;
    uint32_t drawn = solid(bits, texels);
    return choose(drawn | colour_bits_of(drawn), front | set, back);
}

PP_SPECIALISED uint32_t over_colours(bit_sets bits, pp_blend mode, uint32_t set, uint32_t back,
                                     uint32_t front, bool guarded) {
    uint32_t result = blend(bits, mode, back, front) | set, guards = back & bits.mask;
    return guarded ? choose(colour_bits_of(guards), back, result) | guards : result;
}

static inline uint32_t pairs_in(const pp_stroke *stroke) {
    return (stroke->x % 2U + stroke->count + 1) / 2;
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
        uint32_t pairs = pairs_in(stroke), first = *to, back;
        do {
            uint32_t front = kind == FLAT ? flat : *fronts++;
            back = *to;
            *to++ = kind == TEXTURED
                        ? over_texels(bits, mode, set, back, front, *texels++)
                        : over_colours(bits, mode, set, back, front, kind == GUARDED_COLOURS);
        } while (--pairs);
        if (stroke->x % 2)
            stroke->pixels[-1] = (uint16_t)first;
        if ((stroke->x + stroke->count) % 2)
            stroke->pixels[stroke->count] = back >> 16;
    }
}

PP_SPECIALISED void put_in_mode(pp_easel *easel, front_kind kind, uint32_t flat) {
    pp_blend mode = easel->brush.blend;
    if (mode == PP_BLEND_NONE && (kind == COLOURS || kind == GUARDED_COLOURS))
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

PP_APART void fill_pairs(pp_pair *to, uint32_t count, uint32_t pair) {
    do
        *to++ = pair;
    while (--count);
}

static inline void fill(pp_easel *easel, uint32_t pair) {
    PP_EACH_STROKE(stroke, easel) {
        uint32_t pairs = (stroke->count - stroke->x % 2U) / 2;
        stroke->pixels[0] = pair;
        if (pairs > 0)
            fill_pairs(pair_at(stroke->pixels + 1), pairs, pair);
        stroke->pixels[stroke->count - 1] = pair;
    }
}

void pp_banded_put_flat(pp_easel *easel, uint32_t colour) {
    uint32_t pixel =
        pp_bits(colour, 3, 5) | pp_bits(colour, 11, 5) << 5 | pp_bits(colour, 19, 5) << 10;
    if (easel->brush.blend == PP_BLEND_NONE)
        fill(easel, (pixel | easel->canvas->mask_set) * 0x10001);
    else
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

void pp_banded_put_solid(pp_easel *easel) {
    PP_EACH_STROKE(stroke, easel) {
        const uint16_t *texels = stroke->texels;
        uint16_t *to = stroke->pixels;
        uint32_t count = stroke->count;
        do {
            uint32_t texel = *texels++;
            if (texel)
                *to = texel;
            to++;
        } while (--count);
    }
}

PP_SPECIALISED void mask_texels_as(pp_easel *easel, bool test, bool set) {
    const bit_sets bits = held_bit_sets();
    PP_EACH_STROKE(stroke, easel) {
        const pp_pair *back = pair_at(stroke->pixels);
        pp_pair *texels = pair_at(stroke->texels);
        uint32_t pairs = pairs_in(stroke);
        do {
            uint32_t guards = test ? *back++ & bits.mask : 0;
            uint32_t two = *texels & ~(guards | colour_bits_of(guards));
            *texels++ = set ? two | solid(bits, two) : two;
        } while (--pairs);
    }
}

void pp_banded_mask_texels(pp_easel *easel) {
    bool set = easel->canvas->mask_set && easel->brush.blend == PP_BLEND_NONE;
    if (!easel->canvas->mask_test)
        mask_texels_as(easel, false, true);
    else if (set)
        mask_texels_as(easel, true, true);
    else
        mask_texels_as(easel, true, false);
}

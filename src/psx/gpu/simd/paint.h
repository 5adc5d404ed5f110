// From a vector of colours and texels to the pixels that are stored: modulation, dither, blending
// and the mask bit.
//
// Until it is packed, a channel is its 8-bit value times 128. Dither comes with 0x8000 added, so a
// saturating sum clamps the channel at 255, and taking the 0x8000 off again clamps it at 0.
#ifndef PP_PSX_GPU_SIMD_PAINT_H
#define PP_PSX_GPU_SIMD_PAINT_H

#include "psx/gpu/simd/lanes.h"

// Each channel is in the upper byte of its lanes, over a fraction that is ignored.
typedef struct colours {
    lanes red, green, blue;
} colours;

// The canvas's mask settings.
typedef struct mask_rule {
    bool applies;
    lanes set, test;
} mask_rule;

PP_SPECIALISED mask_rule mask_rule_of(const pp_canvas *canvas) {
    return (mask_rule){canvas->mask_set | canvas->mask_test, all(canvas->mask_set),
                       all(canvas->mask_test)};
}

PP_SPECIALISED colours colours_of(const pp_vertex *vertex) {
    lanes colour = repeat_word(vertex->attribute);
    return (colours){pick_bytes(colour, all(PP_RED * 0x0101)),
                     pick_bytes(colour, all(PP_GREEN * 0x0101)),
                     pick_bytes(colour, all(PP_BLUE * 0x0101))};
}

// Each lane of `position` holds x in its lower byte and y in its upper. Two bits of each count.
PP_SPECIALISED lanes dither_at(bool dithered, lanes position) {
    if (!dithered)
        return CONSTANT(mask_bit);
    lanes index =
        multiply_pairs(position & CONSTANT(two_bits_of_each_byte), CONSTANT(one_and_four));
    // The index's upper byte is 0, and so is the first entry.
    return (pick_bytes(repeat_16_bytes(pp_simd_constant.dither), index) << 7) +
           CONSTANT(least_dither);
}

// The same for pixels that run to the right from one place.
PP_SPECIALISED lanes dither_from(bool dithered, int32_t x, int32_t y) {
    return dither_at(dithered, lane_numbers() + (uint16_t)((x & 3) | y << 8));
}

PP_SPECIALISED lanes settle(lanes channel, lanes dither) {
    return reduce(increase(channel, dither), CONSTANT(mask_bit));
}

PP_SPECIALISED lanes pack(lanes red, lanes green, lanes blue, lanes dither) {
    return settle(red, dither) >> 10 | (settle(green, dither) >> 5 & CONSTANT(green)) |
           (settle(blue, dither) & CONSTANT(blue));
}

PP_SPECIALISED lanes shade(colours colour, lanes dither) {
    return pack(colour.red >> 1, colour.green >> 1, colour.blue >> 1, dither);
}

PP_SPECIALISED lanes shade_undithered(colours colour) {
    return colour.red >> 11 | (colour.green >> 6 & CONSTANT(green)) |
           (colour.blue >> 1 & CONSTANT(blue));
}

// Each channel becomes texel * colour / 16. The result keeps the texel's bit 15.
PP_SPECIALISED lanes modulate(lanes texel, colours colour, lanes dither) {
    lanes whole = CONSTANT(upper_byte), channel = CONSTANT(top_five_bits);
    return (texel & CONSTANT(mask_bit)) |
           pack(multiply_high(texel << 11, colour.red & whole),
                multiply_high(texel << 6 & channel, colour.green & whole),
                multiply_high((texel + texel) & channel, colour.blue & whole), dither);
}

// Red and blue lie in different bytes of a pixel, so byte operations treat both at once.
PP_SPECIALISED lanes add_pixels(lanes a, lanes b) {
    lanes outer = CONSTANT(red_and_blue), green = CONSTANT(green);
    return least_bytes((a & outer) + (b & outer), outer) | least((a & green) + (b & green), green);
}

PP_SPECIALISED lanes subtract_pixels(lanes a, lanes b) {
    lanes outer = CONSTANT(red_and_blue), green = CONSTANT(green);
    return reduce_bytes(a & outer, b & outer) | reduce(a & green, b & green);
}

// Bit 15 of the result is clear, unless there is no blending.
PP_SPECIALISED lanes blend(pp_blend mode, lanes back, lanes front) {
    if (mode == PP_BLEND_NONE)
        return front;
    if (mode == PP_BLEND_AVERAGE)
        return (back & front & CONSTANT(colour_bits)) +
               (((back ^ front) & CONSTANT(all_but_lowest_bits)) >> 1);
    if (mode == PP_BLEND_SUBTRACT)
        return subtract_pixels(back, front);
    return add_pixels(back, mode == PP_BLEND_ADD ? front : front >> 2 & CONSTANT(lower_three_bits));
}

// Only a texel with bit 15 is blended, and the pixel keeps that bit.
PP_SPECIALISED lanes blend_textured(pp_blend mode, lanes back, lanes front) {
    if (mode == PP_BLEND_NONE)
        return front;
    return choose(where_top_bit(front), blend(mode, back, front) | CONSTANT(mask_bit), front);
}

// What is stored: `front`, but where the mask bit guards `back`.
PP_SPECIALISED lanes under_mask(mask_rule rule, lanes back, lanes front) {
    return rule.applies ? choose(where_top_bit(back & rule.test), back, front | rule.set) : front;
}

// Calls a specialised function with the blend mode as a constant, its first argument.
#define WITH_BLEND(mode, function, ...)                                                            \
    ((mode) == PP_BLEND_NONE       ? function(PP_BLEND_NONE, __VA_ARGS__)                          \
     : (mode) == PP_BLEND_AVERAGE  ? function(PP_BLEND_AVERAGE, __VA_ARGS__)                       \
     : (mode) == PP_BLEND_ADD      ? function(PP_BLEND_ADD, __VA_ARGS__)                           \
     : (mode) == PP_BLEND_SUBTRACT ? function(PP_BLEND_SUBTRACT, __VA_ARGS__)                      \
                                   : function(PP_BLEND_ADD_QUARTER, __VA_ARGS__))

#endif

// From a vector of colours and texels to the pixels that are stored: modulation, dither, blending
// and the mask bit.
//
// Dither comes with a bias that keeps it positive. A saturating sum then clamps a channel at 255,
// and taking the bias off again clamps it at 0. A shade's channel is its 8-bit value times 256,
// with a bias of 4, which only shows in the bits that are cut. A texel's is times 64, with a bias
// of 768.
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

PP_SPECIALISED mask_rule mask_rule_of(const pp_canvas *canvas, bool applies) {
    return (mask_rule){applies, all(canvas->mask_set), all(canvas->mask_test)};
}

// A queued triangle's, if it is not shaded.
PP_SPECIALISED colours level_colours(const pp_simd_work *work, size_t index) {
    return (colours){repeat_word(&work->red.start[index]), repeat_word(&work->green.start[index]),
                     repeat_word(&work->blue.start[index])};
}

PP_SPECIALISED colours colours_of(const pp_vertex *vertex) {
    lanes colour = repeat_word(vertex->attribute);
    return (colours){pick_bytes(colour, all(PP_RED * 0x0101)),
                     pick_bytes(colour, all(PP_GREEN * 0x0101)),
                     pick_bytes(colour, all(PP_BLUE * 0x0101))};
}

// 0 to 7. Each lane of `position` holds x in its lower byte and y in its upper.
PP_SPECIALISED lanes matrix_at(lanes position) {
    lanes index =
        multiply_pairs(position & CONSTANT(two_bits_of_each_byte), CONSTANT(one_and_four));
    // The index's upper byte is 0, and so is the first entry.
    return pick_bytes(repeat_16_bytes(pp_simd_constant.dither), index);
}

PP_SPECIALISED lanes shade_dither_at(bool dithered, lanes position) {
    return dithered ? matrix_at(position) << 8 : CONSTANT(no_shade_dither);
}

PP_SPECIALISED lanes texel_dither_at(bool dithered, lanes position) {
    return dithered ? (matrix_at(position) << 6) + CONSTANT(least_texel_dither)
                    : CONSTANT(no_texel_dither);
}

// The entry of the constants' tables of dither that has none.
enum { NO_DITHER = 16 };

PP_SPECIALISED lanes shade_undithered(colours colour) {
    return colour.red >> 11 | (colour.green >> 6 & CONSTANT(green)) |
           (colour.blue >> 1 & CONSTANT(blue));
}

PP_SPECIALISED lanes shade(colours colour, lanes dither) {
    lanes bias = CONSTANT(no_shade_dither);
    return shade_undithered((colours){reduce(increase(colour.red, dither), bias),
                                      reduce(increase(colour.green, dither), bias),
                                      reduce(increase(colour.blue, dither), bias)});
}

// The texel's channel is where blue's is. The result's top five bits are 9 to 13.
PP_SPECIALISED lanes modulate_channel(lanes texel, lanes colour, lanes dither) {
    lanes product = multiply_upper_bytes(colour, texel & CONSTANT(blue));
    return reduce(increase(product, dither), CONSTANT(no_texel_dither));
}

// Each channel becomes texel * colour / 16. The result keeps the texel's bit 15.
PP_SPECIALISED lanes modulate(lanes texel, colours colour, lanes dither) {
    lanes blue = modulate_channel(texel, colour.blue, dither);
    return modulate_channel(texel << 10, colour.red, dither) >> 9 |
           (modulate_channel(texel << 5, colour.green, dither) >> 4 & CONSTANT(green)) |
           ((blue + blue) & CONSTANT(blue)) | (texel & CONSTANT(mask_bit));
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

// The same for a texel and what it has become. A texel of 0 leaves `back`, as does `skip`.
PP_SPECIALISED lanes texel_over(pp_blend mode, mask_rule rule, lanes back, lanes texel, lanes front,
                                lanes skip) {
    skip |= (lanes)(texel == 0);
    front = blend_textured(mode, back, front);
    if (rule.applies) {
        skip |= where_top_bit(back & rule.test);
        front |= rule.set;
    }
    return choose(skip, back, front);
}

// Calls a specialised function with the blend mode as a constant, its first argument.
#define WITH_BLEND(mode, function, ...)                                                            \
    ((mode) == PP_BLEND_NONE       ? function(PP_BLEND_NONE, __VA_ARGS__)                          \
     : (mode) == PP_BLEND_AVERAGE  ? function(PP_BLEND_AVERAGE, __VA_ARGS__)                       \
     : (mode) == PP_BLEND_ADD      ? function(PP_BLEND_ADD, __VA_ARGS__)                           \
     : (mode) == PP_BLEND_SUBTRACT ? function(PP_BLEND_SUBTRACT, __VA_ARGS__)                      \
                                   : function(PP_BLEND_ADD_QUARTER, __VA_ARGS__))
// The same, with the canvas's mask rule next. Whether that applies is a constant too.
#define WITH_BLEND_AND_MASK(mode, canvas, function, ...)                                           \
    ((canvas)->masks ? WITH_BLEND(mode, function, mask_rule_of(canvas, true), __VA_ARGS__)         \
                     : WITH_BLEND(mode, function, mask_rule_of(canvas, false), __VA_ARGS__))

#endif

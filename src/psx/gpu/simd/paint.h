// From a vector of colours and texels to the pixels that are stored: modulation, dither, blending
// and the mask bit.
#ifndef PP_PSX_GPU_SIMD_PAINT_H
#define PP_PSX_GPU_SIMD_PAINT_H

#include "psx/gpu/simd/lanes.h"

// Each channel is in the upper byte of its lanes, over a fraction that is ignored.
typedef struct colours {
    lanes red, green, blue;
} colours;

// The canvas's mask settings.
typedef struct mask_rule {
    lanes set, test;
} mask_rule;

// Red and blue lie in different bytes of a pixel, so byte operations treat both at once.
enum { RED_AND_BLUE = 0x7C1F, GREEN = 0x03E0 };

// Dither is kept with this added, so that it is never negative.
enum { DITHER_BIAS = 4 };

// The colour that modulation leaves a texel unchanged by.
enum { NEUTRAL = 0x80 };

PP_SPECIALISED mask_rule mask_rule_of(const pp_canvas *canvas) {
    return (mask_rule){all(canvas->mask_set), all(canvas->mask_test)};
}

PP_SPECIALISED colours colours_of(const pp_vertex *vertex) {
    return (colours){all(vertex->attribute[PP_RED] << 8), all(vertex->attribute[PP_GREEN] << 8),
                     all(vertex->attribute[PP_BLUE] << 8)};
}

PP_SPECIALISED lanes dither_at(bool dithered, lanes x, lanes y) {
    if (!dithered)
        return all(DITHER_BIAS);
    lanes signed_in_upper_byte =
        pick_bytes(repeat_16_bytes(pp_dither), ((y & 3) << 2 | (x & 3)) << 8);
    return (lanes)((signed_lanes)signed_in_upper_byte >> 8) + DITHER_BIAS;
}

// Dithers and clamps a channel of 8 bits or a little more.
PP_SPECIALISED lanes settle(lanes channel, lanes dither) {
    return least(reduce(channel + dither, all(DITHER_BIAS)), all(255));
}

// Makes pixels of three 8-bit channels.
PP_SPECIALISED lanes pack(lanes red, lanes green, lanes blue) {
    return red >> 3 | (green & 0xF8) << 2 | (blue & 0xF8) << 7;
}

PP_SPECIALISED lanes shade(colours colour, lanes dither) {
    return pack(settle(colour.red >> 8, dither), settle(colour.green >> 8, dither),
                settle(colour.blue >> 8, dither));
}

PP_SPECIALISED lanes shade_undithered(colours colour) {
    return colour.red >> 11 | (colour.green >> 6 & GREEN) | (colour.blue >> 1 & 0x7C00);
}

// texel * colour / 16, for the texel's channel that has been moved to bits 4 to 8.
PP_SPECIALISED lanes modulate_channel(lanes texel, lanes colour, lanes dither) {
    return settle(multiply_high(texel & 0x1F0, colour & 0xFF00), dither);
}

// The result keeps the texel's bit 15.
PP_SPECIALISED lanes modulate(lanes texel, colours colour, lanes dither) {
    return (texel & PP_MASK_BIT) | pack(modulate_channel(texel << 4, colour.red, dither),
                                        modulate_channel(texel >> 1, colour.green, dither),
                                        modulate_channel(texel >> 6, colour.blue, dither));
}

PP_SPECIALISED lanes add_pixels(lanes a, lanes b) {
    return least_bytes((a & RED_AND_BLUE) + (b & RED_AND_BLUE), all(RED_AND_BLUE)) |
           least((a & GREEN) + (b & GREEN), all(GREEN));
}

// Bit 15 of the result is clear, unless there is no blending.
PP_SPECIALISED lanes blend(pp_blend mode, lanes back, lanes front) {
    enum { ALL_BUT_LOWEST_BITS = 0x7BDE, LOWER_THREE_BITS = 0x1CE7 }; // of each channel
    switch (mode) {
    case PP_BLEND_AVERAGE:
        return (back & front & 0x7FFF) + (((back ^ front) & ALL_BUT_LOWEST_BITS) >> 1);
    case PP_BLEND_ADD:
        return add_pixels(back, front);
    case PP_BLEND_SUBTRACT:
        return reduce_bytes(back & RED_AND_BLUE, front & RED_AND_BLUE) |
               reduce(back & GREEN, front & GREEN);
    case PP_BLEND_ADD_QUARTER:
        return add_pixels(back, front >> 2 & LOWER_THREE_BITS);
    default:
        return front;
    }
}

// Only a texel with bit 15 is blended, and the pixel keeps that bit.
PP_SPECIALISED lanes blend_textured(pp_blend mode, lanes back, lanes front) {
    if (mode == PP_BLEND_NONE)
        return front;
    return choose(where_top_bit(front), blend(mode, back, front) | PP_MASK_BIT, front);
}

// What is stored: `front`, but where `skip` is set or the mask bit guards `back`.
PP_SPECIALISED lanes merge(mask_rule rule, lanes back, lanes front, lanes skip) {
    return choose(skip | where_top_bit(back & rule.test), back, front | rule.set);
}

// Calls a specialised function with the blend mode as a constant, its first argument.
#define WITH_BLEND(mode, function, ...)                                                            \
    ((mode) == PP_BLEND_NONE       ? function(PP_BLEND_NONE, __VA_ARGS__)                          \
     : (mode) == PP_BLEND_AVERAGE  ? function(PP_BLEND_AVERAGE, __VA_ARGS__)                       \
     : (mode) == PP_BLEND_ADD      ? function(PP_BLEND_ADD, __VA_ARGS__)                           \
     : (mode) == PP_BLEND_SUBTRACT ? function(PP_BLEND_SUBTRACT, __VA_ARGS__)                      \
                                   : function(PP_BLEND_ADD_QUARTER, __VA_ARGS__))

#endif

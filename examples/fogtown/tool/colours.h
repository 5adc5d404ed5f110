// What the painters are written in.
#ifndef FOGTOWN_COLOURS_H
#define FOGTOWN_COLOURS_H

#include <math.h>

#include "paint.h"

static inline Colour rgb(uint32_t hex) {
    return (Colour){(float)(hex >> 16) / 255, (float)(hex >> 8 & 255) / 255,
                    (float)(hex & 255) / 255, 1};
}

static inline Colour shade(Colour colour, float by) {
    return (Colour){colour.r * by, colour.g * by, colour.b * by, colour.a};
}

static inline Colour with_alpha(Colour colour, float alpha) {
    return (Colour){colour.r, colour.g, colour.b, alpha};
}

// From 0 at `from` to 1 at `to`.
static inline float ramp(float from, float to, float value) {
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

static inline Colour mix(Colour a, Colour b, float share) {
    return (Colour){a.r + (b.r - a.r) * share, a.g + (b.g - a.g) * share, a.b + (b.b - a.b) * share,
                    a.a + (b.a - a.a) * share};
}

static inline float fraction(float value) {
    return value - floorf(value);
}

// How far a place is inside a rectangle; negative outside it.
static inline float inside(float u, float v, float left, float top, float right, float bottom) {
    return fminf(fminf(u - left, right - u), fminf(v - top, bottom - v));
}

// Blotches, speckle, and the streaks that rain leaves.
static inline Colour weather(Colour colour, float u, float v, float amount) {
    float dirt = (clouds(u, v, 4, 70) - 0.5F) * 1.1F + (noise(u, v, 128, 128, 71) - 0.5F) * 0.35F +
                 (noise(u, v, 36, 2, 72) - 0.5F) * 0.35F;
    return shade(colour, 1 + amount * dirt);
}

// surfaces.c
Painter paint_asphalt, paint_paving, paint_grass, paint_brick, paint_boards, paint_plaster,
    paint_stone, paint_rust, paint_wood, paint_glass, paint_water, paint_floorboards, paint_tiles,
    paint_wallpaper, paint_diner_wall, paint_carpet, paint_cloth, paint_bark, paint_shutter,
    paint_awning, paint_car;

#endif

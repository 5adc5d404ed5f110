// Chooses each pixel's colour: gradients, noise, bricks and cells, dithered along a ramp.
#include <math.h>

#include "art.h"

double chance(unsigned seed, int x, int y) {
    uint32_t bits = seed * 0x9E3779B1u + (uint32_t)x * 0x85EBCA6Bu + (uint32_t)y * 0xC2B2AE35u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return (bits ^ bits >> 15) / 4294967296.0;
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

static double clamp(double value) {
    return fmin(fmax(value, 0), 1);
}

static double ease(double from, double to, double t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

// How many grains lie across the picture. Textures repeat after that, so layers have no seam.
static int grains_across(const Brush *brush) {
    return (int)fmax(1, round(brush->picture->width / brush->grain.x));
}

double noise(const Brush *brush, double x, double y) {
    static const double weights[] = {0.57, 0.29, 0.14};
    double sum = 0;
    for (int octave = 0; octave < COUNT(weights); octave++) {
        int period = grains_across(brush) << octave;
        double u = x * period / brush->picture->width, v = y / brush->grain.y * (1 << octave);
        int column = (int)floor(u), row = (int)floor(v);
        int left = wrap(column, period), right = wrap(column + 1, period);
        unsigned seed = brush->seed + (unsigned)octave;
        double above = ease(chance(seed, left, row), chance(seed, right, row), u - column);
        double below = ease(chance(seed, left, row + 1), chance(seed, right, row + 1), u - column);
        sum += weights[octave] * ease(above, below, v - row);
    }
    return clamp((sum - 0.5) * 1.7 + 0.5);
}

uint8_t *pixel_at(const Picture *picture, int x, int y) {
    if (picture->kind == LAYER)
        x = wrap(x, picture->width);
    if (x < 0 || x >= picture->width || y < 0 || y >= picture->height)
        return NULL;
    return &picture->pixels[y * picture->width + x];
}

int shade(const Palette *palette, int colour, int steps) {
    return (int)fmin(fmax(colour + steps, palette->darkest[colour]), palette->lightest[colour]);
}

void set_pixel(const Brush *brush, int x, int y, int colour) {
    uint8_t *pixel = pixel_at(brush->picture, x, y);
    if (pixel && brush->over >> *pixel & 1)
        *pixel = (uint8_t)colour;
}

// A place between the ink's two colours, and some steps of light or shadow on top of it.
typedef struct Tone {
    double mix;
    int relief;
    bool flat; // not dithered
} Tone;

static Tone brick(const Brush *brush, int x, int y) {
    int width = (int)brush->grain.x, height = (int)brush->grain.y;
    int row = (y + 1024 * height) / height, v = wrap(y, height);
    x += row % 2 * width / 2 + (int)(chance(brush->seed, 0, row) * width / 3) + 1024 * width;
    int column = x / width % grains_across(brush), u = x % width;
    bool left = u == 0, right = u == width - 2, top = v == 0, bottom = v == height - 2;
    bool large = height >= 8;
    Tone tone = {chance(brush->seed + 1, column, row), 0, true};
    if (u == width - 1 || v == height - 1)
        return (Tone){0, large ? -2 : -1, true};
    if (large && (left || right) && (top || bottom))
        return (Tone){0, -1, true};
    double wear = chance(brush->seed + 2, x / 2, y);
    if (top || (large && right))
        tone.relief = wear < 0.8;
    else if (large && (bottom || left))
        tone.relief = -(wear < 0.7);
    else if (large)
        tone.relief = (wear > 0.95) - (wear < 0.08);
    return tone;
}

// Irregular cells with dark joints: rubble, or the panes of a stained window.
static Tone cell(const Brush *brush, int x, int y) {
    int period = grains_across(brush);
    double u = (x + 0.5) * period / brush->picture->width, v = (y + 0.5) / brush->grain.y;
    double nearest = 9, second = 9, mix = 0;
    for (int i = 0; i < 9; i++) {
        int column = (int)floor(u) + i % 3 - 1, row = (int)floor(v) + i / 3 - 1;
        int same = wrap(column, period);
        double dx = column + 0.15 + 0.7 * chance(brush->seed, same, row) - u;
        double dy = row + 0.15 + 0.7 * chance(brush->seed + 1, same, row) - v;
        double distance = sqrt(dx * dx + dy * dy);
        second = fmin(second, fmax(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            mix = chance(brush->seed + 2, same, row);
        }
    }
    bool joint = (second - nearest) * brush->grain.y < 0.9;
    return (Tone){joint ? 0 : mix, joint ? -1 : 0, true};
}

// Streaks that run through the colours downwards, and so fall when the palette cycles.
static Tone streak(const Brush *brush, int x, int y) {
    int column = (int)(x / brush->grain.x);
    double phase = y / brush->grain.y + chance(brush->seed, column, 0);
    return (Tone){phase - floor(phase), 0, true};
}

static Tone tone_at(const Brush *brush, int x, int y, Point within) {
    double dx = within.x * 2 - 1, dy = within.y * 2 - 1;
    switch (brush->ink.texture) {
    case '>':
        return (Tone){.mix = within.x};
    case '_':
        return (Tone){.mix = within.y};
    case '*':
        return (Tone){.mix = clamp(sqrt(dx * dx + dy * dy))};
    case '~':
        return (Tone){.mix = noise(brush, x, y)};
    case '#':
        return brick(brush, x, y);
    case '%':
        return cell(brush, x, y);
    case '!':
        return streak(brush, x, y);
    default:
        return (Tone){.mix = 0};
    }
}

static int pick_colour(const Ink *ink, Tone tone, int x, int y) {
    static const int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    if (tone.flat)
        return ink->from + (int)(tone.mix * (ink->to - ink->from + (ink->to < ink->from ? -1 : 1)));
    // Only the middle of each step is dithered, which leaves clean bands between.
    double threshold = 0.25 + (bayer[y & 3][x & 3] + 0.5) / 32;
    return (int)floor(ink->from + (ink->to - ink->from) * tone.mix + threshold);
}

void ink_pixel(const Brush *brush, int x, int y, Point within) {
    const uint8_t *pixel = pixel_at(brush->picture, x, y);
    const Ink *ink = &brush->ink;
    if (!pixel)
        return;
    if (ink->pattern) {
        const Picture *pattern = ink->pattern;
        int colour = *pixel_at(pattern, wrap(x, pattern->width), wrap(y, pattern->height));
        if (colour)
            set_pixel(brush, x, y, colour);
        return;
    }
    Tone tone = tone_at(brush, x, y, within);
    int picked = pick_colour(ink, tone, x, y);
    const Palette *palette = brush->picture->palette;
    set_pixel(brush, x, y,
              ink->relative ? shade(palette, *pixel, picked + tone.relief)
                            : shade(palette, picked, tone.relief));
}

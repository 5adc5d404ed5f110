// Splits the picture's colours into groups, each time at the mean of the channel that varies most.
#include "formats/tools/palette.h"

#include <stdlib.h>

#include "base/bits.h"

enum { COLOURS = 1 << 16, CHANNELS = 4, KIND = 3 };

typedef struct colour_use {
    uint32_t pixels;
    uint8_t group;
} colour_use;

typedef struct group_sums {
    double pixels, sum[CHANNELS], squares[CHANNELS];
} group_sums;

// The fourth channel is the pixel's kind: clear, solid or blending.
static int channel_of(unsigned colour, int channel) {
    if (channel != KIND)
        return (int)pp_bits(colour, channel * 5, 5);
    return colour == PP_PIXEL_CLEAR ? 0 : colour > PP_PIXEL_BLACK ? 2 : 1;
}

static void measure(const colour_use *uses, int groups, group_sums *sums) {
    for (int group = 0; group < groups; group++)
        sums[group] = (group_sums){0};
    for (unsigned colour = 0; colour < COLOURS; colour++) {
        if (uses[colour].pixels == 0)
            continue;
        group_sums *group = &sums[uses[colour].group];
        double pixels = uses[colour].pixels;
        group->pixels += pixels;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int value = channel_of(colour, channel);
            group->sum[channel] += pixels * value;
            group->squares[channel] += pixels * value * value;
        }
    }
}

// Moves the upper part of the most varied group to a new one. False if no group varies.
static bool split(colour_use *uses, int groups, const group_sums *sums) {
    int chosen = 0, along = 0;
    double most = 0;
    for (int group = 0; group < groups; group++) {
        const group_sums *s = &sums[group];
        for (int channel = 0; channel < CHANNELS; channel++) {
            double mean = s->sum[channel] / s->pixels;
            double spread = s->squares[channel] - s->sum[channel] * mean;
            if (channel == KIND)
                spread *= 1e12; // kinds part before any colours do
            if (spread > most) {
                most = spread;
                chosen = group;
                along = channel;
            }
        }
    }
    if (most == 0)
        return false;
    double mean = sums[chosen].sum[along] / sums[chosen].pixels;
    for (unsigned colour = 0; colour < COLOURS; colour++) {
        if (uses[colour].group == chosen && channel_of(colour, along) > mean)
            uses[colour].group = (uint8_t)groups;
    }
    return true;
}

static uint16_t mean_colour(const group_sums *group) {
    if (group->sum[KIND] == 0)
        return PP_PIXEL_CLEAR;
    unsigned colour = 0;
    for (int channel = 0; channel < KIND; channel++)
        colour |= (unsigned)((2 * group->sum[channel] + group->pixels) / (2 * group->pixels))
                  << channel * 5;
    return (uint16_t)(colour == 0 || group->sum[KIND] > group->pixels ? colour | PP_PIXEL_STP
                                                                      : colour);
}

size_t pp_palette_count_colours(const uint16_t *pixels, size_t count) {
    bool seen[COLOURS] = {false};
    size_t colours = 0;
    for (size_t i = 0; i < count; i++) {
        colours += !seen[pixels[i]];
        seen[pixels[i]] = true;
    }
    return colours;
}

bool pp_palette_choose(const uint16_t *pixels, size_t count, int size, uint16_t *palette,
                       uint8_t *indices) {
    colour_use *uses = calloc(COLOURS, sizeof *uses);
    if (!uses)
        return false;
    for (size_t i = 0; i < count; i++)
        uses[pixels[i]].pixels++;

    group_sums sums[256];
    int groups = 0;
    do
        measure(uses, ++groups, sums);
    while (groups < size && split(uses, groups, sums));

    for (int i = 0; i < size; i++)
        palette[i] = i < groups ? mean_colour(&sums[i]) : PP_PIXEL_CLEAR;
    for (size_t i = 0; i < count; i++)
        indices[i] = uses[pixels[i]].group;
    free(uses);
    return true;
}

// The passes that light pixels: a colour, or a texel modulated by one, dithered and cut to 15 bits.
#include "psx/gpu/banded/easel.h"

void pp_banded_make_levels(pp_level levels[PP_LEVELS]) {
    for (int i = 0; i < PP_LEVELS; i++) {
        int32_t value = pp_clamp(i - PP_LEVEL_ZERO, 0, 255) / 8;
        levels[i] = (pp_level){.red = value, .green = value << 5, .blue = value << 10};
    }
    // Each offset occurs twice in the pattern, and the same one follows it both times.
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 4; x++)
            levels[PP_LEVEL_ZERO + pp_dither[y][x]].to_next =
                (pp_dither[y][(x + 1) % 4] - pp_dither[y][x]) * (int)sizeof(pp_level);
    }
}

static inline const pp_level *next_levels(const pp_level *levels) {
    return (const pp_level *)((const uint8_t *)levels + levels->to_next);
}

static inline uint32_t whole(uint32_t attribute) {
    return pp_bits(attribute, PP_FRACTION, 8);
}

PP_SPECIALISED uint32_t plain(const pp_level *levels, uint32_t red, uint32_t green, uint32_t blue) {
    return levels[whole(red)].red | levels[whole(green)].green | levels[whole(blue)].blue;
}

PP_SPECIALISED uint32_t modulated(const pp_level *levels, uint32_t texel, uint32_t red,
                                  uint32_t green, uint32_t blue) {
    return levels[pp_bits(texel, 0, 5) * whole(red) / 16].red |
           levels[pp_bits(texel, 5, 5) * whole(green) / 16].green |
           levels[pp_bits(texel, 10, 5) * whole(blue) / 16].blue;
}

// Shading is slow enough that the bus is idle. So this is the time to fetch a line of VRAM that the
// next pass would have to queue for.
static inline uint16_t *target_of(const pp_stroke *stroke, bool to_vram) {
    (void)*(volatile const uint16_t *)stroke->pixels;
    return to_vram ? stroke->pixels : stroke->texels + PP_BUFFER_PIXELS;
}

// In the buffer, a textured pixel's colour has no mask bit, and is anything if its texel is clear.
PP_SPECIALISED void shade_stroke(const pp_easel *easel, const pp_stroke *stroke, bool to_vram,
                                 bool textured, bool shaded, bool dithered) {
    uint16_t *out = target_of(stroke, to_vram);
    uint32_t count = stroke->count;
    const uint16_t *texels = stroke->texels;
    const uint32_t mask_bit = textured && to_vram ? pp_held(PP_MASK_BIT) : 0;
    const pp_level *levels =
        easel->levels + (dithered ? pp_dither[stroke->y % 4][stroke->x % 4] : 0);
    uint32_t red = shaded ? pp_plane_at(&easel->red, stroke) : easel->red.start;
    uint32_t green = shaded ? pp_plane_at(&easel->green, stroke) : easel->green.start;
    uint32_t blue = shaded ? pp_plane_at(&easel->blue, stroke) : easel->blue.start;
    do {
        uint32_t texel = textured ? *texels++ : 0;
        if (!textured)
            *out = plain(levels, red, green, blue);
        else if (texel || !to_vram)
            *out = modulated(levels, texel, red, green, blue) | (texel & mask_bit);
        out++;
        levels = dithered ? next_levels(levels) : levels;
        red += shaded ? easel->red.per_x : 0;
        green += shaded ? easel->green.per_x : 0;
        blue += shaded ? easel->blue.per_x : 0;
    } while (--count);
}

PP_SPECIALISED void modulate_as(pp_easel *easel, bool to_vram, bool shaded) {
    if (easel->brush.dithered) {
        PP_EACH_STROKE(stroke, easel) {
            shade_stroke(easel, stroke, to_vram, true, shaded, true);
        }
    } else {
        PP_EACH_STROKE(stroke, easel) {
            shade_stroke(easel, stroke, to_vram, true, shaded, false);
        }
    }
}

// A gradient's change over this many pixels is exact in 8 fraction bits, and the dither repeats.
enum { BLOCK = 16, FEWEST_BLOCKS = 3 };

// Whether an attribute stays far enough from 0 and 255 that dither needs no clamp.
static inline bool stays_inside(uint32_t first, uint32_t per_x, uint32_t count) {
    enum { LOW = PP_LEVEL_ZERO * PP_ONE, RANGE = (256 - 2 * PP_LEVEL_ZERO) * PP_ONE };
    first = pp_bits(first, 0, PP_FRACTION + 8) - LOW;
    return first < RANGE && first + per_x * count < RANGE;
}

// An attribute of two pixels, with 8 fraction bits in each half.
static inline uint32_t pair_of(uint32_t left, uint32_t per_x) {
    return pp_bits(left, 4, 16) | pp_bits(left + per_x, 4, 16) << 16;
}

// One pair of each block. The other arguments are pairs too, with dither added.
PP_APART void shade_column(const pp_easel *easel, pp_pair *out, uint32_t blocks, uint32_t red,
                           uint32_t green, uint32_t blue) {
    const uint32_t more_red = easel->red.per_x * 0x10001, more_green = easel->green.per_x * 0x10001,
                   more_blue = easel->blue.per_x * 0x10001, top_bits = pp_held(0xF800F800);
    do {
        *out = (red & top_bits) >> 11 | (green & top_bits) >> 6 | (blue & top_bits) >> 1;
        out += BLOCK / 2;
        red += more_red;
        green += more_green;
        blue += more_blue;
    } while (--blocks);
}

// Shades a long stroke's whole blocks, two pixels to a word, and returns how many pixels that is.
// It starts at an even x.
static uint32_t shade_blocks(const pp_easel *easel, const pp_stroke *stroke, bool to_vram) {
    const pp_plane *planes[] = {&easel->red, &easel->green, &easel->blue};
    uint32_t blocks = stroke->count / BLOCK, at[3];
    PP_UNROLLED for (int i = 0; i < 3; i++) {
        at[i] = pp_plane_at(planes[i], stroke);
        if (!stays_inside(at[i], planes[i]->per_x, blocks * BLOCK))
            return 0;
    }
    pp_pair *out = (pp_pair *)target_of(stroke, to_vram);
    for (uint32_t x = stroke->x; x < stroke->x + (uint32_t)BLOCK; x += 2) {
        const int8_t *offsets = &pp_dither[stroke->y % 4][x % 4];
        uint32_t dither = easel->brush.dithered ? (offsets[0] + offsets[1] * 0x10000) * 256 : 0;
        shade_column(easel, out++, blocks, pair_of(at[0], planes[0]->per_x) + dither,
                     pair_of(at[1], planes[1]->per_x) + dither,
                     pair_of(at[2], planes[2]->per_x) + dither);
        PP_UNROLLED for (int i = 0; i < 3; i++) at[i] += 2 * planes[i]->per_x;
    }
    return blocks * BLOCK;
}

static inline pp_stroke part_of(const pp_stroke *stroke, uint32_t first, uint32_t count) {
    return (pp_stroke){stroke->pixels + first, stroke->texels + first, stroke->x + first, stroke->y,
                       count};
}

PP_APART void shade_pixels(const pp_easel *easel, const pp_stroke *stroke, bool to_vram) {
    if (stroke->count == 0)
        return;
    if (easel->brush.dithered)
        shade_stroke(easel, stroke, to_vram, false, true, true);
    else
        shade_stroke(easel, stroke, to_vram, false, true, false);
}

PP_APART void shade_long_stroke(const pp_easel *easel, const pp_stroke *stroke, bool to_vram) {
    uint32_t odd = stroke->x % 2;
    pp_stroke head = part_of(stroke, 0, odd), rest = part_of(stroke, odd, stroke->count - odd);
    shade_pixels(easel, &head, to_vram);
    uint32_t done = shade_blocks(easel, &rest, to_vram);
    rest = part_of(&rest, done, rest.count - done);
    shade_pixels(easel, &rest, to_vram);
}

PP_APART void shade_colours(pp_easel *easel, bool to_vram) {
    PP_EACH_STROKE(stroke, easel) {
        if (stroke->count > FEWEST_BLOCKS * BLOCK)
            shade_long_stroke(easel, stroke, to_vram);
        else if (easel->brush.dithered)
            shade_stroke(easel, stroke, to_vram, false, true, true);
        else
            shade_stroke(easel, stroke, to_vram, false, true, false);
    }
}

PP_APART void modulate_flat(pp_easel *easel, bool to_vram) {
    to_vram ? modulate_as(easel, true, false) : modulate_as(easel, false, false);
}

PP_APART void modulate_shaded(pp_easel *easel, bool to_vram) {
    to_vram ? modulate_as(easel, true, true) : modulate_as(easel, false, true);
}

static inline void repeat(uint16_t *out, const uint16_t pattern[4], uint32_t count) {
    const uint16_t four[4] = {pattern[0], pattern[1], pattern[2], pattern[3]};
    for (uint32_t turns = count / 4; turns > 0; turns--, out += 4) {
        PP_UNROLLED for (int i = 0; i < 4; i++) {
            out[i] = four[i];
        }
    }
    PP_UNROLLED for (uint32_t i = 0; i < 3; i++) {
        if (i == count % 4)
            break;
        out[i] = four[i];
    }
}

// Where the colour changes only down the screen, as in a sky, a row repeats every four pixels.
PP_APART void shade_level_rows(pp_easel *easel, bool to_vram) {
    uint16_t pattern[8]; // twice over, so that four pixels can be read from any of the first four
    uint32_t pattern_y = UINT32_MAX;
    PP_EACH_STROKE(stroke, easel) {
        if (stroke->y != pattern_y) {
            pattern_y = stroke->y;
            uint32_t red = easel->red.start + easel->red.per_y * pattern_y;
            uint32_t green = easel->green.start + easel->green.per_y * pattern_y;
            uint32_t blue = easel->blue.start + easel->blue.per_y * pattern_y;
            const pp_level *levels =
                easel->levels + (easel->brush.dithered ? pp_dither[pattern_y % 4][0] : 0);
            PP_UNROLLED for (int x = 0; x < 4; x++) {
                pattern[x] = pattern[x + 4] = plain(levels, red, green, blue);
                levels = easel->brush.dithered ? next_levels(levels) : levels;
            }
        }
        repeat(target_of(stroke, to_vram), pattern + stroke->x % 4, stroke->count);
    }
}

void pp_banded_shade(pp_easel *easel, bool to_vram) {
    const pp_brush *brush = &easel->brush;
    if (brush->source == PP_SOURCE_MODULATED)
        (brush->shaded ? modulate_shaded : modulate_flat)(easel, to_vram);
    else if (easel->red.per_x | easel->green.per_x | easel->blue.per_x)
        shade_colours(easel, to_vram);
    else
        shade_level_rows(easel, to_vram);
}

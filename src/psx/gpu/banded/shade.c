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

PP_SPECIALISED uint32_t lit(pp_source source, const pp_level *levels, uint32_t texel, uint32_t red,
                            uint32_t green, uint32_t blue) {
    if (source == PP_SOURCE_TEXEL)
        return texel;
    if (source == PP_SOURCE_COLOUR)
        return levels[whole(red)].red | levels[whole(green)].green | levels[whole(blue)].blue;
    return (texel & PP_MASK_BIT) | levels[pp_bits(texel, 0, 5) * whole(red) / 16].red |
           levels[pp_bits(texel, 5, 5) * whole(green) / 16].green |
           levels[pp_bits(texel, 10, 5) * whole(blue) / 16].blue;
}

PP_SPECIALISED void shade_as(pp_easel *easel, pp_spans spans, bool to_vram, pp_source source,
                             bool shaded, bool dithered) {
    uint32_t used = 0;
    for (const pp_span *next = spans.first; next < spans.end; next++) {
        pp_span span = *next;
        uint32_t count = pp_span_count(span);
        used = pp_span_place(span, used);
        const uint16_t *texels = source == PP_SOURCE_COLOUR ? NULL : easel->texels + used;
        uint16_t *out =
            to_vram ? pp_span_pixels(easel->canvas->pixels, span) : easel->colours + used;
        used += count;
        const pp_level *levels = easel->levels;
        if (dithered)
            levels += pp_dither[pp_span_y(span) % 4][pp_span_x(span) % 4];
        uint32_t red = shaded ? pp_plane_at(&easel->red, span) : easel->red.start;
        uint32_t green = shaded ? pp_plane_at(&easel->green, span) : easel->green.start;
        uint32_t blue = shaded ? pp_plane_at(&easel->blue, span) : easel->blue.start;
        do {
            uint32_t texel = source == PP_SOURCE_COLOUR ? 1 : *texels++;
            if (texel)
                *out = lit(source, levels, texel, red, green, blue);
            out++;
            levels = dithered ? next_levels(levels) : levels;
            red += shaded ? easel->red.per_x : 0;
            green += shaded ? easel->green.per_x : 0;
            blue += shaded ? easel->blue.per_x : 0;
        } while (--count);
    }
}

PP_APART void copy_texels(pp_easel *easel, pp_spans spans) {
    shade_as(easel, spans, true, PP_SOURCE_TEXEL, false, false);
}

PP_APART void shade_colours(pp_easel *easel, pp_spans spans, bool to_vram) {
    if (easel->brush->dithered)
        shade_as(easel, spans, to_vram, PP_SOURCE_COLOUR, true, true);
    else
        shade_as(easel, spans, to_vram, PP_SOURCE_COLOUR, true, false);
}

PP_APART void modulate_flat(pp_easel *easel, pp_spans spans, bool to_vram) {
    if (easel->brush->dithered)
        shade_as(easel, spans, to_vram, PP_SOURCE_MODULATED, false, true);
    else
        shade_as(easel, spans, to_vram, PP_SOURCE_MODULATED, false, false);
}

PP_APART void modulate_shaded(pp_easel *easel, pp_spans spans, bool to_vram) {
    if (easel->brush->dithered)
        shade_as(easel, spans, to_vram, PP_SOURCE_MODULATED, true, true);
    else
        shade_as(easel, spans, to_vram, PP_SOURCE_MODULATED, true, false);
}

void pp_banded_shade(pp_easel *easel, pp_spans spans, bool to_vram) {
    const pp_brush *brush = easel->brush;
    if (brush->source == PP_SOURCE_TEXEL)
        copy_texels(easel, spans);
    else if (brush->source == PP_SOURCE_COLOUR)
        shade_colours(easel, spans, to_vram);
    else if (brush->shaded)
        modulate_shaded(easel, spans, to_vram);
    else
        modulate_flat(easel, spans, to_vram);
}

// One channel of two texels, times a colour. It is left 7 bits up. Only a bright colour, one past
// 128, can overflow.
PP_SPECIALISED uint32_t tint_channel(uint32_t texels, uint32_t colour, bool bright) {
    uint32_t products = (texels & 0x001F001F) * colour, over = products & 0x10001000;
    return (bright ? products | (over - (over >> 5)) : products) & 0x0F800F80;
}

PP_SPECIALISED void tint_as(pp_easel *easel, uint32_t pairs, bool bright) {
    uint32_t red = whole(easel->red.start), green = whole(easel->green.start);
    uint32_t blue = whole(easel->blue.start);
    const pp_pair *texels = (const pp_pair *)easel->texels;
    pp_pair *out = (pp_pair *)easel->colours;
    do {
        uint32_t two = *texels++;
        *out++ = tint_channel(two, red, bright) >> 7 | tint_channel(two >> 5, green, bright) >> 2 |
                 tint_channel(two >> 10, blue, bright) << 3;
    } while (--pairs);
}

void pp_banded_tint(pp_easel *easel, uint32_t count) {
    if (pp_max(easel->red.start, pp_max(easel->green.start, easel->blue.start)) > 128 * PP_ONE)
        tint_as(easel, (count + 1) / 2, true);
    else
        tint_as(easel, (count + 1) / 2, false);
}

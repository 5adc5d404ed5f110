// Modulation by one colour with no dither, as sprites have it, two texels to a word.
#include "psx/gpu/banded/easel.h"

// One channel of two texels, times a colour, and left 7 bits up. Only a colour past 128 overflows.
PP_SPECIALISED uint32_t channel(uint32_t texels, uint32_t colour, bool bright) {
    uint32_t products = (texels & 0x001F001F) * colour, over = products & 0x10001000;
    return (bright ? products | (over - (over >> 5)) : products) & 0x0F800F80;
}

PP_SPECIALISED void tint_as(pp_pair *out, const pp_pair *texels, uint32_t pairs, uint32_t colour,
                            bool bright) {
    uint32_t red = pp_bits(colour, 0, 8), green = pp_bits(colour, 8, 8), blue = colour >> 16;
    do {
        uint32_t two = *texels++;
        *out++ = channel(two, red, bright) >> 7 | channel(two >> 5, green, bright) >> 2 |
                 channel(two >> 10, blue, bright) << 3 | (two & 0x80008000);
    } while (--pairs);
}

void pp_banded_tint(pp_pair *out, const pp_pair *texels, uint32_t pairs, uint32_t colour) {
    if (pp_max(pp_bits(colour, 0, 8), pp_max(pp_bits(colour, 8, 8), colour >> 16)) > 128)
        tint_as(out, texels, pairs, colour, true);
    else
        tint_as(out, texels, pairs, colour, false);
}

const uint16_t *pp_banded_tinted_palette(pp_easel *easel, const pp_record *record) {
    pp_tinted_palette *tinted = &easel->tinted;
    const uint16_t *from = record->brush.palette;
    uint32_t colour = pp_vertex_colour(record->vertices);
    if (from != tinted->from || colour != tinted->colour) {
        pp_banded_tint((pp_pair *)tinted->entries, (const pp_pair *)from, 16 / 2, colour);
        int32_t lost = 0;
        for (int i = 0; i < 16; i++)
            lost |= tinted->entries[i] ? 0 : from[i];
        tinted->from = from;
        tinted->colour = colour;
        tinted->usable = !lost;
    }
    return tinted->usable ? tinted->entries : NULL;
}

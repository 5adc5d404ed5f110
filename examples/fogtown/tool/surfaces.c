// The materials that walls, floors and things are made of. Each meets itself at its edges.
#include "colours.h"

typedef struct Cell {
    float edge; // how far inside it, as a share of the texture
    float luck;
} Cell;

// `stagger` is how far each row is shifted from the one above, as a share of a cell.
static Cell cell_at(float u, float v, int across, int down, float stagger) {
    float row = floorf(v * (float)down), x = u * (float)across + row * stagger;
    float side = 0.5F - fabsf(fraction(x) - 0.5F),
          top = 0.5F - fabsf(fraction(v * (float)down) - 0.5F);
    return (Cell){fminf(side / (float)across, top / (float)down),
                  chance((uint32_t)x % (uint32_t)across, (uint32_t)row, 5)};
}

static float cracks(float u, float v, uint32_t seed) {
    return ramp(0.006F, 0, fabsf(clouds(u, v, 3, seed) - 0.5F)) *
           ramp(0.45F, 0.6F, noise(u, v, 3, 3, seed + 9));
}

Colour paint_asphalt(float u, float v) {
    return shade(rgb(0x58595B), 0.72F + 0.3F * clouds(u, v, 3, 1) +
                                    0.26F * noise(u, v, 256, 256, 2) - 0.4F * cracks(u, v, 3));
}

Colour paint_paving(float u, float v) {
    Cell slab = cell_at(u, v, 3, 3, 0);
    return shade(rgb(0x8C8A83), (0.7F + 0.14F * slab.luck + 0.25F * clouds(u, v, 6, 4) +
                                 0.1F * noise(u, v, 128, 128, 2) - 0.3F * cracks(u, v, 8)) *
                                    (0.5F + 0.5F * ramp(0.002F, 0.009F, slab.edge)));
}

Colour paint_grass(float u, float v) {
    return shade(mix(rgb(0x4A5238), rgb(0x554836), ramp(0.4F, 0.7F, clouds(u, v, 4, 11))),
                 0.65F + 0.7F * noise(u, v, 128, 128, 12));
}

Colour paint_brick(float u, float v) {
    Cell brick = cell_at(u, v, 12, 32, 0.5F);
    return weather(mix(rgb(0x7A766C), mix(rgb(0x5E3A30), rgb(0x86584A), brick.luck),
                       ramp(0.001F, 0.004F, brick.edge)),
                   u, v, 0.7F);
}

Colour paint_boards(float u, float v) {
    Colour paint =
        mix(rgb(0x7F8C88), rgb(0x5C5348),
            ramp(0.66F, 0.72F, 0.6F * clouds(u, v, 5, 14) + 0.4F * noise(u, v, 12, 96, 15)));
    return weather(shade(paint, 0.55F + 0.45F * ramp(0, 0.3F, fraction(v * 16))), u, v, 0.55F);
}

Colour paint_plaster(float u, float v) {
    Colour wall = shade(weather(rgb(0x9C9582), u, v, 0.6F), 1 - 0.35F * cracks(u, v, 21));
    return mix(wall, paint_brick(u, v), ramp(0.72F, 0.74F, clouds(u, v, 3, 22)));
}

Colour paint_stone(float u, float v) {
    Cell block = cell_at(u, v, 4, 6, 0.5F);
    return weather(shade(rgb(0x7D7E7A), (0.8F + 0.3F * block.luck) *
                                            (0.55F + 0.45F * ramp(0.002F, 0.012F, block.edge))),
                   u, v, 0.8F);
}

Colour paint_rust(float u, float v) {
    return weather(mix(rgb(0x45494A), rgb(0x6B4029), ramp(0.42F, 0.62F, clouds(u, v, 5, 25))), u, v,
                   0.7F);
}

Colour paint_wood(float u, float v) {
    return shade(rgb(0x674630), 0.6F + 0.35F * noise(u, v, 48, 3, 27) + 0.3F * clouds(u, v, 3, 28));
}

Colour paint_glass(float u, float v) {
    return mix(rgb(0x14191C), rgb(0x465257), clouds(u, v, 2, 30) * (1.1F - v));
}

Colour paint_water(float u, float v) {
    return with_alpha(
        mix(rgb(0x1C2A2A), rgb(0x62787A),
            ramp(0.35F, 0.9F, 0.5F * noise(u, v, 6, 20, 31) + 0.5F * clouds(u, v, 6, 32))),
        0.8F);
}

Colour paint_floorboards(float u, float v) {
    Cell board = cell_at(v, u, 1, 10, 0.3F);
    return shade(paint_wood(u, v),
                 (1 + 0.4F * board.luck) * (0.4F + 0.6F * ramp(0.001F, 0.006F, board.edge)));
}

Colour paint_tiles(float u, float v) {
    Cell tile = cell_at(u, v, 6, 6, 0);
    Colour glaze = ((int)(u * 6) + (int)(v * 6)) % 2 ? rgb(0xB5B09C) : rgb(0x39453F);
    return shade(glaze, (0.7F + 0.5F * clouds(u, v, 4, 33)) *
                            (0.5F + 0.5F * ramp(0.001F, 0.005F, tile.edge)));
}

// Paper above a rail, and panels below it.
Colour paint_wallpaper(float u, float v) {
    if (v > 0.68F) {
        float panel = inside(fraction(u * 3), v, 0.12F, 0.73F, 0.88F, 0.93F);
        return shade(paint_wood(u, v), v < 0.7F || v > 0.96F   ? 1.35F
                                       : fabsf(panel) < 0.008F ? 0.55F
                                                               : 1);
    }
    float motif = fabsf(fraction(u * 8) - 0.5F) + fabsf(fraction(v * 9) - 0.5F);
    return weather(
        mix(rgb(0x8D8A68), rgb(0x6E7452), fabsf(motif - 0.22F) < 0.06F || fraction(u * 8) < 0.08F),
        u, v, 0.7F);
}

Colour paint_diner_wall(float u, float v) {
    Colour tile = shade(v < 0.6F ? rgb(0x8A3A30) : rgb(0xB0B2A4),
                        0.6F + 0.4F * ramp(0.001F, 0.004F, cell_at(u, v, 10, 20, 0.5F).edge));
    return weather(v < 0.55F ? rgb(0x8FA094) : tile, u, v, 0.5F);
}

Colour paint_carpet(float u, float v) {
    float border = 0.5F - fabsf(u - 0.5F),
          motif = fabsf(fraction(u * 4) - 0.5F) + fabsf(fraction(v * 4) - 0.5F);
    bool gold = fabsf(border - 0.07F) < 0.015F || (border > 0.12F && fabsf(motif - 0.3F) < 0.04F);
    return weather(gold ? rgb(0x94784A) : rgb(0x622626), u, v, 0.7F);
}

Colour paint_cloth(float u, float v) {
    return shade(rgb(0xA29C8C), 0.6F + 0.3F * noise(u, v, 9, 2, 40) + 0.3F * clouds(u, v, 3, 41));
}

Colour paint_bark(float u, float v) {
    return shade(rgb(0x4A433A), 0.5F + 0.7F * noise(u, v, 24, 5, 42) + 0.2F * clouds(u, v, 8, 43));
}

Colour paint_shutter(float u, float v) {
    if (inside(u, v, 0.08F, 0.16F, 0.92F, 2) < 0)
        return paint_stone(u, v);
    return shade(
        mix(rgb(0x7A8184), paint_rust(u, v), ramp(0.3F, 1.2F, v + clouds(u, v, 6, 44) - 0.5F)),
        0.65F + 0.4F * fraction(v * 32));
}

Colour paint_awning(float u, float v) {
    return weather(fraction(u * 8) < 0.5F ? rgb(0x3C5448) : rgb(0x9A9684), u, v, 0.8F);
}

Colour paint_car(float u, float v) {
    return mix(weather(rgb(0x4F6270), u, v, 0.4F), paint_rust(u, v),
               ramp(0.85F, 1.05F, clouds(u, v, 5, 46) + 0.45F * v));
}

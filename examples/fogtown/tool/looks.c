// The textures that are pictures of something, and the list of them all.
#include <string.h>

#include "colours.h"

static Colour with_window(Colour wall, float u, float v) {
    float depth = inside(u, v, 0.33F, 0.2F, 0.67F, 0.72F);
    if (depth < 0) // damp runs down from the sill
        return shade(wall, 1 - 0.5F * ramp(0.22F, 0.15F, fabsf(u - 0.5F)) * ramp(1, 0.72F, v) *
                                   (v > 0.72F) * noise(u, v, 40, 2, 50));
    if (depth < 0.02F || fabsf(u - 0.5F) < 0.006F || fabsf(v - 0.46F) < 0.009F)
        return weather(shade(rgb(0xA09C90), depth < 0.005F ? 0.4F : 1), u, v, 0.7F);
    return mix(paint_glass(u, v), shade(paint_cloth(u * 3, v), 0.5F),
               fabsf(u - 0.5F) > 0.03F + 0.16F * v && v < 0.66F);
}

static Colour brick_window(float u, float v) {
    return with_window(paint_brick(u, v), u, v);
}

static Colour boards_window(float u, float v) {
    return with_window(paint_boards(u, v), u, v);
}

static Colour plaster_window(float u, float v) {
    return with_window(paint_plaster(u, v), u, v);
}

static Colour shop(float u, float v) {
    float depth = inside(u, v, 0.08F, 0.2F, 0.92F, 0.78F);
    if (is_ink("CLOSED", (u - 0.58F) / 0.2F, (v - 0.5F) / 0.05F))
        return rgb(0x702018);
    if (inside(u, v, 0.56F, 0.48F, 0.8F, 0.57F) > 0)
        return weather(rgb(0xA8A490), u, v, 0.5F);
    if (depth > 0.012F && fabsf(u - 0.5F) > 0.008F && fabsf(v - 0.32F) > 0.006F)
        return shade(paint_glass(u, v), 1 + 0.5F * ramp(0.75F, 1, noise(u + v / 2, 0, 9, 1, 51)));
    return weather(
        shade(rgb(0x37463F),
              fabsf(inside(fraction(u * 3), v, 0.1F, 0.83F, 0.9F, 0.95F)) < 0.008F || depth > 0
                  ? 1.5F
                  : 1),
        u, v, 0.8F);
}

static Colour door(float u, float v) {
    float panel = fmaxf(inside(fraction(u * 2) / 2, v * 2, 0.1F, 0.2F, 0.4F, 0.95F),
                        inside(fraction(u * 2) / 2, v * 2, 0.1F, 1.15F, 0.4F, 1.8F));
    if (hypotf(u - 0.87F, (v - 0.53F) * 2) < 0.035F)
        return rgb(0xB89C58);
    float frame = inside(u, v * 2, 0.05F, 0.06F, 0.95F, 3);
    return shade(paint_wood(u, v), fabsf(frame) < 0.008F   ? 0.3F
                                   : frame < 0             ? 1.4F
                                   : fabsf(panel) < 0.014F ? 0.55F
                                                           : 1.1F);
}

static Colour sign(const char *text, uint32_t ground, float u, float v) {
    bool ink = is_ink(text, (u - 0.08F) / 0.84F, (v - 0.26F) / 0.52F) ||
               fabsf(inside(u * 4, v, 0.08F, 0.08F, 3.92F, 0.92F)) < 0.02F;
    return weather(ink ? rgb(0xCFC6A4) : rgb(ground), u, v, 0.7F);
}

static Colour lodge_sign(float u, float v) {
    return sign("HERON LODGE", 0x27382F, u, v);
}

static Colour diner_sign(float u, float v) {
    return sign("LAST STOP DINER", 0x6A2820, u, v);
}

static Colour chapel_sign(float u, float v) {
    return sign("BELL CHAPEL", 0x2C2C34, u, v);
}

// Whether a place is on a bough, or on any that grows from it.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_on_bough(float u, float v, float angle, float length, uint32_t number) {
    float along = u * sinf(angle) - v * cosf(angle), across = u * cosf(angle) + v * sinf(angle);
    if (length < 0.03F || hypotf(u, v) > 3.6F * length)
        return false;
    if (along >= 0 && along <= length && fabsf(across) < 0.002F + length * length * 0.2F)
        return true;
    for (uint32_t side = 0; side < 2; side++) {
        float turn = (side ? 1.0F : -1.0F) * (0.15F + 0.6F * chance(number, side, 1));
        if (is_on_bough(u - length * sinf(angle), v + length * cosf(angle), angle + turn,
                        length * (0.66F + 0.14F * chance(number, side, 2)), 2 * number + side))
            return true;
    }
    return false;
}

static Colour branches(float u, float v) {
    return with_alpha(rgb(0x37322C), is_on_bough(u - 0.5F, v - 1, 0, 0.27F, 1));
}

static Colour railings(float u, float v) {
    float bar = fabsf(fraction(u * 12) - 0.5F);
    return with_alpha(shade(paint_rust(u, v), 0.6F), bar < (v < 0.1F ? 2.2F * v : 0.1F) ||
                                                         fabsf(v - 0.2F) < 0.014F ||
                                                         fabsf(v - 0.88F) < 0.014F);
}

static Colour mesh(float u, float v) {
    return with_alpha(paint_rust(u, v), fraction((u + v) * 16) < 0.16F ||
                                            fraction((u - v) * 16) < 0.16F || u < 0.025F ||
                                            v < 0.025F);
}

static Colour road_line(float u, float v) {
    return with_alpha(rgb(0xB0A060), ramp(0.25F, 0.6F, clouds(u, v, 8, 55)) * 0.85F);
}

static Colour stain(float u, float v) {
    return with_alpha(
        rgb(0x17130F),
        0.7F * ramp(0.42F, 0.2F, hypotf(u - 0.5F, v - 0.5F) + 0.5F * (clouds(u, v, 4, 56) - 0.4F)));
}

static Colour glow(float u, float v) {
    return mix(rgb(0xFFF0C8), rgb(0xC89858), ramp(0.1F, 0.6F, hypotf(u - 0.5F, v - 0.5F)));
}

Colour paint_town_at_dusk(float u, float v, float seconds) {
    Colour colour = mix(rgb(0x4C555C), rgb(0xA4A49A),
                        ramp(0, 0.8F, v) * (0.7F + 0.4F * clouds(u + seconds / 40, v, 3, 60)));
    for (uint32_t row = 1; row <= 3; row++) { // of roofs, each nearer and darker
        float x = (u + seconds * (float)row / 90) * (float)(14 - 3 * row),
              height = chance((uint32_t)x, row, 61);
        float roof = 0.42F + 0.12F * (float)row - 0.14F * height +
                     (height > 0.9F ? 0.7F : 0.12F) * (fabsf(fraction(x) - 0.5F) - 0.5F);
        colour = mix(colour, rgb(0x15181B), v > roof ? 0.22F * (float)row : 0);
        colour = mix(colour, rgb(0x8C908E),
                     0.4F * ramp(0.4F, 1, v) * clouds(u - seconds / 15, v, 3, row));
    }
    return colour;
}

static Colour painting(float u, float v) {
    float depth = inside(u, v, 0, 0, 1, 1);
    return depth < 0.07F ? weather(shade(rgb(0x8C7038), 0.6F + 8 * depth), u, v, 0.8F)
                         : paint_town_at_dusk(u, v, 0);
}

static Colour leaded_glass(float u, float v) {
    static const uint32_t panes[] = {0x5878A8, 0x88A0B0, 0xA85040, 0xC8B070, 0x608868, 0x7890B8};
    float x = u * 5 + v * 10, y = u * 5 - v * 10 + 20,
          arch = 0.46F * sqrtf(ramp(0, 0.3F, v)) - fabsf(u - 0.5F);
    bool lead = fraction(x) < 0.12F || fraction(y) < 0.12F || arch < 0.04F || v > 0.98F;
    return with_alpha(lead ? rgb(0x101010)
                           : rgb(panes[(int)(chance((uint32_t)x, (uint32_t)y, 62) * 6)]),
                      arch > 0);
}

// A figure's `u` goes round it from the back, so that its front is in the middle.
static Colour coat(float u, float v) {
    float off = fabsf(u - 0.5F);
    if (off < 0.05F * (1 - v * 4))
        return rgb(0x8C8C84);
    bool seam = off < 0.006F || fabsf(inside(off, v, 0.08F, 0.68F, 0.17F, 0.8F)) < 0.006F ||
                fabsf(v - 0.58F) < 0.02F;
    return shade(rgb(0xA07C34), (seam ? 0.5F : 1) * (0.62F + 0.3F * noise(u, v, 14, 3, 63) +
                                                     0.25F * clouds(u, v, 6, 64)));
}

static Colour raincoat(float u, float v) {
    Colour it = coat(u, v);
    return (Colour){1.05F * it.r, 0.36F * it.g, it.b, 1};
}

static Colour brass(float u, float v) {
    return weather(rgb(0xC8A048), u, v, 0.6F);
}

static Colour steel(float u, float v) {
    return weather(rgb(0xB0B4B8), u, v, 0.5F);
}

static Colour hide_of_stray(float u, float v) {
    return weather(shade(rgb(0x8C5A50), 0.5F + 0.6F * fraction(v * 14)), u, v, 0.9F);
}

static Colour trousers(float u, float v) {
    return shade(rgb(0x3A4450), 0.65F + 0.4F * noise(u, v, 6, 12, 65) + 0.2F * clouds(u, v, 8, 66));
}

static Colour leather(float u, float v) {
    return weather(rgb(0x30261E), u, v, 0.6F);
}

static Colour skin(float u, float v) {
    return weather(rgb(0xC09A80), u, v, 0.12F);
}

static Colour hair(float u, float v) {
    return with_alpha(shade(rgb(0x35261C), 0.6F + 0.8F * noise(u, v, 48, 2, 67)),
                      ramp(0.04F, 0,
                           v - (0.36F + 0.55F * ramp(0.1F, 0.24F, fabsf(u - 0.5F))) -
                               0.1F * noise(u, 0, 32, 1, 68)));
}

static Colour face(float u, float v) {
    float off = fabsf(u - 0.5F);
    Colour colour =
        shade(skin(u, v), 1 - 0.3F * ramp(0.05F, 0, hypotf(off - 0.055F, (v - 0.44F) / 2)));
    colour = mix(colour, rgb(0x2A2420),
                 hypotf(off - 0.055F, (v - 0.45F) / 1.5F) < 0.013F ||
                     inside(off, v, 0.03F, 0.37F, 0.09F, 0.39F) > 0);
    return mix(colour, rgb(0x8A5A50),
               inside(off, v, -1, 0.71F, 0.035F, 0.73F) > 0 ||
                   inside(off, v, -1, 0.6F, 0.016F, 0.615F) > 0);
}

static Colour shroud(float u, float v) {
    Colour bands = shade(rgb(0xA8A090), 0.55F + 0.5F * fraction(v * 9 + u * 2));
    return weather(mix(bands, rgb(0x4A241C), ramp(0.5F, 0.7F, clouds(u, v, 3, 69))), u, v, 0.6F);
}

static Colour label(float u, float v) {
    return v > 0.5F && v < 0.85F
               ? (is_ink("TONIC", (u - 0.3F) / 0.4F, (v - 0.58F) / 0.2F) ? rgb(0x802018)
                                                                         : rgb(0xD0C8A8))
               : rgb(0x7A4A1C);
}

static Colour fog(float u, float v) {
    return with_alpha(rgb(0xFFFFFF), ramp(0.15F, 0.8F, clouds(u, v, 4, 73)));
}

static Colour title(float u, float v) {
    return mix(paint_town_at_dusk(u, v, 0), rgb(0xE0DCCC),
               is_ink("F O G T O W N", (u - 0.18F) / 0.64F, (v - 0.18F) / 0.1F));
}

// North is at the top. Places are in metres.
static Colour town_map(float u, float v) {
    static const struct {
        const char *name;
        float x, z;
    } marks[] = {{"LODGE", 71.25F, 66}, {"DINER", 128.75F, 26}, {"CHAPEL", 31.25F, 146}};
    float x = 160 * u, z = 160 * (1 - v),
          aside = 40 * fminf(fabsf(fraction(u * 4) - 0.5F), fabsf(fraction(v * 4) - 0.5F));
    for (int i = 0; i < COUNT(marks); i++) {
        float width = 4.4F * (float)strlen(marks[i].name), across = x - marks[i].x;
        if (hypotf(across, z - marks[i].z - 1) < 2.2F ||
            is_ink(marks[i].name, (across + (marks[i].x < 100 ? 4 : width - 4)) / width,
                   (marks[i].z + 11 - z) / 5.6F))
            return rgb(0x981810);
    }
    return weather(rgb(aside < 5.6F ? 0xE0D8BC : aside < 6.4F ? 0x504830 : 0xBCB48C), u, v, 0.2F);
}

const Look looks[TEXTURE_END] = {
    [ASPHALT] = {paint_asphalt, 512, 512, DXT1},
    [PAVING] = {paint_paving, 256, 256, DXT1},
    [GRASS] = {paint_grass, 256, 256, DXT1},
    [BRICK] = {paint_brick, 256, 256, DXT1},
    [BRICK_WINDOW] = {brick_window, 256, 256, DXT1},
    [BOARDS] = {paint_boards, 256, 256, DXT1},
    [BOARDS_WINDOW] = {boards_window, 256, 256, DXT1},
    [PLASTER] = {paint_plaster, 256, 256, DXT1},
    [PLASTER_WINDOW] = {plaster_window, 256, 256, DXT1},
    [SHOP] = {shop, 256, 256, DXT1},
    [SHUTTER] = {paint_shutter, 256, 256, DXT1},
    [AWNING] = {paint_awning, 128, 64, DXT1},
    [BARK] = {paint_bark, 64, 128, DXT1},
    [BRANCHES] = {branches, 256, 256, DXT3},
    [RAILINGS] = {railings, 256, 128, DXT3},
    [MESH] = {mesh, 256, 256, DXT3},
    [ROAD_LINE] = {road_line, 32, 128, DXT5},
    [LODGE_SIGN] = {lodge_sign, 256, 64, DXT1},
    [DINER_SIGN] = {diner_sign, 256, 64, DXT1},
    [CHAPEL_SIGN] = {chapel_sign, 256, 64, DXT1},
    [CAR_PAINT] = {paint_car, 128, 128, DXT1},
    [STONE] = {paint_stone, 256, 256, DXT1},
    [DOOR] = {door, 128, 256, DXT1},
    [RUST] = {paint_rust, 128, 128, DXT1},
    [WOOD] = {paint_wood, 128, 128, DXT1},
    [GLASS] = {paint_glass, 64, 64, DXT1},
    [STAIN] = {stain, 128, 128, DXT5},
    [WATER] = {paint_water, 128, 128, DXT4},
    [GLOW] = {glow, 32, 32, DXT1},
    [FLOORBOARDS] = {paint_floorboards, 256, 256, DXT1},
    [WALLPAPER] = {paint_wallpaper, 256, 256, DXT1},
    [TILES] = {paint_tiles, 256, 256, DXT1},
    [DINER_WALL] = {paint_diner_wall, 256, 256, DXT1},
    [CARPET] = {paint_carpet, 128, 128, DXT1},
    [CLOTH] = {paint_cloth, 128, 128, DXT1},
    [PAINTING] = {painting, 128, 128, DXT1},
    [LEADED_GLASS] = {leaded_glass, 128, 256, DXT3},
    [COAT] = {coat, 256, 128, DXT1},
    [TROUSERS] = {trousers, 64, 128, DXT1},
    [LEATHER] = {leather, 32, 32, DXT1},
    [SKIN] = {skin, 32, 32, DXT1},
    [FACE] = {face, 256, 128, DXT1},
    [HAIR] = {hair, 128, 64, DXT5},
    [SHROUD] = {shroud, 128, 128, DXT1},
    [LABEL] = {label, 128, 64, DXT1},
    [RAINCOAT] = {raincoat, 256, 128, DXT1},
    [HIDE_OF_STRAY] = {hide_of_stray, 128, 128, DXT1},
    [BRASS] = {brass, 32, 32, DXT1},
    [STEEL] = {steel, 32, 32, DXT1},
    [FOG] = {fog, 128, 128, PALETTED},
    [TITLE] = {title, 512, 256, DXT3},
    [TOWN_MAP] = {town_map, 256, 256, BGRA},
};

// Every texture is a function of its place. `u` runs to the right and `v` downwards, from 0 to 1.
#ifndef FOGTOWN_PAINT_H
#define FOGTOWN_PAINT_H

#include "bytes.h"

typedef struct Colour {
    float r, g, b, a;
} Colour;

typedef Colour Painter(float u, float v);

// These are the textures' ids.
typedef enum Texture {
    // Outdoors.
    ASPHALT = 1,
    PAVING,
    GRASS,
    BRICK,
    BRICK_WINDOW,
    BOARDS,
    BOARDS_WINDOW,
    PLASTER,
    PLASTER_WINDOW,
    SHOP,
    SHUTTER,
    AWNING,
    BARK,
    BRANCHES,
    RAILINGS,
    MESH,
    ROAD_LINE,
    LODGE_SIGN,
    DINER_SIGN,
    CHAPEL_SIGN,
    CAR_PAINT,
    // Both.
    STONE,
    DOOR,
    RUST,
    WOOD,
    GLASS,
    STAIN,
    WATER,
    GLOW,
    // Indoors.
    FLOORBOARDS,
    WALLPAPER,
    TILES,
    DINER_WALL,
    CARPET,
    CLOTH,
    PAINTING,
    LEADED_GLASS,
    // Figures, and pictures.
    COAT,
    TROUSERS,
    LEATHER,
    SKIN,
    FACE,
    HAIR,
    SHROUD,
    RAINCOAT,
    HIDE_OF_STRAY,
    LABEL,
    BRASS,
    STEEL,
    FOG,
    TITLE,
    TOWN_MAP,
    TEXTURE_END
} Texture;

enum { DXT1 = 0x100, DXT3 = 0x102, DXT4, DXT5, PALETTED = 8, BGRA = 0x20 };

typedef struct Look {
    Painter *paint;
    int width, height, format;
} Look;

// looks.c
extern const Look looks[TEXTURE_END];
Colour paint_town_at_dusk(float u, float v, float seconds);

// Noise from 0 to 1 that meets itself at the edges. `cells` is how many of its largest features
// fit.
float noise(float u, float v, int cells_across, int cells_down, uint32_t seed);
// The same with finer and finer detail.
float clouds(float u, float v, int cells, uint32_t seed);
// Whether a place is on the text, which fills the square from 0 to 1.
bool is_ink(const char *text, float u, float v);

void put_pixels(Bytes *to, Look look);
// One texture of a chunk, which takes over its pixels.
void put_texture(Bytes *to, uint32_t id, Look look, Bytes *pixels);
// A chunk's body, of those textures for which `wanted` is true. Returns how many.
int put_textures(Bytes *to, const bool wanted[TEXTURE_END]);
void begin_textures(Bytes *to);

#endif

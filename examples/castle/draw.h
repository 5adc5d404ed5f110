// Sprites, tile layers, text and shaded shapes, in the screen's pixels. castle-tool writes the
// tables of Sprite and Layer, in headers such as common_art.h.
#ifndef CASTLE_DRAW_H
#define CASTLE_DRAW_H

#include "video.h"

enum { TILE_SIZE = 16, NO_TILE = 255, FADE_FULL = 16 };

typedef struct Sprite {
    u_char u, v, width, height;
    short x, y;  // its corner, from the point at which it is drawn
    u_char page; // of VRAM's 32
    u_short clut;
} Sprite;

// A backdrop of 16 x 16 tiles, all from one page. It repeats sideways.
typedef struct Layer {
    const u_char *tiles;
    u_char columns, rows, page;
    u_short clut;
} Layer;

// The GPU's four ways to blend, by their numbers, and none.
typedef enum Blend { BLEND_HALF, BLEND_ADD, BLEND_SUBTRACT, BLEND_QUARTER, BLEND_NONE } Blend;

typedef struct Colour {
    u_char r, g, b;
} Colour;

// A texture's colours are multiplied by tint / 128.
typedef struct Paint {
    Colour tint;
    Blend blend;
} Paint;

#define PLAIN ((Paint){{128, 128, 128}, BLEND_NONE})
#define TINT(r, g, b) ((Paint){{r, g, b}, BLEND_NONE})
#define GLOW(r, g, b) ((Paint){{r, g, b}, BLEND_ADD})
#define GOLD TINT(136, 112, 56)
#define DIM TINT(72, 72, 88)

typedef struct Vertex {
    int x, y;
    Colour colour;
} Vertex;

void draw_sprite(Depth depth, const Sprite *sprite, int x, int y, Paint paint);
// `scale` is its width in 4096ths, and mirrors it when negative.
void draw_scaled(Depth depth, const Sprite *sprite, int x, int y, int scale, Paint paint);
// `facing` is 1 for a sprite as it was drawn, and -1 for its mirror image.
void draw_facing(Depth depth, const Sprite *sprite, int x, int y, int facing, Paint paint);
// `angle` is in 4096ths of a turn.
void draw_turned(Depth depth, const Sprite *sprite, int x, int y, int angle, Paint paint);
// Shows the layer from its column `scroll`, with its top at `y`.
void draw_layer(Depth depth, const Layer *layer, int scroll, int y, Paint paint);

// The corners go top left, top right, bottom left, bottom right.
void draw_quad(Depth depth, const Vertex corners[4], Blend blend);
void draw_gradient(Depth depth, RECT area, Colour top, Colour bottom, Blend blend);
void draw_box(Depth depth, RECT area, Colour colour, Blend blend);
// Darkens the whole screen: 0 leaves it, FADE_FULL is black.
void draw_fade(int amount);

int text_width(const char *text);
void draw_text(const char *text, int x, int y, Paint paint);
void draw_centred(const char *text, int x, int y, Paint paint);

#endif

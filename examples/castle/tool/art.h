// What an .art file holds once it is read: palettes of 16 colours, and pictures drawn with them.
// art/README.md describes the language.
#ifndef CASTLE_TOOL_ART_H
#define CASTLE_TOOL_ART_H

#include <stdint.h>

#include "text.h"

enum { COLOURS = 16, MAX_PALETTES = 16, MAX_PICTURES = 512, MAX_POINTS = 40 };

// Colour 0 is clear. The others lie in ramps from dark to light, and shading stays in its ramp.
typedef struct Palette {
    char name[NAME_SIZE];
    int count;
    char letters[COLOURS + 1];
    uint16_t colours[COLOURS];
    int darkest[COLOURS], lightest[COLOURS];
    int cycle_first, cycle_count, cycle_frames;
} Palette;

typedef enum Kind { PART, SPRITE, LAYER } Kind;

typedef struct Picture {
    char name[NAME_SIZE];
    Kind kind;
    const Palette *palette;
    int width, height;
    int origin_x, origin_y;
    int cell_width, cell_height; // a sprite larger than its cell is cut into frames
    uint8_t *pixels;
} Picture;

typedef struct Art {
    int first_page, clut_column; // where it goes in VRAM
    Palette palettes[MAX_PALETTES];
    Picture pictures[MAX_PICTURES];
    int palette_count, picture_count;
} Art;

// What a shape is filled with: the colours `from` to `to`, spread by `texture`, or a pattern.
typedef struct Ink {
    int from, to;
    bool relative; // the two are steps along the ramp of what is there already
    char texture;
    const Picture *pattern;
} Ink;

typedef struct Point {
    double x, y;
} Point;

typedef struct Brush {
    Picture *picture;
    Ink ink;
    Point grain;   // the size of a brick, a cell or a patch of noise
    unsigned over; // a bit for each colour that may be painted over
    unsigned seed;
} Brush;

// ink.c
double chance(unsigned seed, int x, int y); // 0 to 1, the same for the same arguments
double noise(const Brush *brush, double x, double y);
uint8_t *pixel_at(const Picture *picture, int x, int y); // NULL outside; a layer wraps sideways
int shade(const Palette *palette, int colour, int steps);
void set_pixel(const Brush *brush, int x, int y, int colour);
// Inks one pixel, which lies at `within` (0 to 1 each way) in its shape.
void ink_pixel(const Brush *brush, int x, int y, Point within);

// shapes.c
typedef struct Shape {
    const char *name;
    int least, most; // how many numbers it takes
    bool all_points; // after `first_point` come only points; otherwise just one
    int first_point;
    void (*draw)(const Brush *brush, const double *numbers, int count);
} Shape;
const Shape *find_shape(const char *name);

// art.c and tim.c
void read_art(Art *art, const char *path);
void write_art(const Art *art, const char *folder, const char *name);

#endif

#include "bell.h"

#include "draw.h"

enum { SIDES = 14, MODEL_HEIGHT = 256, FOCUS = 400 };

// The bell is a profile, turned on a lathe. Each ring has the slope of its normal (0 is level,
// 1024 straight up) and how well it is polished.
typedef struct Ring {
    short radius, y, slope;
    u_char shine;
} Ring;

static const Ring profile[] = {
    {0, 0, 1024, 120},     {16, 2, 400, 140},     {14, 30, 0, 60},      {46, 36, 760, 150},
    {64, 58, 260, 150},    {67, 72, 80, 70},      {70, 84, 80, 150},    {76, 140, 140, 140},
    {92, 190, 300, 140},   {101, 206, 380, 64},   {110, 216, 460, 160}, {128, 240, 300, 170},
    {128, 254, -400, 120}, {108, 252, -1024, 40}, {0, 150, -1024, 0},
};
static const Ring clapper[] = {
    {4, 190, 0, 10}, {5, 252, 0, 50}, {18, 264, 400, 110}, {18, 280, -400, 90}, {0, 290, -1024, 40},
};

typedef struct Corner {
    long xy; // as the GTE gives it: y in the upper half, x in the lower
    long z;
    Colour colour;
} Corner;

static void place_model(int swing, int distance) {
    // Three lights, a row each: a warm one from the left, the moon, and a glow from below.
    static MATRIX directions = {{{-2300, -1500, -3000}, {3600, -1900, 200}, {600, 3600, -1800}},
                                {0}};
    // Their colours, a column each.
    static MATRIX colours = {{{6400, 1800, 1500}, {5600, 4200, 800}, {4400, 15000, 400}}, {0}};
    MATRIX rotation, turn = {{{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}, {0}}, lights;
    RotMatrix(&(SVECTOR){-170, 300, (short)swing, 0}, &rotation);
    RotMatrixY((int)(frame_count * 5 % ONE), &turn);
    MulMatrix(&rotation, &turn);
    TransMatrix(&rotation, &(VECTOR){0, 0, distance, 0});
    // Turning the lights with the model saves turning each normal.
    MulMatrix0(&directions, &rotation, &lights);
    SetLightMatrix(&lights);
    SetColorMatrix(&colours);
    SetBackColor(72, 52, 64);
    SetRotMatrix(&rotation);
    SetTransMatrix(&rotation);
}

static Corner project(const Ring *ring, int side) {
    int sine = rsin(side * ONE / SIDES), cosine = rcos(side * ONE / SIDES), out = rcos(ring->slope);
    SVECTOR point = {(short)(ring->radius * cosine / ONE), ring->y,
                     (short)(ring->radius * sine / ONE), 0};
    SVECTOR normal = {(short)(out * cosine / ONE), (short)-rsin(ring->slope),
                      (short)(out * sine / ONE), 0};
    int shine = side % 2 ? ring->shine : ring->shine * 7 / 8; // flutes, to show that it turns
    CVECTOR bronze = {(u_char)shine, (u_char)(shine * 3 / 4), (u_char)(shine * 3 / 8), 0}, lit;
    Corner corner = {0};
    long fog, flags;
    corner.z = RotTransPers(&point, &corner.xy, &fog, &flags);
    NormalColorCol(&normal, &bronze, &lit);
    corner.colour = (Colour){lit.r, lit.g, lit.b};
    return corner;
}

static void draw_face(const Corner *above, const Corner *below, int distance) {
    const Corner *corners[] = {above, above + 1, below, below + 1};
    // Either half may be a sliver at a pole, so both say which way the face looks.
    if (NormalClip(above[0].xy, above[1].xy, below[0].xy) +
            NormalClip(above[1].xy, below[1].xy, below[0].xy) <=
        0)
        return;
    Vertex vertices[4];
    int z = 0; // RotTransPers gives a quarter of each corner's distance
    for (int i = 0; i < 4; i++) {
        long xy = corners[i]->xy;
        vertices[i] = (Vertex){(short)xy, (short)(xy >> 16), corners[i]->colour};
        z += (int)corners[i]->z;
    }
    int slot = (z - distance + MODEL_HEIGHT) * (DEPTH_PROPS - DEPTH_MODEL) / (2 * MODEL_HEIGHT);
    if (slot >= 0 && DEPTH_MODEL + slot < DEPTH_PROPS)
        draw_quad(DEPTH_MODEL + slot, vertices, BLEND_NONE);
}

static void draw_lathe(const Ring *rings, int count, int distance) {
    Corner rows[2][SIDES + 1];
    for (int ring = 0; ring < count; ring++) {
        Corner *below = rows[ring % 2], *above = rows[(ring + 1) % 2];
        for (int side = 0; side < SIDES; side++)
            below[side] = project(&rings[ring], side);
        below[SIDES] = below[0];
        for (int side = 0; side < SIDES && ring > 0; side++)
            draw_face(&above[side], &below[side], distance);
    }
}

void draw_bell(int x, int y, int height, int swing) {
    int distance = FOCUS * MODEL_HEIGHT / height;
    SetGeomOffset(x, y);
    SetGeomScreen(FOCUS);
    place_model(swing, distance);
    draw_lathe(profile, COUNT(profile), distance);
    place_model(swing * 3 / 2, distance);
    draw_lathe(clapper, COUNT(clapper), distance);
}

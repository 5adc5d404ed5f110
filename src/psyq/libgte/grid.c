// Dividing a polygon that is on the screen already, into a grid of points.
#include "psyq/libgte/polygon.h"

#include <string.h>

enum { SIDE = 8, ROW = SIDE + 1, MAX_HALVINGS = 3 };

static void set_means(short *to, const short *a, const short *b, int count) {
    for (int i = 0; i < count; i++)
        to[i] = (a[i] + b[i]) >> 1;
}

// Sets the point halfway between the one `away` places before it and the one as far after.
static void set_between(shape kind, const SPOL *grid, SPOL *point, int away) {
    const SPOL *a = point - away, *b = point + away;
    set_means(point->xy, a->xy, b->xy, 3);
    if (kind & TEXTURED)
        set_means(point->uv, a->uv, b->uv, 2);
    if (kind & SHADED)
        set_means(point->rgb, a->rgb, b->rgb, 3);
    else if (!(kind & TEXTURED))
        memcpy(point->rgb, grid->rgb, sizeof point->rgb);
}

// A triangle fills the half of the grid above its rising diagonal.
static void fill(shape kind, SPOL *grid, int halvings) {
    for (int level = 1; level <= pp_min(halvings, MAX_HALVINGS); level++) {
        const int step = SIDE >> level, slope = kind & QUAD ? 0 : 1;
        for (int y = 0; y <= SIDE; y += 2 * step)
            for (int x = step; x <= SIDE - slope * y; x += 2 * step)
                set_between(kind, grid, &grid[y * ROW + x], step);
        for (int y = step; y <= SIDE; y += 2 * step)
            for (int x = 0; x <= SIDE - slope * y; x += step)
                set_between(kind, grid, &grid[y * ROW + x], ROW * step - slope * (x & step));
    }
}

static void set_corner(shape kind, SPOL *grid, int i, const short xy[2], short z, const short uv[2],
                       const short rgb[3]) {
    SPOL *point = &grid[i / 2 * SIDE * ROW + i % 2 * SIDE];
    point->xy[0] = xy[0], point->xy[1] = xy[1], point->xy[2] = z;
    if (kind & TEXTURED)
        memcpy(point->uv, uv, sizeof point->uv);
    if (kind & SHADED || (i == 0 && !(kind & TEXTURED)))
        memcpy(point->rgb, rgb, sizeof point->rgb);
}

// The codes count the shapes from 1.
static shape shape_of(int code) {
    return (unsigned)(code - 1) % QUAD;
}

void SubPol3(POL3 *p, SPOL *grid, int halvings) {
    const shape kind = shape_of(p->code);
    for (int i = 0; i < 3; i++)
        set_corner(kind, grid, i, p->sxy[i], p->sz[i][0], p->uv[i], p->rgb[i]);
    fill(kind, grid, halvings);
}

void SubPol4(POL4 *p, SPOL *grid, int halvings) {
    const shape kind = shape_of(p->code) | QUAD;
    for (int i = 0; i < 4; i++)
        set_corner(kind, grid, i, p->sxy[i], p->sz[i][0], p->uv[i], p->rgb[i]);
    fill(kind, grid, halvings);
}

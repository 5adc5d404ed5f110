// The camera.
#include <stdlib.h>

#include "psyq/libgs/libgs_internal.h"

enum { FRACTION_BITS = 12 };

MATRIX GsIDMATRIX = {.m = {{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}};
MATRIX GsIDMATRIX2, GsWSMATRIX, GsWSMATRIX_ORG, GsLSMATRIX;

void pp_gs_reset_matrices(void) {
    GsIDMATRIX = GsIDMATRIX2 = (MATRIX){.m = {{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}};
    if (HWD0 > 0) // the screen is 4 by 3, whatever its pixels
        GsIDMATRIX2.m[1][1] = ONE * 4 * VWD0 / HWD0 / 3;
}

void GsSetProjection(long distance) {
    SetGeomScreen(distance);
}

static VECTOR opposite(int64_t x, int64_t y, int64_t z) {
    return (VECTOR){-x, -y, -z, 0};
}

// Of a matrix that does not scale.
static MATRIX inverse_of(MATRIX *m) {
    MATRIX inverse;
    VECTOR t;
    ApplyMatrixLV(TransposeMatrix(m, &inverse), &(VECTOR){m->t[0], m->t[1], m->t[2], 0}, &t);
    t = opposite(t.vx, t.vy, t.vz);
    return *TransMatrix(&inverse, &t);
}

int GsSetView2(GsVIEW2 *view) {
    GsWSMATRIX = view->view;
    if (view->super != WORLD) {
        MATRIX to_world;
        GsGetLw(view->super, &to_world);
        MATRIX from_world = inverse_of(&to_world);
        GsMulCoord3(&GsWSMATRIX, &from_world);
    }
    GsWSMATRIX_ORG = GsWSMATRIX;
    return 0;
}

// On the console a square of over 31 bits wraps.
int64_t pp_gs_length(int32_t x, int32_t y, int32_t z) {
    uint64_t square = (uint64_t)((int64_t)x * x) + (int64_t)y * y + (int64_t)z * z;
    int halvings = 0;
    for (; square > INT32_MAX; square >>= 2)
        halvings++;
    return (int64_t)SquareRoot0((long)square) << halvings;
}

// The sines and cosines of a line of sight: below the horizon, and right of straight ahead.
typedef struct heading {
    int down, level, right, ahead;
} heading;

static int look(const GsRVIEW2 *from, heading h) {
    GsVIEW2 view = {GsIDMATRIX2, from->super};
    if (from->rz) {
        MATRIX roll = pp_gs_turn(-(int64_t)from->rz, ONE, ONE);
        MulMatrix(&view.view, &roll);
    }
    if (!h.down && !h.level) {
        GsWSMATRIX = view.view;
        return 1;
    }
    MulMatrix(&view.view,
              &(MATRIX){.m = {{ONE, 0, 0}, {0, h.level, -h.down}, {0, h.down, h.level}}});
    if (h.right || h.ahead)
        MulMatrix(&view.view,
                  &(MATRIX){.m = {{h.ahead, 0, -h.right}, {0, ONE, 0}, {h.right, 0, h.ahead}}});
    VECTOR back = opposite(from->vpx, from->vpy, from->vpz), t;
    TransMatrix(&view.view, ApplyMatrixLV(&view.view, &back, &t));
    return GsSetView2(&view);
}

static int ratio(int64_t part, int64_t whole) {
    return whole ? part * ONE / whole : 0;
}

// Both points are first cut to 15 bits, so far from the origin the direction is coarse.
int GsSetRefView2(GsRVIEW2 *view) {
    int64_t any = llabs(view->vpx) | llabs(view->vpy) | llabs(view->vpz) | llabs(view->vrx) |
                  llabs(view->vry) | llabs(view->vrz);
    int cut = 0;
    while (any >> cut > INT16_MAX)
        cut++;
    int32_t x = (view->vrx >> cut) - (view->vpx >> cut),
            y = (view->vry >> cut) - (view->vpy >> cut),
            z = (view->vrz >> cut) - (view->vpz >> cut);
    int64_t length = pp_gs_length(x, y, z), level = pp_gs_length(x, 0, z);
    return look(
        view, (heading){ratio(y, length), ratio(level, length), ratio(x, level), ratio(z, level)});
}

// Of two lengths, given with their squares. A long part is divided before its root is taken.
static int fine_ratio(int32_t part, int32_t part_square, int32_t whole_square) {
    int room = Lzc(part_square);
    if (room > FRACTION_BITS)
        return ratio(part, SquareRoot0(whole_square));
    int root = csqrt(((uint32_t)part_square << room) / (whole_square >> (FRACTION_BITS - room)));
    return part < 0 ? -root : root;
}

int GsSetRefView2L(GsRVIEW2 *view) {
    int64_t x = (int64_t)view->vrx - view->vpx, y = (int64_t)view->vry - view->vpy,
            z = (int64_t)view->vrz - view->vpz;
    while ((llabs(x) | llabs(y) | llabs(z)) > UINT16_MAX || x * x + y * y + z * z > INT32_MAX)
        x /= 2, y /= 2, z /= 2;
    int32_t level = x * x + z * z, whole = level + y * y;
    return look(view,
                (heading){fine_ratio(y, y * y, whole), fine_ratio(SquareRoot0(level), level, whole),
                          fine_ratio(x, x * x, level), fine_ratio(z, z * z, level)});
}

void GsScaleScreen(SVECTOR *scale) {
    const short by[] = {scale->vx, scale->vy, scale->vz};
    GsWSMATRIX = GsWSMATRIX_ORG;
    ScaleMatrix(&GsWSMATRIX, &(VECTOR){by[0], by[1], by[2], 0});
    for (int i = 0; i < 3; i++)
        GsWSMATRIX.t[i] = (int64_t)GsWSMATRIX.t[i] * by[i] / ONE;
}

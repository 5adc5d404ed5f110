// The camera.
#include <math.h>
#include <stdlib.h>

#include "psyq/libgs/libgs_internal.h"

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

// The line of sight, its length, and its length along the ground, on any one scale.
typedef struct sight {
    int64_t x, y, z, length, level;
} sight;

static int look(const GsRVIEW2 *from, sight s) {
    GsVIEW2 view = {GsIDMATRIX2, from->super};
    if (from->rz) {
        MATRIX roll = pp_gs_turn(-(int64_t)from->rz, ONE, ONE);
        MulMatrix(&view.view, &roll);
    }
    if (s.length == 0) {
        GsWSMATRIX = view.view;
        return 1;
    }
    int sine = s.y * ONE / s.length, cosine = s.level * ONE / s.length;
    MulMatrix(&view.view, &(MATRIX){.m = {{ONE, 0, 0}, {0, cosine, -sine}, {0, sine, cosine}}});
    if (s.level != 0) {
        sine = s.x * ONE / s.level, cosine = s.z * ONE / s.level;
        MulMatrix(&view.view, &(MATRIX){.m = {{cosine, 0, -sine}, {0, ONE, 0}, {sine, 0, cosine}}});
    }
    VECTOR back = opposite(from->vpx, from->vpy, from->vpz), t;
    TransMatrix(&view.view, ApplyMatrixLV(&view.view, &back, &t));
    return GsSetView2(&view);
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
    return look(view, (sight){x, y, z, pp_gs_length(x, y, z), pp_gs_length(x, 0, z)});
}

int GsSetRefView2L(GsRVIEW2 *view) {
    double x = ((double)view->vrx - view->vpx) * ONE, y = ((double)view->vry - view->vpy) * ONE,
           z = ((double)view->vrz - view->vpz) * ONE;
    return look(view, (sight){x, y, z, sqrt(x * x + y * y + z * z), sqrt(x * x + z * z)});
}

void GsScaleScreen(SVECTOR *scale) {
    const short by[] = {scale->vx, scale->vy, scale->vz};
    GsWSMATRIX = GsWSMATRIX_ORG;
    ScaleMatrix(&GsWSMATRIX, &(VECTOR){by[0], by[1], by[2], 0});
    for (int i = 0; i < 3; i++)
        GsWSMATRIX.t[i] = (int64_t)GsWSMATRIX.t[i] * by[i] / ONE;
}

// The tree of coordinate systems.
#include "platform/platform.h"
#include "psyq/libgs/libgs_internal.h"

// The console's own stack for the walk ends at about 640.
enum { DEEPEST_TREE = 1000 };

void GsMulCoord0(MATRIX *a, MATRIX *b, MATRIX *out) {
    VECTOR moved;
    ApplyMatrixLV(a, &(VECTOR){b->t[0], b->t[1], b->t[2], 0}, &moved);
    VECTOR sum = {(uint32_t)moved.vx + a->t[0], (uint32_t)moved.vy + a->t[1],
                  (uint32_t)moved.vz + a->t[2], 0};
    TransMatrix(MulMatrix0(a, b, out), &sum);
}

void GsMulCoord2(MATRIX *a, MATRIX *b) {
    GsMulCoord0(a, b, b);
}

void GsMulCoord3(MATRIX *a, MATRIX *b) {
    GsMulCoord0(a, b, a);
}

static bool is_system(const GsCOORDINATE2 *system) {
    return system != WORLD && system != SCREEN;
}

void GsInitCoordinate2(GsCOORDINATE2 *parent, GsCOORDINATE2 *system) {
    system->flg = 0;
    system->coord = GsIDMATRIX;
    system->super = parent;
    if (is_system(parent))
        parent->sub = system;
}

void GsInitCoord2param(GsCOORD2PARAM *param) {
    *param = (GsCOORD2PARAM){.scale = {ONE, ONE, ONE, 0}};
}

// Brings `workm` up to date, and says whether it has changed in this frame. Below the root, one
// that has is not looked at again, even if a parent changes after it.
static bool refresh(GsCOORDINATE2 *system, int depth) {
    bool fresh = system->flg == PSDCNT, cleared = system->flg == 0;
    if (!is_system(system->super)) {
        if (!fresh && !cleared)
            return false;
        system->workm = system->coord;
    } else if (!fresh) {
        if (depth == DEEPEST_TREE)
            pp_platform_fatal("libgs: the coordinate system at %p is its own ancestor, or has more "
                              "than %d",
                              (void *)system, DEEPEST_TREE);
        if (!refresh(system->super, depth + 1) && !cleared)
            return false;
        GsMulCoord0(&system->super->workm, &system->coord, &system->workm);
    }
    system->flg = PSDCNT;
    return true;
}

void GsGetLw(GsCOORDINATE2 *system, MATRIX *to_world) {
    if (is_system(system))
        refresh(system, 0);
    *to_world = is_system(system) ? system->workm : GsIDMATRIX;
}

void GsGetLs(GsCOORDINATE2 *system, MATRIX *to_screen) {
    GsGetLws(system, to_screen, to_screen);
}

void GsGetLws(GsCOORDINATE2 *system, MATRIX *to_world, MATRIX *to_screen) {
    GsGetLw(system, to_world);
    GsMulCoord0(&GsWSMATRIX, to_world, to_screen);
}

void GsSetLsMatrix(MATRIX *to_screen) {
    SetRotMatrix(to_screen);
    SetTransMatrix(to_screen);
}

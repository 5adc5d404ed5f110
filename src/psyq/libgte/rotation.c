// Rotation matrices from angles. Each product is rounded down by itself, so the grouping and the
// place of each minus sign decide the last bit; they follow Sony's.
#include "psyq/libgte/libgte_internal.h"

#include <string.h>

typedef struct trig {
    int32_t sx, cx, sy, cy, sz, cz;
} trig;

static trig trig_of(const SVECTOR *a) {
    return (trig){rsin(a->vx), rcos(a->vx), rsin(a->vy), rcos(a->vy), rsin(a->vz), rcos(a->vz)};
}

static int32_t mul(int32_t a, int32_t b) {
    return a * b >> 12;
}

static MATRIX *set_rows(MATRIX *m, const short rows[3][3]) {
    memcpy(m->m, rows, sizeof m->m);
    return m;
}

static MATRIX *xyz(trig t, MATRIX *m) {
    int32_t a = mul(t.cz, -t.sy), b = mul(t.sz, -t.sy);
    const short rows[3][3] = {
        {mul(t.cy, t.cz), mul(-t.cy, t.sz), t.sy},
        {mul(t.cx, t.sz) - mul(t.sx, a), mul(t.cx, t.cz) + mul(t.sx, b), mul(-t.sx, t.cy)},
        {mul(t.sx, t.sz) + mul(t.cx, a), mul(t.sx, t.cz) - mul(t.cx, b), mul(t.cx, t.cy)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrix(SVECTOR *angles, MATRIX *m) {
    return xyz(trig_of(angles), m);
}

MATRIX *RotMatrixC(SVECTOR *angles, MATRIX *m) {
    const SVECTOR a = *angles;
    return xyz((trig){csin(a.vx), ccos(a.vx), csin(a.vy), ccos(a.vy), csin(a.vz), ccos(a.vz)}, m);
}

MATRIX *RotMatrix_gte(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sx, t.sy), b = mul(t.cx, t.sy);
    const short rows[3][3] = {
        {mul(t.cy, t.cz), -mul(t.cy, t.sz), t.sy},
        {mul(t.cx, t.sz) + mul(a, t.cz), mul(t.cx, t.cz) - mul(a, t.sz), -mul(t.sx, t.cy)},
        {mul(t.sx, t.sz) - mul(b, t.cz), mul(t.sx, t.cz) + mul(b, t.sz), mul(t.cx, t.cy)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixXZY(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sz, t.cy), b = mul(t.sz, t.sy);
    const short rows[3][3] = {
        {mul(t.cz, t.cy), -t.sz, mul(t.cz, t.sy)},
        {mul(t.cx, a) + mul(t.sx, t.sy), mul(t.cx, t.cz), mul(t.cx, b) - mul(t.sx, t.cy)},
        {mul(t.sx, a) - mul(t.cx, t.sy), mul(t.sx, t.cz), mul(t.sx, b) + mul(t.cx, t.cy)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixYXZ(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sy, t.sx), b = mul(t.cy, t.sx);
    const short rows[3][3] = {
        {mul(a, t.sz) + mul(t.cy, t.cz), mul(a, t.cz) - mul(t.cy, t.sz), mul(t.sy, t.cx)},
        {mul(t.cx, t.sz), mul(t.cx, t.cz), -t.sx},
        {mul(b, t.sz) - mul(t.sy, t.cz), mul(b, t.cz) + mul(t.sy, t.sz), mul(t.cy, t.cx)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixYZX(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sz, t.cx), b = mul(t.sz, t.sx);
    const short rows[3][3] = {
        {mul(t.cy, t.cz), mul(t.sy, t.sx) - mul(t.cy, a), mul(t.sy, t.cx) + mul(t.cy, b)},
        {t.sz, mul(t.cz, t.cx), mul(-t.cz, t.sx)},
        {mul(-t.sy, t.cz), mul(t.cy, t.sx) + mul(t.sy, a), mul(t.cy, t.cx) - mul(t.sy, b)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixZXY(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sx, t.sy), b = mul(t.sx, t.cy);
    const short rows[3][3] = {
        {mul(t.cz, t.cy) - mul(t.sz, a), mul(-t.sz, t.cx), mul(t.cz, t.sy) + mul(t.sz, b)},
        {mul(t.sz, t.cy) + mul(t.cz, a), mul(t.cz, t.cx), mul(t.sz, t.sy) - mul(t.cz, b)},
        {mul(-t.cx, t.sy), t.sx, mul(t.cx, t.cy)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixZYX(SVECTOR *angles, MATRIX *m) {
    trig t = trig_of(angles);
    int32_t a = mul(t.sy, t.sx), b = mul(t.sy, t.cx);
    const short rows[3][3] = {
        {mul(t.cz, t.cy), mul(t.cz, a) - mul(t.sz, t.cx), mul(t.cz, b) + mul(t.sz, t.sx)},
        {mul(t.sz, t.cy), mul(t.sz, a) + mul(t.cz, t.cx), mul(t.sz, b) - mul(t.cz, t.sx)},
        {-t.sy, mul(t.cy, t.sx), mul(t.cy, t.cx)},
    };
    return set_rows(m, rows);
}

MATRIX *RotMatrixYXZ_gte(SVECTOR *angles, MATRIX *m) {
    return RotMatrixYXZ(angles, m);
}

MATRIX *RotMatrixZYX_gte(SVECTOR *angles, MATRIX *m) {
    return RotMatrixZYX(angles, m);
}

// Turns row `from` towards row `to`.
static MATRIX *turn_rows(long angle, MATRIX *m, int from, int to) {
    int32_t s = rsin(angle), c = rcos(angle);
    for (int i = 0; i < 3; i++) {
        int32_t a = m->m[from][i], b = m->m[to][i];
        m->m[from][i] = (c * a - s * b) >> 12;
        m->m[to][i] = (s * a + c * b) >> 12;
    }
    return m;
}

MATRIX *RotMatrixX(long angle, MATRIX *m) {
    return turn_rows(angle, m, 1, 2);
}

MATRIX *RotMatrixY(long angle, MATRIX *m) {
    return turn_rows(angle, m, 2, 0);
}

MATRIX *RotMatrixZ(long angle, MATRIX *m) {
    return turn_rows(angle, m, 0, 1);
}

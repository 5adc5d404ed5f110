// Squares, cross products, unit vectors and weighted sums.
#include "psyq/libgte/libgte_internal.h"

VECTOR *Square0(VECTOR *v, VECTOR *out) {
    gte_Square0(v, out);
    return out;
}

VECTOR *Square12(VECTOR *v, VECTOR *out) {
    gte_Square12(v, out);
    return out;
}

VECTOR *SquareSL0(SVECTOR *v, VECTOR *out) {
    gte_ldsv(v);
    gte_sqr0();
    gte_stlvl(out);
    return out;
}

VECTOR *SquareSL12(SVECTOR *v, VECTOR *out) {
    gte_ldsv(v);
    gte_sqr12();
    gte_stlvl(out);
    return out;
}

SVECTOR *SquareSS0(SVECTOR *v, SVECTOR *out) {
    gte_ldsv(v);
    gte_sqr0();
    gte_store_padded(out);
    return out;
}

SVECTOR *SquareSS12(SVECTOR *v, SVECTOR *out) {
    gte_ldsv(v);
    gte_sqr12();
    gte_store_padded(out);
    return out;
}

// The first operand borrows the rotation's diagonal.
void OuterProduct0(VECTOR *a, VECTOR *b, VECTOR *out) {
    MATRIX saved;
    gte_ReadRotMatrix(&saved);
    gte_OuterProduct0(a, b, out);
    gte_SetRotMatrix(&saved);
}

void OuterProduct12(VECTOR *a, VECTOR *b, VECTOR *out) {
    MATRIX saved;
    gte_ReadRotMatrix(&saved);
    gte_OuterProduct12(a, b, out);
    gte_SetRotMatrix(&saved);
}

// Only the low 16 bits of each component count.
static long normalise(int16_t x, int16_t y, int16_t z, VECTOR *out) {
    uint32_t square = (uint32_t)(x * x) + (uint32_t)(y * y) + (uint32_t)(z * z);
    int shift = 0;
    int32_t scale = square ? pp_gte_inverse_root(square, &shift) : 0;
    out->vx = x * scale >> shift;
    out->vy = y * scale >> shift;
    out->vz = z * scale >> shift;
    return (int32_t)square;
}

static long normalise_to_short(int16_t x, int16_t y, int16_t z, SVECTOR *out) {
    VECTOR unit;
    long square = normalise(x, y, z, &unit);
    out->vx = unit.vx;
    out->vy = unit.vy;
    out->vz = unit.vz;
    return square;
}

long VectorNormal(VECTOR *v, VECTOR *out) {
    return normalise(v->vx, v->vy, v->vz, out);
}

long VectorNormalS(VECTOR *v, SVECTOR *out) {
    return normalise_to_short(v->vx, v->vy, v->vz, out);
}

long VectorNormalSS(SVECTOR *v, SVECTOR *out) {
    return normalise_to_short(v->vx, v->vy, v->vz, out);
}

// Rebuilds two rows in turn, each as the cross product of the others. In a matrix scaled by about
// three or more the first can pass 16 bits, and then it saturates or wraps on its way to the
// second.
static void square_up(const MATRIX *m, MATRIX *out, int first, int second, bool saturates) {
    VECTOR rows[3], operands[3];
    for (int i = 0; i < 3; i++)
        rows[i] = operands[i] = (VECTOR){m->m[i][0], m->m[i][1], m->m[i][2], 0};
    OuterProduct12(&operands[(first + 1) % 3], &operands[(first + 2) % 3], &rows[first]);
    operands[first] = rows[first];
    if (saturates)
        gte_stlvl(&operands[first]);
    OuterProduct12(&operands[(second + 1) % 3], &operands[(second + 2) % 3], &rows[second]);
    for (int i = 0; i < 3; i++) {
        VectorNormal(&rows[i], &rows[i]);
        out->m[i][0] = rows[i].vx;
        out->m[i][1] = rows[i].vy;
        out->m[i][2] = rows[i].vz;
    }
}

void MatrixNormal(MATRIX *m, MATRIX *out) {
    square_up(m, out, 2, 0, true);
}

void MatrixNormal_0(MATRIX *m, MATRIX *out) {
    square_up(m, out, 2, 0, false);
}

void MatrixNormal_1(MATRIX *m, MATRIX *out) {
    square_up(m, out, 0, 2, false);
}

void MatrixNormal_2(MATRIX *m, MATRIX *out) {
    square_up(m, out, 1, 0, false);
}

// The axis is square to every row of m - 1, so it is the longest cross product of two of them.
void EigenMatrix(MATRIX *m, MATRIX *out) {
    VECTOR rows[3], columns[3] = {{ONE, 0, 0, 0}, {0, ONE, 0, 0}};
    for (int i = 0; i < 3; i++)
        rows[i] = (VECTOR){m->m[i][0] - (i == 0) * ONE, m->m[i][1] - (i == 1) * ONE,
                           m->m[i][2] - (i == 2) * ONE, 0};
    long longest = 0;
    for (int i = 0; i < 3; i++) {
        VECTOR axis;
        OuterProduct12(&rows[i], &rows[(i + 1) % 3], &axis);
        long square = VectorNormal(&axis, &axis);
        if (square > longest) {
            longest = square;
            columns[0] = axis;
            VectorNormal(&rows[i], &columns[1]);
        }
    }
    OuterProduct12(&columns[0], &columns[1], &columns[2]);
    VectorNormal(&columns[2], &columns[2]);
    for (int i = 0; i < 3; i++) {
        out->m[0][i] = columns[i].vx;
        out->m[1][i] = columns[i].vy;
        out->m[2][i] = columns[i].vz;
    }
}

void LoadAverage0(VECTOR *a, VECTOR *b, long p, long q, VECTOR *out) {
    gte_LoadAverage0(a, b, p, q, out);
}

void LoadAverage12(VECTOR *a, VECTOR *b, long p, long q, VECTOR *out) {
    gte_LoadAverage12(a, b, p, q, out);
}

void LoadAverageShort0(SVECTOR *a, SVECTOR *b, long p, long q, SVECTOR *out) {
    gte_LoadAverageShort0(a, b, p, q, out);
    gte_store_padded(out);
}

void LoadAverageShort12(SVECTOR *a, SVECTOR *b, long p, long q, SVECTOR *out) {
    gte_LoadAverageShort12(a, b, p, q, out);
    gte_store_padded(out);
}

// Unlike their macros, these round once, after the sum.
static void average_bytes(const u_char *a, const u_char *b, int16_t p, int16_t q, u_char *out,
                          int count) {
    for (int i = 0; i < count; i++)
        out[i] = (a[i] * p + b[i] * q) >> 12;
}

void LoadAverageByte(u_char *a, u_char *b, long p, long q, u_char *out) {
    average_bytes(a, b, p, q, out, 2);
}

void LoadAverageCol(u_char *a, u_char *b, long p, long q, u_char *out) {
    average_bytes(a, b, p, q, out, 3);
}

void gteMIMefunc(SVECTOR *vertices, SVECTOR *differences, long count, long p) {
    gte_lddp(p);
    for (long i = 0; i < count; i++) {
        gte_ldsv(&differences[i]);
        gte_gpf12();
        vertices[i].vx += gte_register(PP_GTE_IR1);
        vertices[i].vy += gte_register(PP_GTE_IR2);
        vertices[i].vz += gte_register(PP_GTE_IR3);
    }
}

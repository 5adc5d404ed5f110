// Products of matrices and vectors. They run on the GTE, to saturate and to leave its registers as
// the console does. Any result may overwrite an operand.
#include "psyq/libgte/libgte_internal.h"

#include <stdlib.h>

MATRIX *TransMatrix(MATRIX *m, VECTOR *v) {
    m->t[0] = v->vx;
    m->t[1] = v->vy;
    m->t[2] = v->vz;
    return m;
}

static MATRIX *scale(MATRIX *m, const VECTOR *v, bool by_row) {
    const int32_t factors[3] = {v->vx, v->vy, v->vz};
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3; i++)
            m->m[row][i] = wrapping_multiply(m->m[row][i], factors[by_row ? row : i]) >> 12;
    return m;
}

MATRIX *ScaleMatrix(MATRIX *m, VECTOR *v) {
    return scale(m, v, false);
}

MATRIX *ScaleMatrixL(MATRIX *m, VECTOR *v) {
    return scale(m, v, true);
}

MATRIX *TransposeMatrix(MATRIX *m, MATRIX *out) {
    for (int row = 0; row < 3; row++) {
        for (int i = row; i < 3; i++) {
            short upper = m->m[row][i];
            out->m[row][i] = m->m[i][row];
            out->m[i][row] = upper;
        }
    }
    return out;
}

int IsIdMatrix(MATRIX *m) {
    int error = 0;
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3; i++)
            error += abs(m->m[row][i] - (row == i ? ONE : 0));
    return error < 20;
}

MATRIX *MulRotMatrix0(MATRIX *b, MATRIX *out) {
    for (int i = 0; i < 3; i++) {
        const SVECTOR column = {b->m[0][i], b->m[1][i], b->m[2][i], 0};
        gte_ldv0(&column);
        gte_rtv0();
        gte_stclmv((char *)out + i * sizeof(short));
    }
    return out;
}

MATRIX *MulRotMatrix(MATRIX *b) {
    return MulRotMatrix0(b, b);
}

MATRIX *MulMatrix0(MATRIX *a, MATRIX *b, MATRIX *out) {
    gte_SetRotMatrix(a);
    return MulRotMatrix0(b, out);
}

MATRIX *MulMatrix(MATRIX *a, MATRIX *b) {
    return MulMatrix0(a, b, a);
}

MATRIX *MulMatrix2(MATRIX *a, MATRIX *b) {
    return MulMatrix0(a, b, b);
}

MATRIX *SetMulRotMatrix(MATRIX *b) {
    MATRIX product;
    gte_SetRotMatrix(MulRotMatrix0(b, &product));
    return b;
}

MATRIX *SetMulMatrix(MATRIX *a, MATRIX *b) {
    gte_SetRotMatrix(a);
    SetMulRotMatrix(b);
    return a;
}

// The GTE takes 16 bits, so the vector goes through in two parts, split towards zero.
// The rotation register times a vector of up to 30 bits.
static void rotate_long(const pp_gte_long v[3], pp_gte_long out[3]) {
    const int32_t part = 1 << 15;
    int32_t high[3], low[3];
    pp_gte_set3_(PP_GTE_IR1, v[0] / part, v[1] / part, v[2] / part);
    gte_rtir_sf0();
    gte_stlvnl(high);
    pp_gte_set3_(PP_GTE_IR1, v[0] % part, v[1] % part, v[2] % part);
    gte_rtir();
    gte_stlvnl(low);
    for (int i = 0; i < 3; i++)
        out[i] = wrapping_add(wrapping_multiply(high[i], part / ONE), low[i]);
}

static MATRIX *set_sum(MATRIX *out, const pp_gte_long a[3], const pp_gte_long b[3]) {
    for (int i = 0; i < 3; i++)
        out->t[i] = wrapping_add(a[i], b[i]);
    return out;
}

MATRIX *CompMatrix(MATRIX *a, MATRIX *b, MATRIX *out) {
    pp_gte_long moved[3];
    MulMatrix0(a, b, out);
    gte_ldlv0(b->t);
    gte_rtv0();
    gte_stlvnl(moved);
    return set_sum(out, moved, a->t);
}

MATRIX *CompMatrixLV(MATRIX *a, MATRIX *b, MATRIX *out) {
    pp_gte_long moved[3];
    MulMatrix0(a, b, out);
    rotate_long(b->t, moved);
    return set_sum(out, moved, a->t);
}

VECTOR *ApplyMatrix(MATRIX *a, SVECTOR *v, VECTOR *out) {
    gte_ApplyMatrix(a, v, out);
    return out;
}

SVECTOR *ApplyMatrixSV(MATRIX *a, SVECTOR *v, SVECTOR *out) {
    gte_ApplyMatrixSV(a, v, out);
    return out;
}

// Unlike ApplyMatrix and the macro, this saturates at 16 bits.
VECTOR *ApplyRotMatrix(SVECTOR *v, VECTOR *out) {
    gte_ldv0(v);
    gte_rtv0();
    gte_stlvl(out);
    return out;
}

VECTOR *ApplyRotMatrixLV(VECTOR *v, VECTOR *out) {
    pp_gte_long words[3] = {v->vx, v->vy, v->vz};
    rotate_long(words, words);
    out->vx = words[0];
    out->vy = words[1];
    out->vz = words[2];
    return out;
}

VECTOR *ApplyMatrixLV(MATRIX *a, VECTOR *v, VECTOR *out) {
    gte_SetRotMatrix(a);
    return ApplyRotMatrixLV(v, out);
}

VECTOR *ApplyTransposeMatrixLV(MATRIX *a, VECTOR *v, VECTOR *out) {
    MATRIX transposed;
    return ApplyMatrixLV(TransposeMatrix(a, &transposed), v, out);
}

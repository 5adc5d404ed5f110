// libgte to the last bit. Each test folds its results on seeded input into one number. The expected
// numbers are what Sony's own library (release 4.4) gave for the same calls, in a MIPS interpreter.
#include "support/test.h"

#include <libgte.h>
#include <string.h>

#include "support/digest.h"

enum { ROUNDS = 400 };

static uint64_t seed;
static bool extreme; // every fourth round, the operands fill their types

static int32_t number(int usual_bits, int extreme_bits) {
    return pp_signed(test_random(&seed), extreme ? extreme_bits : usual_bits);
}

static void pick_shorts(short *to, int count, int bits) {
    for (int i = 0; i < count; i++)
        to[i] = number(bits, 16);
}

static struct {
    MATRIX a, b;
    VECTOR u, w;
    SVECTOR v[6];
    CVECTOR c[3];
    int p, q;
} in;

static struct {
    MATRIX m;
    VECTOR u;
    SVECTOR v;
    CVECTOR c[3];
    DVECTOR xy[6];
    u_short halves[3][6];
    pp_gte_long w[7];
} out;

static void pick_matrix(MATRIX *m, int translation_bits) {
    for (int i = 0; i < 3; i++) {
        pick_shorts(m->m[i], 3, 13);
        m->t[i] = number(translation_bits, 26);
    }
}

static void pick_vector(VECTOR *v) {
    v->vx = number(12, 26);
    v->vy = number(12, 26);
    v->vz = number(12, 26);
}

static bool next_round(int round) {
    if (round == 0)
        seed = 1;
    extreme = round % 4 == 3;
    InitGeom();
    SetGeomOffset(160, 120);
    SetGeomScreen(test_random_in(&seed, 100, 1000));
    SetBackColor(10, 20, 30);
    SetFarColor(200, 100, 50);
    SetRGBcd(&(CVECTOR){1, 2, 3, 4});
    pick_matrix(&in.a, 10);
    in.a.t[2] += 2000;
    SetRotMatrix(&in.a);
    SetTransMatrix(&in.a);
    pick_matrix(&in.a, 10);
    SetLightMatrix(&in.a);
    pick_matrix(&in.a, 20);
    SetColorMatrix(&in.a);
    pick_matrix(&in.b, 15);
    pick_vector(&in.u);
    pick_vector(&in.w);
    for (int i = 0; i < 6; i++)
        pick_shorts((short *)(void *)&in.v[i], 4, 12);
    for (size_t i = 0; i < sizeof in.c; i++)
        ((u_char *)in.c)[i] = test_random(&seed);
    in.p = number(13, 16);
    in.q = number(13, 16);
    memset(&out, 0, sizeof out);
    return round < ROUNDS;
}

// Folds in a call's return value, all that it stored, and the matrix that it left in the GTE.
static void fold(long result) {
    MATRIX left;
    ReadRotMatrix(&left);
    digest_number(result);
    digest_bytes(left.m, sizeof left.m);
    digest_bytes(left.t, sizeof left.t);
    digest_bytes(out.m.m, sizeof out.m.m);
    digest_bytes(out.m.t, (char *)(&out + 1) - (char *)out.m.t);
}

#define FOLD(call) ((void)(call), fold(0))
#define EACH_ROUND for (int round = 0; next_round(round); round++)

TEST(arithmetic_rounds_as_sonys) {
    for (int a = -5000; a < 5000; a++) {
        const int results[] = {rsin(a), rcos(a), csin(a), ccos(a), catan(3 * a), ratan2(a, 1024)};
        digest_bytes(results, sizeof results);
    }
    EACH_ROUND {
        int positive = 1 + (test_random(&seed) >> (2 + round % 30));
        fold(SquareRoot0(positive));
        fold(SquareRoot12(positive));
        fold(csqrt(positive));
        fold(cln(positive));
        fold(Lzc(in.u.vx));
        fold(ratan2(in.u.vx, in.u.vy));
        FOLD(InvSquareRoot(positive, &out.w[0], &out.w[1]));
    }
    assert_digest(0xB33993B1);
}

TEST(rotations_round_as_sonys) {
    MATRIX *(*const orders[])(SVECTOR *, MATRIX *) = {
        RotMatrix,    RotMatrixXZY, RotMatrixYXZ,  RotMatrixYZX,     RotMatrixZXY,
        RotMatrixZYX, RotMatrixC,   RotMatrix_gte, RotMatrixYXZ_gte, RotMatrixZYX_gte};
    EACH_ROUND {
        for (size_t i = 0; i < PP_COUNT(orders); i++)
            FOLD(orders[i](&in.v[0], &out.m));
        FOLD(RotMatrixX(in.u.vx, &out.m));
        FOLD(RotMatrixY(in.u.vy, &out.m));
        FOLD(RotMatrixZ(in.u.vz, &out.m));
        FOLD(MatrixNormal(&out.m, &out.m));
        FOLD(MatrixNormal_0(&out.m, &out.m));
        FOLD(MatrixNormal_1(&out.m, &out.m));
        FOLD(MatrixNormal_2(&out.m, &out.m));
    }
    assert_digest(0x83EC970B);
}

TEST(matrices_round_as_sonys) {
    EACH_ROUND {
        FOLD(MulRotMatrix0(&in.b, &out.m));
        FOLD(MulRotMatrix(&out.m));
        FOLD(ApplyRotMatrix(&in.v[0], &out.u));
        FOLD(ApplyRotMatrixLV(&in.u, &out.u));
        FOLD(SetMulRotMatrix(&in.a));
        FOLD(MulMatrix0(&in.a, &in.b, &out.m));
        FOLD(MulMatrix(&out.m, &in.b));
        FOLD(MulMatrix2(&in.b, &out.m));
        FOLD(SetMulMatrix(&in.b, &in.a));
        FOLD(CompMatrix(&in.a, &in.b, &out.m));
        FOLD(CompMatrixLV(&in.b, &out.m, &out.m));
        FOLD(TransposeMatrix(&in.a, &out.m));
        FOLD(ScaleMatrix(&out.m, &in.u));
        FOLD(ScaleMatrixL(&out.m, &in.w));
        FOLD(TransMatrix(&out.m, &in.w));
        FOLD(ApplyMatrix(&in.a, &in.v[0], &out.u));
        FOLD(ApplyMatrixSV(&in.b, &in.v[0], &out.v));
        FOLD(ApplyMatrixLV(&in.a, &in.u, &out.u));
        FOLD(ApplyTransposeMatrixLV(&in.b, &in.u, &out.u));
        FOLD(ReadLightMatrix(&out.m));
        FOLD(ReadColorMatrix(&out.m));
    }
    assert_digest(0x628BD969);
}

TEST(vectors_round_as_sonys) {
    EACH_ROUND {
        FOLD(Square0(&in.u, &out.u));
        FOLD(Square12(&in.u, &out.u));
        FOLD(SquareSL0(&in.v[0], &out.u));
        FOLD(SquareSL12(&in.v[0], &out.u));
        FOLD(SquareSS0(&in.v[0], &out.v));
        FOLD(SquareSS12(&in.v[0], &out.v));
        FOLD(OuterProduct0(&in.u, &in.w, &out.u));
        FOLD(OuterProduct12(&in.u, &in.w, &out.u));
        FOLD(LoadAverage0(&in.u, &in.w, in.p, in.q, &out.u));
        FOLD(LoadAverage12(&in.u, &in.w, in.p, in.q, &out.u));
        FOLD(LoadAverageShort0(&in.v[0], &in.v[1], in.p, in.q, &out.v));
        FOLD(LoadAverageShort12(&in.v[0], &in.v[1], in.p, in.q, &out.v));
        FOLD(LoadAverageByte((u_char *)in.c, (u_char *)in.v, in.p, in.q, (u_char *)out.c));
        FOLD(LoadAverageCol((u_char *)in.c, (u_char *)in.v, in.p, in.q, (u_char *)out.c));
        FOLD(gteMIMefunc(&out.v, in.v, 1, in.p));
        if (extreme) // the console stops on a sum of squares that overflows
            continue;
        fold(VectorNormal(&in.u, &out.u));
        fold(VectorNormalS(&in.w, &out.v));
        fold(VectorNormalSS(&in.v[0], &out.v));
    }
    assert_digest(0x61023682);
}

TEST(perspective_rounds_as_sonys) {
    SVECTOR *v = in.v;
    pp_gte_long *w = out.w;
    EACH_ROUND {
        FOLD(RotTrans(v, &out.u, w));
        FOLD(RotTransSV(v, &out.v, w));
        FOLD(TransRot_32(&in.u, &out.u, w));
        fold(RotTransPers(v, w, w + 1, w + 2));
        fold(TransRotPers(v, w, w + 1, w + 2));
        fold(RotTransPers3(v, v + 1, v + 2, w, w + 1, w + 2, w + 3, w + 4));
        fold(NormalClip(w[0], w[1], w[2]));
        fold(TransRotPers3(v, v + 1, v + 2, w, w + 1, w + 2, w + 3, w + 4));
        fold(RotAverage3(v + 1, v + 2, v + 3, w, w + 1, w + 2, w + 3, w + 4));
        fold(RotNclip3(v, v + 1, v + 3, w, w + 1, w + 2, w + 3, w + 4, w + 5));
        fold(RotAverageNclip3(v, v + 2, v + 3, w, w + 1, w + 2, w + 3, w + 4, w + 5));
        fold(RotTransPers4(v, v + 1, v + 2, v + 3, w, w + 1, w + 2, w + 3, w + 4, w + 5));
        fold(RotAverage4(v, v + 1, v + 2, v + 4, w, w + 1, w + 2, w + 3, w + 4, w + 5));
        fold(RotNclip4(v, v + 1, v + 4, v + 5, w, w + 1, w + 2, w + 3, w + 4, w + 5, w + 6));
        fold(RotAverageNclip4(v, v + 3, v + 4, v + 5, w, w + 1, w + 2, w + 3, w + 4, w + 5, w + 6));
        FOLD(ReadSXSYfifo(w, w + 1, w + 2));
        FOLD(ReadSZfifo3(w, w + 1, w + 2));
        FOLD(ReadSZfifo4(w, w + 1, w + 2, w + 3));
        fold(AverageZ3(w[0], w[1], w[2]));
        fold(AverageZ4(w[0], w[1], w[2], w[3]));
        FOLD(RotTransPersN(v, out.xy, out.halves[0], out.halves[1], out.halves[2], 5));
        FOLD(RotTransPers3N(v, out.xy, out.halves[0], out.halves[1], 2));
        FOLD(RotMeshH((short *)(void *)v, out.xy, out.halves[0], out.halves[1], in.p, in.q, 3, 2,
                      &(DVECTOR){-300, 40}));
        FOLD(ReadGeomOffset(w, w + 1));
        fold(ReadGeomScreen());
    }
    assert_digest(0x80887D1E);
}

static void fold_fog(void) {
    fold(RotTransPers(in.v, out.w, out.w + 1, out.w + 2));
    fold(p2otz(in.p, 300));
    fold(otz2p(in.q, 300));
}

TEST(light_and_fog_round_as_sonys) {
    SVECTOR *v = in.v;
    CVECTOR *c = out.c;
    pp_gte_long *w = out.w;
    EACH_ROUND {
        FOLD(LocalLight(v, &out.u));
        FOLD(LightColor(&in.u, &out.u));
        FOLD(NormalColor(v, c));
        FOLD(NormalColor3(v, v + 1, v + 2, c, c + 1, c + 2));
        FOLD(NormalColorCol(v, in.c, c));
        FOLD(NormalColorCol3(v, v + 1, v + 2, in.c, c, c + 1, c + 2));
        FOLD(NormalColorDpq(v, in.c, in.p, c));
        FOLD(NormalColorDpq3(v, v + 1, v + 2, in.c, in.p, c, c + 1, c + 2));
        FOLD(ColorCol(&in.u, in.c, c));
        FOLD(ColorDpq(&in.u, in.c, in.p, c));
        FOLD(ColorMatCol(v, in.c, c, round % 3));
        FOLD(ColorMatDpq(v, in.c, in.p, c, round % 3));
        FOLD(DpqColor(in.c, in.p, c));
        FOLD(DpqColor3(in.c, in.c + 1, in.c + 2, in.p, c, c + 1, c + 2));
        FOLD(DpqColorLight(&in.u, in.c, in.p, c));
        FOLD(Intpl(&in.u, in.p, c));
        FOLD(ReadRGBfifo(c, c + 1, c + 2));
        SetFogNear(in.p, 300);
        fold_fog();
        SetFogFar(in.p, 300);
        fold_fog();
        SetFogNearFar(in.p, in.q, 300);
        fold_fog();
        fold(RotColorDpq(v, v + 1, in.c, w, c, w + 1));
        fold(RotColorDpq3(v, v + 1, v + 2, v + 3, v + 4, v + 5, in.c, w, w + 1, w + 2, c, c + 1,
                          c + 2, w + 3));
        fold(RotAverageNclipColorCol3(v, v + 1, v + 2, v + 3, v + 4, v + 5, in.c, w, w + 1, w + 2,
                                      c, c + 1, c + 2, w + 3, w + 4));
        fold(RotAverageNclipColorDpq3(v, v + 2, v + 1, v + 3, v + 4, v + 5, in.c, w, w + 1, w + 2,
                                      c, c + 1, c + 2, w + 3, w + 4));
    }
    assert_digest(0x2E400F5B);
}

static void fold_registers(long flags) {
    digest_number(flags);
    for (unsigned i = 0; i <= PP_GTE_MAC3; i++)
        digest_number(pp_cop2_read(i));
}

#define FOLD_REGISTERS(call) ((call), fold_registers(0))

TEST(the_nom_calls_leave_sonys_registers) {
    SVECTOR *v = in.v;
    for (unsigned i = 0; i < PP_GTE_RT; i++)
        pp_cop2_write(i, 0);
    EACH_ROUND {
        SetDQA(in.p);
        SetDQB(in.u.vx * 32);
        FOLD_REGISTERS(RotTrans_nom(v));
        FOLD_REGISTERS(RotTransPers_nom(v));
        FOLD_REGISTERS(RotTransPers3_nom(v, v + 1, v + 2));
        fold_registers(RotTransPers4_nom(v, v + 1, v + 2, v + 3));
        fold_registers(RotAverage3_nom(v, v + 1, v + 4));
        fold_registers(RotNclip3_nom(v, v + 1, v + 5));
        fold_registers(RotAverageNclip3_nom(v, v + 2, v + 3));
        fold_registers(RotColorDpq_nom(v, v + 1, in.c));
        fold_registers(RotColorDpq3_nom(v, v + 1, v + 2, v + 3, v + 4, v + 5, in.c));
        fold_registers(RotAverageNclipColorCol3_nom(v, v + 2, v + 1, v + 3, v + 4, v + 5, in.c));
        fold_registers(RotAverageNclipColorDpq3_nom(v, v + 3, v + 2, v + 1, v + 4, v + 5, in.c));
        FOLD_REGISTERS(NormalColor_nom(v));
        FOLD_REGISTERS(NormalColor3_nom(v, v + 1, v + 2));
        FOLD_REGISTERS(NormalColorCol_nom(v, in.c + 1));
        FOLD_REGISTERS(NormalColorCol3_nom(v, v + 1, v + 2, in.c + 2));
        FOLD_REGISTERS(NormalColorDpq_nom(v, in.c, in.p));
        FOLD_REGISTERS(NormalColorDpq3_nom(v, v + 1, v + 2, in.c + 1, in.q));
        fold(RotColorMatDpq(v, v + 1, in.c, out.w, out.c, round % 3, out.w + 1));
    }
    assert_digest(0x1A45808E);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_rounds_as_sonys),
        cmocka_unit_test(rotations_round_as_sonys),
        cmocka_unit_test(matrices_round_as_sonys),
        cmocka_unit_test(vectors_round_as_sonys),
        cmocka_unit_test(perspective_rounds_as_sonys),
        cmocka_unit_test(light_and_fog_round_as_sonys),
        cmocka_unit_test(the_nom_calls_leave_sonys_registers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

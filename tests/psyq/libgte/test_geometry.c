// What libgte's calls and macros mean, against the C library's mathematics, in both layouts.
#include "support/test.h"

#include <gtemac.h>
#include <inline_n.h>
#include <libgpu.h>
#include <libgte.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/tabulate.h"

static MATRIX identity = {{{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}, {0, 0, 512}};
static SVECTOR corners[] = {{-400, -300, 0, 0}, {100, 0, 0, 0}, {0, 200, 512, 0}};

static int set_camera(void **state) {
    (void)state;
    InitGeom();
    SetGeomOffset(160, 120);
    SetGeomScreen(256);
    SetRotMatrix(&identity);
    SetTransMatrix(&identity);
    return 0;
}

TEST(the_tables_are_their_formulas) {
    for (int a = -ONE; a <= ONE; a++) {
        assert_int_equal(rsin(a), lround(ONE * sin(a * M_PI / 2048)));
        assert_int_equal(rcos(a), lround(ONE * cos(a * M_PI / 2048)));
        assert_true(labs(ratan2(rsin(a), rcos(a)) - a) % ONE <= 1);
    }
    for (int i = 0; i < 1024; i++)
        assert_int_equal(ratan2(i, 1024), lround(atan((i + 0.375) / 1024) * 2048 / M_PI));
    for (int i = 64; i < 256; i++) {
        pp_gte_long mantissa, exponent;
        InvSquareRoot(i << 18, &mantissa, &exponent);
        assert_int_equal(SquareRoot0(i << 18), (int)sqrt(i << 18));
        assert_int_equal(mantissa, (int)(ONE * 8 / sqrt(i)));
        assert_int_equal(exponent, 12);
    }
}

TEST(the_cordic_functions_are_near_the_true_ones) {
    for (int a = 100; a < 3 * ONE; a += 7) {
        double x = (double)a / ONE;
        assert_true(abs(csin(-a) + rsin(a)) < 128 && abs(ccos(a) - rcos(a)) < 128);
        assert_true(fabs(catan(a) - atan(x) * 2048 / M_PI) < 5);
        assert_true(fabs(csqrt(a) - sqrt(x) * ONE) < 2 && fabs(cln(a) - log(x) * ONE) < 5);
    }
}

TEST(operands_that_would_stop_the_console_are_safe) {
    VECTOR zero = {0}, huge = {-32768, -32768, -32768, 0}, unit;
    assert_int_equal(VectorNormal(&zero, &unit), 0);
    assert_int_equal(unit.vx, 0);
    VectorNormal(&huge, &unit);
    assert_true(labs(unit.vx + 2365) < 10);
    assert_int_equal(SquareRoot0(-1), 0);
    assert_int_equal(ratan2(INT32_MIN, INT32_MIN), -1536);
    SetFogNear(100, 0);
    assert_int_equal(pp_cop2_read(PP_GTE_DQA), 0);
    assert_int_equal(RotTransPers(corners, NULL, NULL, NULL), 128);
}

TEST(rotations_multiply_in_the_order_of_their_names) {
    static const struct {
        MATRIX *(*make)(SVECTOR *, MATRIX *);
        const char *axes;
    } orders[] = {{RotMatrix, "XYZ"},    {RotMatrixXZY, "XZY"}, {RotMatrixYXZ, "YXZ"},
                  {RotMatrixYZX, "YZX"}, {RotMatrixZXY, "ZXY"}, {RotMatrixZYX, "ZYX"}};
    MATRIX *(*const turn[])(long, MATRIX *) = {RotMatrixX, RotMatrixY, RotMatrixZ};
    const short angles[] = {300, -900, 1700};
    for (size_t i = 0; i < PP_COUNT(orders); i++) {
        MATRIX made, stepped = identity, back;
        orders[i].make(&(SVECTOR){angles[0], angles[1], angles[2], 0}, &made);
        for (int k = 2; k >= 0; k--)
            turn[orders[i].axes[k] - 'X'](angles[orders[i].axes[k] - 'X'], &stepped);
        assert_false(IsIdMatrix(&made));
        assert_true(IsIdMatrix(MulMatrix(TransposeMatrix(&made, &back), &stepped)));
    }
}

TEST(an_eigenmatrix_starts_with_the_axis_of_a_rotation) {
    for (short angle = 200; angle < 3900; angle += 37) {
        MATRIX m, axes, back;
        SVECTOR turned;
        EigenMatrix(RotMatrix(&(SVECTOR){angle, 700, -2 * angle, 0}, &m), &axes);
        SVECTOR axis = {axes.m[0][0], axes.m[1][0], axes.m[2][0], 0};
        ApplyMatrixSV(&m, &axis, &turned);
        assert_true(abs(turned.vx - axis.vx) + abs(turned.vy - axis.vy) + abs(turned.vz - axis.vz) <
                    24);
        MulMatrix(TransposeMatrix(&axes, &back), &axes);
        for (int i = 0; i < 9; i++) // VectorNormal is good to about 1%
            assert_true(abs(back.m[i / 3][i % 3] - identity.m[i / 3][i % 3]) < 80);
    }
}

TEST(the_matrix_stack_holds_twenty) {
    for (int i = 0; i < 21; i++) {
        SetTransVector(&(VECTOR){i, 0, 0, 0});
        PushMatrix();
    }
    for (int i = 19; i >= -1; i--) {
        MATRIX m;
        SetRotMatrix(&(MATRIX){.m = {{0}}});
        PopMatrix();
        ReadRotMatrix(&m);
        assert_int_equal(m.t[0], pp_max(i, 0));
        assert_int_equal(m.m[2][2], i < 0 ? 0 : ONE);
    }
}

TEST(each_part_of_the_translation_is_set_alone) {
    MATRIX m;
    gte_ldtx(-1);
    gte_ldty(2);
    ReadRotMatrix(&m);
    assert_true(m.t[0] == -1 && m.t[1] == 2 && m.t[2] == 512);
    gte_ldtz(3);
    ReadRotMatrix(&m);
    assert_true(m.t[0] == -1 && m.t[1] == 2 && m.t[2] == 3);
}

TEST(a_long_is_filled_and_a_primitives_neighbours_are_spared) {
    POLY_F3 poly;
    long xy = 0, flag = 0x55555555, p = -1;
    int narrow[2] = {-1, -1};
    SVECTOR behind = {0, 0, -600, 0};
    memset(&poly, 0x55, sizeof poly);
    RotTransPers(corners, &xy, &p, &flag);
    assert_true(xy == -30 * 65536L + 65536 - 40 && p == 0 && flag == 0x1000);
    RotTransPers(&behind, (long *)(void *)&poly.x1, (long *)(void *)narrow, &flag);
    assert_true(flag < 0 && narrow[0] == 0 && narrow[1] == -1);
    assert_true(poly.x1 == 160 && poly.y1 == 120 && poly.y0 == 0x5555 && poly.x2 == 0x5555);

    flag = 0, p = -1;
    gte_stflg(&flag);
    gte_stdp(&p);
    gte_stsxy((long *)(void *)&poly.x0);
    gte_stszotz(&narrow[0]);
    assert_true(flag < 0 && p == 0 && poly.x0 == 160 && poly.x1 == 160 && narrow[1] == -1);
}

#define assert_corners(p)                                                                          \
    assert_true((p).x0 == -40 && (p).y0 == -30 && (p).x1 == 210 && (p).x2 == 160 && (p).y2 == 170)
#define assert_stores_corners(type, store)                                                         \
    {                                                                                              \
        static type poly;                                                                          \
        store(&poly);                                                                              \
        assert_corners(poly);                                                                      \
    }
#define assert_stores_colours(type, store)                                                         \
    {                                                                                              \
        static type poly;                                                                          \
        store(&poly);                                                                              \
        assert_true(poly.r0 == 1 && poly.code == 4 && poly.g1 == 6 && poly.b2 == 11);              \
    }

TEST(macros_store_into_each_primitives_fields) {
    gte_ldv3c(corners);
    gte_rtpt();
    assert_stores_corners(POLY_F3, gte_stsxy3_f3);
    assert_stores_corners(POLY_G3, gte_stsxy3_g3);
    assert_stores_corners(POLY_FT3, gte_stsxy3_ft3);
    assert_stores_corners(POLY_GT3, gte_stsxy3_gt3);
    assert_stores_corners(POLY_F4, gte_stsxy3_f4);
    assert_stores_corners(POLY_G4, gte_stsxy3_g4);
    assert_stores_corners(POLY_FT4, gte_stsxy3_ft4);
    assert_stores_corners(POLY_GT4, gte_stsxy3_gt4);
    const CVECTOR colours[] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}};
    gte_ldrgb3c(colours);
    assert_stores_colours(POLY_G3, gte_strgb3_g3);
    assert_stores_colours(POLY_GT3, gte_strgb3_gt3);
    assert_stores_colours(POLY_G4, gte_strgb3_g4);
    assert_stores_colours(POLY_GT4, gte_strgb3_gt4);
}

static uint32_t read_with_variable_index(volatile unsigned index) {
    return pp_cop2_read(index);
}

static void write_with_variable_index(volatile unsigned index, uint32_t value) {
    pp_cop2_write(index, value);
}

PP_SPECIALISED int check_register(unsigned index) {
    write_with_variable_index(index, 0x1234F678);
    uint32_t expected = read_with_variable_index(index);
    assert_int_equal(pp_cop2_read(index), expected);
    write_with_variable_index(index, 0);
    pp_cop2_write(index, 0x1234F678);
    assert_int_equal(read_with_variable_index(index), expected);
    return 1;
}

TEST(a_constant_register_number_changes_nothing_but_speed) {
    const int checked[] = {PP_TABULATE_64(check_register, 0)};
    assert_int_equal(checked[63], 1);
}

TEST(mvmva_is_taken_in_sonys_spelling_and_the_real_one) {
    VECTOR real, sonys;
    SetLightMatrix(&identity);
    gte_SetBackColor(1, 2, 3);
    gte_ldv2(corners);
    gte_mvmva_core(0x04B2412);
    gte_stlvl(&real);
    gte_rtps();
    gte_mvmva_core_b(0x13BF | 1 << 25 | 1 << 23 | 2 << 21 | 1 << 19 | 1 << 18);
    gte_stlvl(&sonys);
    assert_true(real.vx == 0 && real.vz == 48 && sonys.vx == 0 && sonys.vz == 48);
    long x, y, z;
    read_mt(x, y, z);
    assert_true(x == -384 && y == -268 && z == 48);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_are_their_formulas),
        cmocka_unit_test(the_cordic_functions_are_near_the_true_ones),
        cmocka_unit_test_setup(operands_that_would_stop_the_console_are_safe, set_camera),
        cmocka_unit_test(rotations_multiply_in_the_order_of_their_names),
        cmocka_unit_test(an_eigenmatrix_starts_with_the_axis_of_a_rotation),
        cmocka_unit_test_setup(the_matrix_stack_holds_twenty, set_camera),
        cmocka_unit_test_setup(each_part_of_the_translation_is_set_alone, set_camera),
        cmocka_unit_test_setup(a_long_is_filled_and_a_primitives_neighbours_are_spared, set_camera),
        cmocka_unit_test_setup(macros_store_into_each_primitives_fields, set_camera),
        cmocka_unit_test(a_constant_register_number_changes_nothing_but_speed),
        cmocka_unit_test_setup(mvmva_is_taken_in_sonys_spelling_and_the_real_one, set_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

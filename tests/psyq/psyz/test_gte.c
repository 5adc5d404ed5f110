// psyz's GTE functions, on figures that can be worked out by hand.
#include <libgpu.h>
#include <psyz.h>

#include "support/test.h"

enum { RTPS = 0x0180001, SXY2 = 14, TRX = 5, ZSF3 = 29, ZSF4 = 30 };

static const SVECTOR corners[] = {{0, 0, 0, 0}, {80, 0, 0, 0}, {0, 40, 0, 0}};

// Things appear at half their size, about (160, 120).
static int look_from_afar(void **state) {
    (void)state;
    InitGeom();
    SetRotMatrix(&(MATRIX){.m = {{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}});
    SetGeomOffset(160, 120);
    SetGeomScreen(256);
    Psyz_GteLdTr(0, 0, 512);
    return 0;
}

static unsigned point(unsigned x, unsigned y) {
    return y << 16 | x;
}

TEST(they_share_the_librarys_registers) {
    unsigned screen, depth;
    Psyz_GteLdTx(20);
    Psyz_GteLdTy(-20);
    Psyz_GteLdTz(1024);
    assert_int_equal(Psyz_GteCtrlRead(TRX), 20);
    Psyz_GteLdv0(&corners[1]);
    Psyz_GteRtps();
    Psyz_GteStsxy(&screen);
    Psyz_GteStszotz(&depth);
    assert_int_equal(screen, point(185, 115));
    assert_int_equal(depth, 1024 / 4);

    Psyz_GteCtrlWrite(TRX, 0);
    Psyz_GteDataWrite(0, point(40, 60));
    Psyz_GteCommand(RTPS);
    assert_int_equal(Psyz_GteDataRead(SXY2), point(170, 130));
}

TEST(a_triangle_gives_its_points_area_and_depth) {
    unsigned points[3], depth;
    int area;
    POLY_GT3 triangle;
    Psyz_GteLdv3(&corners[0], &corners[1], &corners[2]);
    Psyz_GteRtpt();
    Psyz_GteStsxy3(&points[0], &points[1], &points[2]);
    const unsigned expected[] = {point(160, 120), point(200, 120), point(160, 140)};
    assert_memory_equal(points, expected, sizeof points);
    Psyz_GteStsxy3Gt3(&triangle);
    assert_true(triangle.x0 == 160 && triangle.x1 == 200 && triangle.y2 == 140);
    Psyz_GteNclip();
    Psyz_GteStopz(&area);
    assert_int_equal(area, 40 * 20);

    Psyz_GteCtrlWrite(ZSF3, ONE);
    Psyz_GteAvsz3();
    Psyz_GteStotz(&depth);
    assert_int_equal(depth, 3 * 512);
    Psyz_GteLdv3c(corners);
    Psyz_GteLdv01c(&corners[1]);
    Psyz_GteRtpt();
    Psyz_GteStsxy01c(points);
    assert_memory_equal(points, expected + 1, 2 * sizeof *points);
    Psyz_GteCtrlWrite(ZSF4, ONE);
    Psyz_GteAvsz4();
    Psyz_GteStotz(&depth);
    assert_int_equal(depth, 4 * 512);
}

TEST(colours_fade_and_columns_are_multiplied) {
    enum { IR0 = 8 };
    CVECTOR colour = {200, 100, 0, 7};
    SetFarColor(0, 0, 100);
    Psyz_GteLdRgb(&colour);
    Psyz_GteDataWrite(IR0, ONE / 2);
    Psyz_GteDpcs();
    Psyz_GteStRgb(&colour);
    assert_memory_equal(&colour, (&(CVECTOR){100, 50, 50, 7}), sizeof colour);

    MATRIX matrix = {.m = {{1, 9, 9}, {2, 9, 9}, {3, 9, 9}}};
    SetColorMatrix(&(MATRIX){.m = {{0, 0, 2 * ONE}, {0, ONE, 0}, {ONE, 0, 0}}});
    Psyz_GteLdClmv(&matrix);
    Psyz_GteLcir();
    Psyz_GteStClmv(&matrix);
    assert_memory_equal(matrix.m, ((short[]){6, 9, 9, 2, 9, 9, 1, 9, 9}), sizeof matrix.m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(they_share_the_librarys_registers, look_from_afar),
        cmocka_unit_test_setup(a_triangle_gives_its_points_area_and_depth, look_from_afar),
        cmocka_unit_test_setup(colours_fade_and_columns_are_multiplied, look_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

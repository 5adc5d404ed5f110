// Coordinate systems, the camera and lights. Exact figures are ones measured on Sony's library.
#include <math.h>
#include <stdlib.h>

#include "gs_fixture.h"

static void transform(const MATRIX *m, double v[3]) {
    double in[] = {v[0], v[1], v[2]};
    for (int i = 0; i < 3; i++)
        v[i] = (m->m[i][0] * in[0] + m->m[i][1] * in[1] + m->m[i][2] * in[2]) / ONE + m->t[i];
}

static void assert_maps(const MATRIX *m, const double from[3], const double to[3], double slack) {
    double v[] = {from[0], from[1], from[2]};
    transform(m, v);
    for (int i = 0; i < 3; i++)
        if (fabs(v[i] - to[i]) > slack)
            fail_msg("axis %d is at %f, not %f", i, v[i], to[i]);
}

static void place(MATRIX *m, uint64_t *seed, int reach) {
    SVECTOR angles = {0};
    angles.vx = test_random(seed), angles.vy = test_random(seed), angles.vz = test_random(seed);
    RotMatrix(&angles, m);
    for (int i = 0; i < 3; i++)
        m->t[i] = test_random_in(seed, -reach, reach);
}

TEST(each_product_of_coordinates_is_one_after_the_other_however_far_they_reach) {
    for (uint64_t round = 0, seed = 1; round < 50; round++) {
        MATRIX a, b, out[3];
        place(&a, &seed, 1 << 24), place(&b, &seed, 1 << 24);
        out[1] = b, out[2] = a;
        GsMulCoord0(&a, &b, &out[0]), GsMulCoord2(&a, &out[1]), GsMulCoord3(&out[2], &b);
        double from[] = {100, -200, 300}, to[] = {100, -200, 300};
        transform(&b, to), transform(&a, to);
        for (int i = 0; i < 3; i++)
            assert_maps(&out[i], from, to, 2);
    }
}

static GsCOORDINATE2 chain[3];

static void start_chain(void) {
    for (int i = 0; i < 3; i++)
        GsInitCoordinate2(i ? &chain[i - 1] : WORLD, &chain[i]);
}

TEST(a_system_reaches_the_world_and_the_screen_through_its_parents) {
    start_chain();
    assert_true(chain[0].sub == &chain[1] && chain[1].super == &chain[0] && chain[1].flg == 0);
    assert_memory_equal(&chain[2].coord, &GsIDMATRIX, sizeof(MATRIX));
    uint64_t seed = 2;
    double from[] = {100, -200, 300}, to[] = {100, -200, 300};
    for (int i = 2; i >= 0; i--)
        place(&chain[i].coord, &seed, 1000), transform(&chain[i].coord, to);
    place(&GsWSMATRIX, &seed, 1000);
    MATRIX world[2], screen[2];
    GsGetLs(&chain[2], &screen[0]), GsGetLw(&chain[2], &world[0]);
    GsGetLws(&chain[2], &world[1], &screen[1]);
    assert_maps(&world[0], from, to, 4), assert_maps(&world[1], from, to, 4);
    transform(&GsWSMATRIX, to);
    assert_maps(&screen[0], from, to, 6), assert_maps(&screen[1], from, to, 6);
    GsGetLw(WORLD, &world[0]);
    assert_memory_equal(&world[0], &GsIDMATRIX, sizeof(MATRIX));
}

TEST(a_system_is_worked_out_again_only_as_the_flags_above_it_ask) {
    // From the root down: 0 is changed, C worked out in this frame, and x in an earlier one. A
    // system's own step is 1, 2 or 4, and its kept result 10, 20 or 40.
    static const struct {
        const char *before, *after;
        int result;
    } cases[] = {{"00C", "00C", 40}, {"0C0", "0CC", 24}, {"xCx", "xCC", 24}, {"x0x", "xCC", 16},
                 {"00x", "CCC", 7},  {"Cxx", "CCC", 7},  {"xx0", "xxC", 24}, {"xxx", "xxx", 40}};
    GsSwapDispBuff();
    for (size_t n = 0; n < PP_COUNT(cases); n++) {
        start_chain();
        for (int i = 0; i < 3; i++) {
            chain[i].workm = GsIDMATRIX;
            chain[i].coord.t[0] = 1 << i, chain[i].workm.t[0] = 10 << i;
            chain[i].flg = cases[n].before[i] == 'C' ? 2 : cases[n].before[i] == 'x';
        }
        MATRIX world;
        GsGetLw(&chain[2], &world);
        assert_int_equal(world.t[0], cases[n].result);
        for (int i = 0; i < 3; i++)
            assert_int_equal("0xC"[chain[i].flg], cases[n].after[i]);
    }
}

static void ask_in_a_ring(void) {
    start_chain();
    chain[0].super = &chain[2];
    GsGetLw(&chain[2], &(MATRIX){0});
}

TEST(a_ring_of_systems_is_reported) {
    assert_says_once(ask_in_a_ring, 1, "is its own ancestor");
}

TEST(a_camera_has_its_eye_at_the_origin_and_its_target_straight_ahead) {
    for (uint64_t round = 0, seed = 3; round < 200; round++) {
        int reach = round % 2 ? 2000 : 2000000;
        double eye[3], target[3], far = 0;
        for (int i = 0; i < 3; i++) {
            eye[i] = test_random_in(&seed, -reach, reach);
            target[i] = test_random_in(&seed, -reach, reach);
            far = hypot(far, target[i] - eye[i]);
        }
        GsRVIEW2 view = {eye[0], eye[1], eye[2], target[0], target[1], target[2], 0, WORLD};
        for (int precise = 0; precise < 2; precise++) {
            assert_int_equal((precise ? GsSetRefView2L : GsSetRefView2)(&view), 0);
            assert_maps(&GsWSMATRIX, eye, (double[]){0, 0, 0}, 1);
            assert_maps(&GsWSMATRIX, target, (double[]){0, 0, far}, 2 + far / (precise ? 150 : 50));
            assert_true(GsWSMATRIX.m[0][1] == 0 && GsWSMATRIX.m[1][1] >= 0); // level, and upright
        }
    }
}

TEST(a_camera_may_look_straight_down_or_roll_but_not_look_at_itself) {
    assert_int_equal(GsSetRefView2(&(GsRVIEW2){1, 2, 3, 1, 200, 3, 0, WORLD}), 0);
    static const short rows[3][3] = {{4096, 0, 0}, {0, 0, -4116}, {0, 4116, 0}};
    assert_memory_equal(GsWSMATRIX.m, rows, sizeof rows);
    assert_true(GsWSMATRIX.t[0] == -1 && GsWSMATRIX.t[1] == 3 && GsWSMATRIX.t[2] == -3);
    GsSetRefView2(&(GsRVIEW2){.vpz = -1024, .rz = 90 * ONE});
    assert_maps(&GsWSMATRIX, (double[]){10, 20, 0}, (double[]){20, -10, 1024}, 0);
    assert_int_equal(GsSetRefView2(&(GsRVIEW2){1, 2, 3, 1, 2, 3, 0, WORLD}), 1);
    assert_int_equal(GsSetRefView2L(&(GsRVIEW2){0}), 1);
}

TEST(a_camera_rides_on_its_parent) {
    uint64_t seed = 4;
    start_chain();
    GsVIEW2 view = {.super = &chain[0]};
    place(&chain[0].coord, &seed, 1000), place(&view.view, &seed, 1000);
    double in_world[] = {100, -200, 300}, in_view[] = {100, -200, 300};
    transform(&chain[0].coord, in_world), transform(&view.view, in_view);
    assert_int_equal(GsSetView2(&view), 0);
    assert_maps(&GsWSMATRIX, in_world, in_view, 6);
    GsSetRefView2(&(GsRVIEW2){.vpz = -1024, .super = &chain[0]});
    assert_maps(&GsWSMATRIX, in_world, (double[]){100, -200, 1324}, 6);
}

TEST(scaling_the_screen_starts_from_the_view_each_time) {
    GsSetRefView2(&(GsRVIEW2){-10, 0, -1024, -10, 0, 0, 0, WORLD});
    GsScaleScreen(&(SVECTOR){ONE / 4, ONE, ONE, 0});
    GsScaleScreen(&(SVECTOR){2 * ONE, ONE, ONE / 2, 0});
    assert_maps(&GsWSMATRIX, (double[]){5, 6, 8}, (double[]){30, 6, 516}, 0);
}

TEST(parameters_start_at_rest_and_at_full_size) {
    GsCOORD2PARAM param = {.rotate.vy = 1, .trans.vz = 1};
    GsInitCoord2param(&param);
    assert_true(param.scale.vx == ONE && param.scale.vz == ONE);
    assert_true(param.rotate.vy == 0 && param.trans.vz == 0);
}

TEST(a_light_is_a_row_of_directions_and_a_column_of_colours) {
    assert_int_equal(GsSetFlatLight(1, &(GsF_LIGHT){0, 0, 64, 0xD0, 0xFF, 0}), 0);
    assert_int_equal(GsSetFlatLight(2, &(GsF_LIGHT){1 << 20, 0, 0, 0, 0, 0}), 0);
    assert_int_equal(GsSetFlatLight(1, &(GsF_LIGHT){0}), -1);
    GsSetFlatLight(3, &(GsF_LIGHT){1, 1, 1, 1, 1, 1});
    GsSetAmbient(ONE, 31, 0);
    static const short ways[3][3] = {{0}, {0, 0, -ONE}, {-ONE}},
                       colours[3][3] = {{0, 0xD0D}, {0, ONE}};
    MATRIX found;
    ReadColorMatrix(&found);
    assert_memory_equal(GsLIGHTWSMATRIX.m, ways, sizeof ways);
    assert_memory_equal(found.m, colours, sizeof colours);
    ReadLightMatrix(&found);
    assert_true(found.t[0] == ONE && found.t[1] == 16 && found.t[2] == 0);
}

TEST(lights_are_turned_into_an_objects_own_space) {
    GsSetFlatLight(0, &(GsF_LIGHT){0, 0, 64, 255, 255, 255});
    MATRIX quarter_turn = {{{0, 0, ONE}, {0, ONE, 0}, {-ONE, 0, 0}}, {1, 2, 3}}, found;
    GsSetLsMatrix(&GsIDMATRIX);
    GsSetLightMatrix(&quarter_turn);
    ReadLightMatrix(&found);
    assert_true(found.m[0][0] == ONE && found.m[0][2] == 0);
    ReadRotMatrix(&found);
    assert_memory_equal(found.m, GsIDMATRIX.m, sizeof found.m);
    SetLightMatrix(&GsIDMATRIX);
    GsSetLightMatrix2(&quarter_turn);
    ReadLightMatrix(&found);
    assert_true(found.m[0][0] == ONE && found.m[1][1] == 0);
    assert_memory_equal(found.m, quarter_turn.m, sizeof found.m);
}

static void set_a_fifth_mode(void) {
    GsSetLightMode(3), GsSetLightMode(4);
    assert_int_equal(GsLIGHT_MODE, 3);
}

TEST(a_light_mode_that_there_is_not_is_refused) {
    assert_says_once(set_a_fifth_mode, 0, "mode 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GS_TEST(each_product_of_coordinates_is_one_after_the_other_however_far_they_reach),
        GS_TEST(a_system_reaches_the_world_and_the_screen_through_its_parents),
        GS_TEST(a_system_is_worked_out_again_only_as_the_flags_above_it_ask),
        GS_TEST(a_ring_of_systems_is_reported),
        GS_TEST(a_camera_has_its_eye_at_the_origin_and_its_target_straight_ahead),
        GS_TEST(a_camera_may_look_straight_down_or_roll_but_not_look_at_itself),
        GS_TEST(a_camera_rides_on_its_parent),
        GS_TEST(scaling_the_screen_starts_from_the_view_each_time),
        GS_TEST(parameters_start_at_rest_and_at_full_size),
        GS_TEST(a_light_is_a_row_of_directions_and_a_column_of_colours),
        GS_TEST(lights_are_turned_into_an_objects_own_space),
        GS_TEST(a_light_mode_that_there_is_not_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

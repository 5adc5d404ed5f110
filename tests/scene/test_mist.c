#include <string.h>

#include "made.h"
#include "scene/picture/mist.h"

static pp_mist mist;
static const pp_vec3 far_away = {1e6F, 0, 0};

// With a wind that blows along +X, and a barrier if `tag` is not NULL.
static pp_pack_file start(int16_t count, const char *tag, const void *barrier, size_t size) {
    pp_pack_writer out = {0};
    pp_mist_settings settings = {count,     2000,        300,          100, .water_y = 10000,
                                 .wind = 7, .alpha = 16, .crowding = 2};
    PP_PACK_ADD(&out, "FSET", settings);
    if (tag)
        pp_pack_add(&out, tag, barrier, size, 1);
    memset(&mist, 0, sizeof mist);
    return made_file(&out);
}

static void blow(const pp_pack_file *file, pp_vec3 feet, int steps) {
    for (int i = 0; i < steps; i++)
        pp_mist_step(&mist, file, (pp_vec3){0}, feet, false);
}

TEST(the_count_is_the_games_and_all_500_are_drawn_far_to_near) {
    static const int cases[][3] = {{150, 0, 150}, {500, 0, 350}, {500, 1, 225}, {2000, 0, 500}};
    static pp_painter painter;
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        pp_pack_file file = start((int16_t)cases[i][0], NULL, NULL, 0);
        pp_mist_step(&mist, &file, (pp_vec3){0}, far_away, cases[i][1]);
        assert_int_equal(mist.count, cases[i][2]);
    }
    for (int i = 0; i < mist.count; i++) // away from the box's sides, where they fade
        mist.motes[i].at = pp_between(mist.motes[i].at, (pp_vec3){0, -1000, 0}, 0.3F);
    pp_painter_look(&painter, (pp_vec3){0, -1000, -3000}, 0, 0, 448, 1);
    pp_paint_mist(&painter, &mist, NULL, pp_grey(1));
    assert_int_equal(painter.draws[0].index_count, 500 * 12);
    for (int i = 1; i < 500; i++)
        assert_true(painter.vertices[5 * i + 4].position.z <
                    painter.vertices[5 * i - 1].position.z + 70);
}

// A push of 0.4 that keeps 0.9 of its speed comes to 3.6.
TEST(motes_drift_with_the_wind_within_their_box_and_do_not_crowd) {
    pp_pack_file file = start(800, NULL, NULL, 0);
    double speed = 0;
    blow(&file, far_away, 3000);
    for (int i = 0; i < mist.count; i++) {
        speed += mist.motes[i].velocity.x / (double)mist.count;
        assert_near(mist.motes[i].at.x, 0, 2030);
    }
    assert_near(speed, 3.6, 0.4);
    for (int i = 0; i < mist.count; i++)
        mist.motes[i].at = pp_times(mist.motes[i].at, 0.2F);
    blow(&file, far_away, 900);
    for (int i = 0; i < PP_MIST_CELLS; i++)
        assert_in_range(mist.crowd[i], 0, 12);
}

TEST(none_is_seen_to_pass_a_wall) {
    pp_pack_file file = start(800, "FWAL", (int16_t[]){10, 0, -60, 10, -60, 60}, 12);
    for (int step = 0; step < 1500; step++) {
        pp_mist before = mist;
        blow(&file, far_away, 1);
        for (int i = 0; i < before.count; i++)
            assert_false(before.motes[i].at.x < 500 && mist.motes[i].at.x >= 500 &&
                         mist.motes[i].strength > 0.5F);
    }
}

TEST(a_vent_draws_motes_down_and_the_player_pushes_them_aside) {
    pp_pack_file file = start(1, "FCYL", (float[]){0, 0, 0, 700}, 16);
    blow(&file, far_away, 1);
    mist.motes[0] = (pp_mote){{300, -1200, 0}, .strength = 1};
    blow(&file, far_away, 120);
    assert_true(mist.motes[0].at.y > -600 && pp_length(pp_level(mist.motes[0].at)) < 150);

    file = start(1, NULL, NULL, 0);
    blow(&file, far_away, 1);
    mist.motes[0] = (pp_mote){{-150, -500, 0}, .strength = 1};
    blow(&file, (pp_vec3){0}, 20);
    assert_true(mist.motes[0].at.x < -210);
    blow(&file, pp_level(mist.motes[0].at), 2);
    assert_near(mist.motes[0].strength, 0.75 * 0.75, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_count_is_the_games_and_all_500_are_drawn_far_to_near),
        cmocka_unit_test(motes_drift_with_the_wind_within_their_box_and_do_not_crowd),
        cmocka_unit_test(none_is_seen_to_pass_a_wall),
        cmocka_unit_test(a_vent_draws_motes_down_and_the_player_pushes_them_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

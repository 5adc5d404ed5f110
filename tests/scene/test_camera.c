#include "made.h"
#include "scene/picture/painter.h"
#include "scene/world/camera.h"

static pp_pack_road roads[2];
static pp_camera camera;

static pp_pack_zone box(float left, float near, float right, float far, float bottom, float top) {
    return (pp_pack_zone){{{left, far}, {left, near}, {right, near}}, bottom, top};
}

static pp_pack_road road(int mode, float left, float right) {
    return (pp_pack_road){box(left, -5000, right, 5000, 1000, -3000),
                          box(-9000, -9000, 9000, 9000, -500, -2000),
                          .size_class = 2,
                          .height_rule = 3,
                          .look_offset = -300,
                          .projection = 448,
                          .mode = mode};
}

static pp_subject subject_at(float x, float z, int road_count) {
    return (pp_subject){
        {{(const uint8_t *)roads, sizeof *roads, (uint32_t)road_count}}, 1, .feet = {x, 0, z}};
}

static void settle(const pp_subject *subject) {
    for (int i = 0; i < 400; i++)
        pp_camera_step(&camera, subject);
}

TEST(with_no_road_it_chases_from_1000_behind_and_12_degrees_round) {
    pp_subject subject = subject_at(0, 0, 0);
    pp_camera_reset(&camera, &subject);
    assert_near(fabsf(camera.position.x), 1000 * sin(0.20944), 0.1);
    assert_near(camera.position.z, -1000 * cos(0.20944), 0.1);
    assert_near(camera.position.y, -937.5 - 187.5, 0.1);
    subject = (pp_subject){.feet = {3000, 0, 0}, .yaw = PP_PI, .open_sky = true};
    settle(&subject);
    assert_near(camera.position.z, 1000 * cos(0.20944), 60);
    assert_near(camera.position.y, -937.5 - 437.5, 60);
}

TEST(right_is_right_for_looking) {
    static pp_painter painter;
    pp_subject subject = subject_at(0, 0, 0);
    pp_camera_reset(&camera, &subject);
    subject.looking = true;
    subject.look[0] = subject.look[1] = 1;
    settle(&subject);
    pp_painter_look(&painter, camera.position, camera.yaw, camera.pitch, camera.projection, 1);
    assert_true(painter.frame.forward.x > 0.5F && painter.frame.forward.y < -0.3F);
    assert_true(pp_dot(painter.frame.right, (pp_vec3){0, 0, 1}) <
                -0.5F); // what was ahead is to the left
    roads[0] = road(PP_FIRST_PERSON, -5000, 5000);
    roads[0].flags = PP_ROAD_FORBIDS_LOOKING;
    subject.roads[0].count = 1;
    settle(&subject);
    assert_near(camera.yaw, 0, 0.001);
}

TEST(a_fixed_camera_keeps_its_angle_and_stays_400_within_its_road) {
    roads[0] = road(PP_FIXED, -5000, 5000);
    roads[0].road_zone = box(-9000, -200, 9000, 400, -700, -2000);
    roads[0].settings[0] = -0.5F, roads[0].settings[1] = PP_PI / 2;
    pp_subject subject = subject_at(0, 0, 1);
    pp_camera_reset(&camera, &subject);
    assert_near(pp_length(pp_minus(camera.position, (pp_vec3){-1000, -700, 100})), 0, 0.1);
    assert_near(camera.pitch, -0.5, 1e-5);
    assert_near(camera.yaw, 1.5708, 1e-4);
}

TEST(each_height_rule_is_the_games) {
    const double t = (3500.0 - 1000) / (3500 - 600), beyond = 0.25;
    const double heights[] = {-937.5 - 250 + (1000 - 150) / 4.0,
                              -500 - 1500 * t,
                              -2000 + 1500 * t,
                              -500,
                              -500 + (-1125 + 500) * beyond,
                              -2000 + (-1125 + 2000) * beyond};
    for (int rule = 0; rule < 6; rule++) {
        roads[0] = road(PP_FIXED, -5000, 5000);
        roads[0].height_rule = rule;
        roads[0].long_axis = 1;
        pp_subject subject = subject_at(0, 2500, 1);
        pp_camera_reset(&camera, &subject);
        assert_near(camera.position.y, heights[rule], 0.1);
    }
}

// The origin is the corner at (0, -5000), and the sides are 4000 and 10000.
TEST(an_arc_swings_round_its_corner) {
    roads[0] = road(PP_ARC, 0, 4000);
    roads[0].settings[2] = PP_PI / 4, roads[0].settings[3] = 300;
    pp_subject subject = subject_at(2000, -4000, 1);
    pp_camera_reset(&camera, &subject);
    double a = 2 * (atan2(2000, 1000) - atan(1));
    assert_near(camera.position.x, 4000 + 300 * sin(a), 0.5);
    assert_near(camera.position.z, -5000 + 10000 * cos(a), 0.5);
}

TEST(a_road_holds_to_its_margin_unless_one_of_higher_priority_has_the_player) {
    roads[0] = road(PP_CHASE, -5000, 0);
    roads[1] = road(PP_SETTLE, 0, 5000);
    static const struct {
        int type;
        float x;
        int mode;
    } cases[] = {{0, 170, PP_CHASE},
                 {0, 180, PP_SETTLE},
                 {4, 10, PP_SETTLE},
                 {3, 340, PP_CHASE},
                 {3, 360, PP_SETTLE}};
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        pp_subject subject = subject_at(-1000, 0, 2);
        roads[1].type = cases[i].type;
        pp_camera_reset(&camera, &subject);
        subject.feet.x = cases[i].x;
        pp_camera_step(&camera, &subject);
        assert_int_equal(camera.road.record.mode, cases[i].mode);
    }
}

TEST(only_a_cut_moves_it_faster_than_its_top_speed) {
    static const int flags[] = {0, PP_ROAD_CUTS_IN, PP_ROAD_CUTS_IN | PP_ROAD_NEVER_CUTS};
    for (size_t i = 0; i < PP_COUNT(flags); i++) {
        roads[0] = road(PP_CHASE, -5000, 0);
        roads[1] = road(PP_DOORWAY, 0, 5000);
        roads[1].flags = flags[i];
        pp_subject subject = subject_at(-4000, 0, 2);
        pp_camera_reset(&camera, &subject);
        subject.feet.x = 4000;
        float fastest = 0;
        for (int step = 0; step < 240; step++) {
            pp_vec3 before = camera.position;
            pp_camera_step(&camera, &subject);
            fastest = pp_most(fastest, 60 * pp_ground_gap(camera.position, before));
        }
        assert_true((fastest > 2400) == (i == 1));
    }
}

static float any_number(uint64_t *seed) {
    static const float odd[] = {0, 0, 1e30F, -17.4515F, NAN, INFINITY};
    return test_random(seed) % 4 ? (float)test_random_in(seed, -3000, 3000)
                                 : odd[test_random(seed) % PP_COUNT(odd)];
}

TEST(no_road_makes_it_lose_its_numbers) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 600; trial++) {
        for (pp_pack_road *it = roads; it < roads + 2; it++) {
            float side = trial % 7 ? 3000 : 0;
            *it = road(test_random_in(&seed, 0, 5), -side, side);
            it->road_zone =
                box(-side, -side, side, side, (float)test_random_in(&seed, -900, 0), -500);
            it->flags = (int32_t)test_random(&seed), it->type = test_random_in(&seed, -1, 6);
            it->size_class = trial % 4, it->height_rule = trial / 4 % 6, it->kind = trial % 2;
            it->projection = any_number(&seed), it->look_offset = any_number(&seed);
            it->blend_seconds = any_number(&seed);
            for (int i = 0; i < 4; i++)
                it->settings[i] = any_number(&seed);
        }
        pp_subject subject = subject_at(0, 0, 2);
        pp_camera_reset(&camera, &subject);
        for (int step = 0; step < 240; step++) {
            subject.yaw += 0.03F;
            subject.feet = pp_step(subject.feet, pp_facing(subject.yaw), step % 60 ? 40.0F : 0);
            pp_camera_step(&camera, &subject);
            assert_true(isfinite(pp_length(camera.position) + camera.yaw + camera.pitch +
                                 camera.projection));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_road_it_chases_from_1000_behind_and_12_degrees_round),
        cmocka_unit_test(right_is_right_for_looking),
        cmocka_unit_test(a_fixed_camera_keeps_its_angle_and_stays_400_within_its_road),
        cmocka_unit_test(each_height_rule_is_the_games),
        cmocka_unit_test(an_arc_swings_round_its_corner),
        cmocka_unit_test(a_road_holds_to_its_margin_unless_one_of_higher_priority_has_the_player),
        cmocka_unit_test(only_a_cut_moves_it_faster_than_its_top_speed),
        cmocka_unit_test(no_road_makes_it_lose_its_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

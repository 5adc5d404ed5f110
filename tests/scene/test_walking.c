// Facing along +Z, right is +X.
#include "made.h"
#include "scene/sound/effects.h"
#include "scene/world/doors.h"
#include "scene/world/player.h"

// A floor with a step on it; a wall at z 1000 that faces the origin; a post; and a wedge.
static const pp_pack_surface surfaces[] = {
    {PP_PACK_FLOOR,
     4,
     2,
     {{-9e4F, 0, -9e4F}, {-9e4F, 0, 9e4F}, {9e4F, 0, 9e4F}, {9e4F, 0, -9e4F}},
     0,
     0},
    {PP_PACK_FLOOR, 3, 6, {{20000, -400, 0}, {20000, -400, 900}, {20900, -400, 0}}, 0, 0},
    {PP_PACK_FLOOR, 3, 7, {{20000, -600, 0}, {20000, -600, 900}, {20900, -600, 0}}, 0, 0},
    {PP_PACK_WALL,
     4,
     0,
     {{9000, 0, 1000}, {9000, -1000, 1000}, {11000, -1000, 1000}, {11000, 0, 1000}},
     0,
     0},
    {PP_PACK_CYLINDER, 1, 0, {{-10000, 0, 1000}}, -800, 70},
    {PP_PACK_BODY_WALL,
     4,
     0,
     {{29700, 0, 0}, {29700, -500, 0}, {30000, -500, 2000}, {30000, 0, 2000}},
     0,
     0},
    {PP_PACK_BODY_WALL,
     4,
     0,
     {{30000, 0, 2000}, {30000, -500, 2000}, {30300, -500, 0}, {30300, 0, 0}},
     0,
     0},
};
static const pp_pack_clip clips[] = {{104, 24, 1408, 51, 74, 1, 0}, {106, 24, 1536, 99, 122, 1, 0}};
static pp_ground ground;
static int footsteps;

static pp_player hold(pp_player player, uint16_t buttons, int steps, bool outdoors) {
    pp_pad pad = pp_pad_at_rest(true);
    pad.buttons = buttons;
    for (int i = 0; i < steps; i++) {
        pp_intent intent = pp_intent_of(pad, i == 0 ? buttons : 0);
        footsteps += pp_player_step(&player, &intent, &ground, ROWS_OF(clips), outdoors) > 0;
    }
    return player;
}

static pp_player from_rest(uint16_t buttons, int steps) {
    return hold((pp_player){0}, buttons, steps, false);
}

TEST(right_is_right_for_turning_and_sidestepping) {
    assert_near(from_rest(PP_BUTTON_RIGHT, 30).yaw, 2.4 / 2, 0.001);
    assert_true(from_rest(PP_BUTTON_RIGHT | PP_BUTTON_UP, 40).feet.x > 100);
    assert_true(from_rest(PP_BUTTON_LEFT | PP_BUTTON_UP, 40).feet.x < -100);
    assert_true(from_rest(PP_BUTTON_R1, 40).feet.x > 300);
    assert_true(from_rest(PP_BUTTON_L1, 40).feet.x < -300);
    pp_pad pad = {.left = {255, 0}, .right = {255, 0}};
    pp_intent intent = pp_intent_of(pad, 0);
    assert_true(intent.turn == 1 && intent.forward == 1 && intent.look[0] == 1 &&
                intent.look[1] == 1);
}

TEST(right_is_right_for_sound) {
    float gains[2];
    pp_effect_gains(0.5F, &(pp_ears){0}, (pp_vec3){1000, 0, 0}, gains);
    assert_near(gains[1], 0.1 / (1 - 0.5), 1e-6);
    assert_true(gains[0] < gains[1] / 2);
    pp_effect_gains(0.8F, &(pp_ears){.yaw = PP_PI / 2}, (pp_vec3){0, 0, 6500}, gains); // facing +X
    assert_near(gains[0], 0.1 / (1 - 0.8 * 0.5), 1e-6);
    assert_true(gains[1] < gains[0] / 2);
    pp_effect_gains(0.8F, &(pp_ears){0}, (pp_vec3){0, 0, 11500}, gains);
    assert_true(gains[0] == 0 && gains[1] == 0);
}

TEST(each_gait_has_the_games_speed) {
    const uint16_t run = PP_BUTTON_UP | PP_BUTTON_SQUARE;
    assert_near(from_rest(PP_BUTTON_UP, 120).feet.z - from_rest(PP_BUTTON_UP, 60).feet.z, 1.5 * 500,
                1);
    assert_near(from_rest(PP_BUTTON_DOWN, 60).speed, -1.2 * 500, 0.1);
    assert_near(from_rest(PP_BUTTON_R1, 60).side_speed, 1.3 * 500, 0.1);
    assert_near(from_rest(run, 50).speed, 3.5 * 500, 0.1);
    assert_near(from_rest(run, 400).speed, 4.0 * 500, 0.1);
    assert_near(hold((pp_player){0}, run, 400, true).speed, 4.8 * 500, 0.1);
    assert_near(from_rest(run, 1300).speed, 3.5 * 500, 0.1);       // tired
    pp_player turned = from_rest(PP_BUTTON_L1 | PP_BUTTON_R1, 35); // pi at 5.5 a second
    assert_near(fabsf(turned.yaw), 3.1416, 0.001);
    assert_near(pp_length(turned.feet), 0, 0);
}

// The walk's 24 frames go at 1408/2048 of 30 a second, with two footsteps.
TEST(footsteps_fall_with_the_walk) {
    footsteps = 0;
    assert_int_equal(from_rest(PP_BUTTON_UP, 698).material, 2);
    assert_int_equal(footsteps, 20);
    assert_int_equal(pp_footstep_id(3), 11007);
}

TEST(a_wall_stops_a_body_from_its_front_only_and_lets_it_slide) {
    assert_near(pp_ground_move(&ground, (pp_vec3){10000, 0, 0}, (pp_vec3){0, 0, 3000}).z,
                1000 - 130, 0.1);
    assert_true(pp_ground_move(&ground, (pp_vec3){10000, 0, 2000}, (pp_vec3){0, 0, -2000}).z <= 0);
    assert_near(pp_ground_move(&ground, (pp_vec3){10000, 0, 800}, (pp_vec3){500, 0, 500}).x, 10500,
                0.1);
    assert_near(pp_ground_move(&ground, (pp_vec3){10000, -1100, 0}, (pp_vec3){0, 0, 2000}).z, 2000,
                0.1);
}

TEST(a_post_and_a_wedge_stop_it_too) {
    assert_near(pp_ground_move(&ground, (pp_vec3){-10000, 0, 0}, (pp_vec3){0, 0, 2000}).z,
                1000 - 70 - 130, 0.1);
    pp_vec3 wedged = pp_ground_move(&ground, (pp_vec3){30020, 0, 0}, (pp_vec3){0, 0, 3000});
    assert_near(wedged.z, 2000 - 130 / sin(atan(300.0 / 2000)), 40);
}

TEST(the_floor_is_the_first_from_500_above_the_feet_to_1500_below) {
    pp_vec3 feet = {20100, 0, 100}, high = {0, -1501, 0};
    unsigned material = 0;
    assert_true(pp_ground_stand(&ground, &feet, &material));
    assert_true(feet.y == -400 && material == 6);
    assert_false(pp_ground_stand(&ground, &high, &material));
    assert_near(high.y, -1501, 0);
}

TEST(a_door_is_faced_from_its_front_and_leads_250_in) {
    pp_pack_event door = {.where = {3, 0, 0, 600, {600}}, .destination = {3, 0, 0, 600, {600}}};
    pp_destination to;
    assert_true(pp_shape_is_faced(&door.where, (pp_vec3){390, 0, 300}, -PP_PI / 2));
    assert_false(pp_shape_is_faced(&door.where, (pp_vec3){410, 0, 300}, -PP_PI / 2));
    assert_false(pp_shape_is_faced(&door.where, (pp_vec3){-100, 0, 300}, PP_PI / 2));
    assert_false(pp_shape_is_faced(&door.where, (pp_vec3){100, -101, 300}, -PP_PI / 2));
    assert_true(pp_door_leads(&door, 7, 0, &to));
    assert_near(pp_length(pp_minus(to.feet, (pp_vec3){250, 0, 300})), 0, 0.01);
    assert_near(to.yaw, 1.5708, 1e-4);
    pp_pack_shape triangle = {12, 0, 0, 0, {0, 100, 100, 0}};
    assert_true(pp_shape_holds(&triangle, (pp_vec3){40, 0, 40}));
    assert_false(pp_shape_holds(&triangle, (pp_vec3){60, 0, 60}));
}

TEST(our_sines_are_the_c_librarys) {
    for (int i = -2000; i < 2000; i++) {
        float angle = (float)i / 101;
        assert_near(pp_sin(angle), sinf(angle), 3e-6);
        assert_near(pp_cos(angle), cosf(angle), 3e-6);
        assert_near(pp_atan2(sinf(angle), 3 * cosf(angle)), atan2f(sinf(angle), 3 * cosf(angle)),
                    1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_is_right_for_turning_and_sidestepping),
        cmocka_unit_test(right_is_right_for_sound),
        cmocka_unit_test(each_gait_has_the_games_speed),
        cmocka_unit_test(footsteps_fall_with_the_walk),
        cmocka_unit_test(a_wall_stops_a_body_from_its_front_only_and_lets_it_slide),
        cmocka_unit_test(a_post_and_a_wedge_stop_it_too),
        cmocka_unit_test(the_floor_is_the_first_from_500_above_the_feet_to_1500_below),
        cmocka_unit_test(a_door_is_faced_from_its_front_and_leads_250_in),
        cmocka_unit_test(our_sines_are_the_c_librarys),
    };
    ground = (pp_ground){{ROWS_OF(surfaces)}, 1};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

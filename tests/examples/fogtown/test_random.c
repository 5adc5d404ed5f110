// An hour of fogtown, on random input.
#include <stdio.h>
#include <stdlib.h>

#include "../../../examples/fogtown/names.h"
#include "scene/engine.h"
#include "support/test.h"

static pp_engine engine;

static void assert_on_a_floor(pp_vec3 feet) {
    pp_ground ground = pp_place_ground(&engine.place, feet);
    pp_vec3 stood = feet;
    unsigned material;
    if (!pp_ground_stand(&ground, &stood, &material) || fabsf(stood.y - feet.y) > 0.01F)
        fail_msg("no floor at %f, %f, %f", (double)feet.x, (double)feet.y, (double)feet.z);
}

// Chance alone would seldom leave the first street, so each half minute starts somewhere else, with
// some of the story done: indoors, or else beside a creature.
static void start_somewhere(uint64_t *seed) {
    const pp_pack_index *index = &engine.store.index;
    pp_pack_section enemies = pp_pack_find(&engine.store.tables, "ENMY");
    pp_pack_room room =
        PP_PACK_RECORD(pp_pack_room, index->rooms, index->rooms.count - 1 - test_random(seed) % 9);
    pp_pack_enemy enemy = PP_PACK_RECORD(pp_pack_enemy, enemies, test_random(seed) % 10);
    pp_destination to;
    assert_true(pp_way_into(index, &engine.store.tables, &room, &to));
    pp_progress game = {to.stage,
                        to.feet,
                        to.yaw,
                        test_random(seed) % PP_DIFFICULTIES,
                        .health = 1,
                        .companion_health = 1,
                        .has_companion = test_random(seed) % 2,
                        .weapon = REVOLVER + test_random(seed) % 2};
    if (to.stage == TOWN)
        game.feet = (pp_vec3){(float)enemy.x + 300, 0, (float)enemy.z};
    for (int item = 1; item < ITEM_END; item++)
        game.items[item] = test_random(seed) % 4 == 0 ? 0 : item == BULLETS ? 30 : 1;
    for (uint32_t flag = MET_WREN; flag <= WARNED_OF_NIGHT; flag++)
        pp_set_flag(&game.flags, flag, test_random(seed) % 2);
    pp_set_flag(&game.flags, NIGHT, test_random(seed) % 2);
    assert_true(pp_engine_resume(&engine, &game, true));
}

static pp_pad any_pad(uint64_t *seed) {
    const uint16_t rare = PP_BUTTON_START | PP_BUTTON_TRIANGLE | PP_BUTTON_SELECT | PP_BUTTON_L2;
    pp_pad pad = pp_pad_at_rest(true);
    pad.buttons = (uint16_t)test_random(seed);
    pad.buttons &= (uint16_t)test_random(seed);
    pad.buttons |= (uint16_t)(test_random(seed) & (PP_BUTTON_UP | PP_BUTTON_CROSS));
    pad.buttons &= test_random(seed) % 10 ? (uint16_t)~rare : UINT16_MAX;
    if (test_random(seed) % 8 == 0)
        pad.left = pad.right = (pp_stick){(uint8_t)test_random(seed), (uint8_t)test_random(seed)};
    return pad;
}

TEST(an_hour_of_random_input_leaves_everybody_on_a_floor) {
    static char folder[4000];
    uint64_t seed = 1;
    pp_error error;
    pp_pad pad = pp_pad_at_rest(true);
    unsigned modes = 0, deeds = 0, moods = 0;
    snprintf(folder, sizeof folder, "%s/tests/fogtown.pack", getenv("PP_BUILD_DIR"));
    remove("fogtown-saves/settings");
    assert_ok(pp_engine_open(&engine, &(pp_engine_setup){folder, .story = &pp_the_story}, &error),
              &error);
    bool counts = true, moves_on = false;
    for (int frame = 0; frame < 60 * 60 * 60; frame += counts) {
        moves_on |= counts && frame % 1800 == 1799;
        if (moves_on && engine.mode != PP_IN_MOVIE && engine.mode != PP_IN_SCENE)
            start_somewhere(&seed), moves_on = false;
        pad = counts && test_random(&seed) % 14 == 0 ? any_pad(&seed) : pad;
        assert_ok(pp_engine_frame(&engine, pad, &counts, &error), &error);
        modes |= 1U << engine.mode;
        deeds |= 1U << engine.fight.deed;
        if (engine.mode != PP_WALKING || !counts)
            continue;
        assert_on_a_floor(engine.player.feet);
        if (engine.progress.has_companion)
            assert_on_a_floor(engine.follower.body.feet);
        for (const pp_actor *it = engine.place.actors;
             it < engine.place.actors + engine.place.actor_count; it++) {
            moods |= 1U << it->mind.mood;
            if (it->mind.mood == PP_HUNTING && pp_ground_gap(it->feet, engine.player.feet) < 5000)
                assert_on_a_floor(it->feet);
        }
    }
    pp_engine_close(&engine);
    assert_int_equal(modes | 1U << PP_IN_SCENE, (2U << PP_IN_SCENE) - 1);
    assert_int_equal(deeds, (2U << PP_DIES) - 1);
    assert_int_equal(moods, (2U << PP_DEAD) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_random_input_leaves_everybody_on_a_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Combat, creatures, the companion and the counters. The figures are those of fogtown's story.
#include "rig.h"

// The corridor's Mourner stands at (-0.3, 1), facing south. On normal it has 400 health.
static pp_actor *face_mourner(float metres) {
    stand_in(CORRIDOR, -0.3F, 1 - metres, metres > 0 ? 0 : PP_PI);
    pp_actor *it = engine.place.actors;
    while (!it->lives)
        it++;
    return it;
}

static pp_deed press_for(int steps, uint16_t with) {
    play(with | PP_BUTTON_CROSS, 1 + steps);
    play(with, 1);
    pp_deed deed = engine.fight.deed;
    while (engine.fight.deed != PP_FREE)
        play(with, 1);
    return deed;
}

// The creature's blows are left out, so that they interrupt nothing.
static void disarm(void) {
    static pp_creature harmless[2];
    harmless[0] = story.creatures[0];
    harmless[0].attacks[0].damage = harmless[0].attacks[1].damage = 0;
    story.creatures = harmless;
}

TEST(a_fifth_of_a_second_parts_light_from_heavy_and_a_kick_from_a_stomp) {
    disarm();
    pp_game_give(&engine, FLASHLIGHT, 1);
    pp_game_give(&engine, PIPE, 1);
    const pp_actor *it = face_mourner(1);
    assert_int_equal(press_for(11, PP_BUTTON_R2), PP_SWINGS);
    assert_near(it->mind.health, 300.0 / 400, 1e-6);
    assert_int_equal(press_for(12, PP_BUTTON_R2), PP_SWINGS_HARD);
    assert_near(it->mind.health, 80.0 / 400, 1e-6);
    assert_int_equal(press_for(0, 0), PP_FREE);
    press_for(0, PP_BUTTON_R2);
    assert_int_equal(it->mind.mood, PP_FALLEN);
    assert_int_equal(press_for(11, 0), PP_KICKS);
    assert_int_equal(it->mind.mood, PP_FALLEN);
    while (it->mind.mood == PP_FALLEN)
        play(0, 1);
    assert_int_equal(it->mind.mood, PP_RISING);
    press_for(0, PP_BUTTON_R2);
    assert_int_equal(press_for(12, 0), PP_STOMPS);
    assert_true(it->mind.mood == PP_DEAD && pp_game_has_killed(&engine, it->mind.id));
    stand_in(CORRIDOR, 0, 0, 0);
    assert_true(pp_engine_nearest_threat(&engine) > 1e9F);
}

TEST(a_firearm_turns_to_its_mark_spends_rounds_and_reloads_what_there_is) {
    disarm();
    pp_game_give(&engine, FLASHLIGHT, 1);
    pp_game_give(&engine, REVOLVER, 1);
    pp_game_give(&engine, BULLETS, 2);
    const pp_actor *it = face_mourner(6);
    engine.player.yaw = 2;
    play(PP_BUTTON_R2, 20);
    assert_int_equal(press_for(0, PP_BUTTON_R2), PP_SHOOTS);
    assert_near(it->mind.health, 260.0 / 400, 1e-6);
    for (int shot = 1; shot < 6; shot++)
        press_for(0, PP_BUTTON_R2);
    assert_int_equal(press_for(0, PP_BUTTON_R2), PP_RELOADS);
    assert_true(engine.progress.rounds[REVOLVER] == 2 && !pp_game_has(&engine, BULLETS));
    press_for(0, PP_BUTTON_R2);
    press_for(0, PP_BUTTON_R2);
    assert_int_equal(press_for(0, PP_BUTTON_R2), PP_FREE);
}

// It sees 7 m by flashlight, and in darkness 1.6 m within 70 degrees.
TEST(sight_and_reach_depend_on_the_light) {
    assert_int_equal(face_mourner(1.7F)->mind.mood, PP_WAITING);
    assert_int_equal(face_mourner(-1.5F)->mind.mood, PP_WAITING);
    assert_int_equal(face_mourner(1.5F)->mind.mood, PP_HUNTING);
    const pp_actor *it = face_mourner(1);
    play(0, 1);
    assert_int_equal(it->mind.mood, PP_HUNTING);
    pp_game_give(&engine, FLASHLIGHT, 1);
    play(0, 1);
    assert_int_equal(it->mind.mood, PP_STRIKING);
    assert_int_equal(face_mourner(7.1F)->mind.mood, PP_WAITING);
    assert_int_equal(face_mourner(-6.5F)->mind.mood, PP_HUNTING);
}

TEST(a_house_hides_one_street_from_another) {
    pp_vec3 south = {62 * METRE, 0, 50 * METRE}, east = {70 * METRE, 0, 56 * METRE};
    assert_false(pp_engine_can_see(&engine, south, east));
    assert_true(pp_engine_can_see(&engine, (pp_vec3){62 * METRE, 0, 56 * METRE}, east));
}

TEST(one_who_stands_still_dies_and_comes_back_to_the_title) {
    face_mourner(0.8F);
    for (int frame = 0; frame < 3600 && engine.mode == PP_WALKING; frame++)
        play(0, 1);
    assert_ptr_equal(engine.menu.screen, &pp_over_screen);
    play(0, 60);
    tap(PP_BUTTON_CROSS);
    assert_ptr_equal(engine.menu.screen, &pp_title_screen);
}

static bool kill_and_travel(pp_game *game) {
    pp_game_hurt(game, 1000);
    pp_game_travel(game, LODGE, ROOM_X(LOBBY, 0), ROOM_Z(0), 0);
    return true;
}

TEST(death_is_not_undone_by_a_change_of_room) {
    pp_game_start(&engine, kill_and_travel);
    play(0, 300);
    assert_ptr_equal(engine.menu.screen, &pp_over_screen);
}

static float hiss_at(float metres) {
    face_mourner(metres);
    play(0, 20);
    return engine.mixer.wish.effects[PP_EFFECT_VOICES - 1].gains[0];
}

TEST(the_radio_grows_louder_as_a_creature_nears) {
    assert_near(hiss_at(3), 0, 0);
    pp_game_give(&engine, RADIO, 1);
    float distant = hiss_at(8);
    assert_true(distant > 0 && hiss_at(3) > 2 * distant);
    stand_in(LOBBY, 0, 0, 0);
    play(0, 20);
    assert_near(engine.mixer.wish.effects[PP_EFFECT_VOICES - 1].gains[0], 0, 0);
}

// 1 - sin(pi / 6) is a half.
TEST(wounds_and_wasted_healing_are_counted_by_the_games_formulas) {
    pp_game_hurt(&engine, 100 * 5 / 6.0F);
    play(0, 600);
    assert_near(pp_game_count(&engine, PP_SECONDS_WOUNDED), 5, 0.01);
    pp_game_give(&engine, TONIC, 2);
    tap(PP_BUTTON_START);
    tap(PP_BUTTON_CROSS);
    assert_near(engine.progress.health, 2.0 / 3, 1e-5);
    tap(PP_BUTTON_CROSS);
    assert_near(pp_game_count(&engine, PP_HEALING_WASTED), 1.0 / 6, 1e-5);
    assert_int_equal(pp_game_has(&engine, TONIC), 0);
}

TEST(the_companion_follows_round_a_corner_and_is_bumped_and_hurt) {
    const pp_actor *her = &engine.follower.body;
    story.creatures = NULL;
    assert_true(pp_engine_warp(&engine, &(pp_destination){TOWN, {30000, 0, 24000}, 0, true}));
    play(0, 2);
    pp_game_bring_companion(&engine, 30000, 23000);
    play(PP_BUTTON_UP | PP_BUTTON_SQUARE, 150);
    play(PP_BUTTON_UP | PP_BUTTON_SQUARE | PP_BUTTON_RIGHT, 55);
    play(PP_BUTTON_UP | PP_BUTTON_SQUARE, 200);
    play(0, 240);
    assert_true(pp_ground_gap(her->feet, engine.player.feet) < 800);
    float close = pp_game_count(&engine, PP_SECONDS_CLOSE);
    engine.player.yaw = pp_yaw_of(pp_minus(her->feet, engine.player.feet));
    play(PP_BUTTON_UP, 60);
    assert_near(pp_game_count(&engine, PP_SECONDS_CLOSE) - close, 1, 1e-3);
    assert_near(pp_game_count(&engine, PP_BUMPS), 1, 0);
    pp_game_give(&engine, PIPE, 1);
    play(0, 20);
    engine.player.yaw = pp_yaw_of(pp_minus(her->feet, engine.player.feet));
    press_for(0, PP_BUTTON_R2);
    assert_near(pp_game_count(&engine, PP_HARM_TO_COMPANION), 100, 0);
}

TEST(difficulty_chooses_who_is_there) {
    for (uint32_t difficulty = 0; difficulty < PP_DIFFICULTIES; difficulty++) {
        int count = 0;
        engine.progress.difficulty = difficulty;
        stand_in(CELLAR, 0, -4, 0);
        for (int i = 0; i < engine.place.actor_count; i++)
            count += pp_is_alive(&engine.place.actors[i]);
        assert_int_equal(count, difficulty == PP_HARD ? 2 : 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_fifth_of_a_second_parts_light_from_heavy_and_a_kick_from_a_stomp),
        GAME_TEST(a_firearm_turns_to_its_mark_spends_rounds_and_reloads_what_there_is),
        GAME_TEST(sight_and_reach_depend_on_the_light),
        GAME_TEST(a_house_hides_one_street_from_another),
        GAME_TEST(one_who_stands_still_dies_and_comes_back_to_the_title),
        GAME_TEST(death_is_not_undone_by_a_change_of_room),
        GAME_TEST(the_radio_grows_louder_as_a_creature_nears),
        GAME_TEST(wounds_and_wasted_healing_are_counted_by_the_games_formulas),
        GAME_TEST(the_companion_follows_round_a_corner_and_is_bumped_and_hurt),
        GAME_TEST(difficulty_chooses_who_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

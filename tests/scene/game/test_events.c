// The event tables' triggers and results, and the programs that they start.
#include <string.h>

#include "rig.h"
#include "scene/game/events.h"

enum { A = 900, B, C, ITEM = 40 };

// Each word is what makes that trigger run, by the notes on the format: l for looking at a line or
// i for standing in an area, then b for the button, o for owning the item and u for using it.
TEST(each_trigger_runs_in_just_the_cases_that_the_format_gives) {
    static const char *const wanted[] = {
        "", "", "lb ib", "l", "i", "lou", "iou", "lbo ibo", "lo", "io", "lbo ibo lou iou"};
    const pp_pack_shape line = {2, 300, 0, 200, {600}}, area = {11, -50, 0, -50, {100, 100}};
    for (uint8_t trigger = 0; trigger <= 10; trigger++) {
        for (int bits = 0; bits < 32; bits++) {
            bool in_area = bits & 1, there = bits & 2, acts = bits & 4, owns = bits & 8,
                 uses = bits & 16, expected = trigger < 2 && !uses;
            if (uses && (acts || !owns))
                continue;
            for (const char *word = wanted[trigger]; *word; word += strspn(word, " ")) {
                char needs[8] = "";
                size_t length = strcspn(word, " ");
                memcpy(needs, word, length);
                word += length;
                expected |= there && in_area == (needs[0] == 'i') &&
                            (acts || !strchr(needs, 'b')) && (owns || !strchr(needs, 'o')) &&
                            uses == (strchr(needs, 'u') != NULL);
            }
            pp_pack_event event = {
                .trigger = trigger, .item = ITEM, .where = in_area ? area : line};
            pp_doing doing = {{0, 0, there ? 0.0F : -900.0F}, 0, acts, true, uses ? ITEM : 0};
            if (pp_event_passes(&event, &(pp_progress){.items[ITEM] = owns}, &doing) != expected)
                fail_msg("trigger %d in case %d", trigger, bits);
        }
    }
}

TEST(flags_are_tested_and_the_second_flips_only_with_a_first) {
    static pp_progress game;
    pp_pack_event event = {{{A, 0, 1}, {B, 1, 1}}, .needs_light = 1, .sets_flag = C};
    assert_false(pp_event_passes(&event, &game, &(pp_doing){.can_see = true}));
    pp_set_flag(&game.flags, B, true);
    assert_true(pp_event_passes(&event, &game, &(pp_doing){.can_see = true}));
    assert_false(pp_event_passes(&event, &game, &(pp_doing){.can_see = false}));
    pp_event_finish(&event, &game);
    assert_true(pp_flag(&game.flags, A) && !pp_flag(&game.flags, B) && pp_flag(&game.flags, C));
    event.tests[0].flag = 0;
    event.result = PP_EVENT_CLEARS;
    pp_event_finish(&event, &game);
    assert_true(!pp_flag(&game.flags, B) && !pp_flag(&game.flags, C));
}

// It takes the place of one of the stage's first events.
static void plant(uint32_t number, pp_pack_event event) {
    pp_pack_section events = pp_pack_find(&engine.store.tables, "EVNT");
    memcpy((uint8_t *)events.bytes +
               (size_t)(engine.place.stage.events.first + number) * events.stride,
           &event, sizeof event);
}

static pp_pack_event once(uint8_t result, uint16_t number) {
    pp_game_set_flag(&engine, A, false);
    return (pp_pack_event){{{.flag = A}}, .result = result, .number = number, .sets_flag = A};
}

TEST(doors_that_do_not_open_say_their_common_messages) {
    static const struct {
        uint8_t result, number;
        const char *text;
    } cases[] = {{PP_EVENT_LOCKED, 0xFF, "It's locked."},
                 {PP_EVENT_UNLOCKS, 0xFF, "I unlocked it with the room key."},
                 {PP_EVENT_JAMMED, 0xFF, "The lock is broken.|I can't open it."},
                 {PP_EVENT_JAMMED, DOOR_IS_HELD, "Something is holding it shut."},
                 {PP_EVENT_SAYS, BOILER_IS_COLD, "The boiler is going cold."}};
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        plant(0, once(cases[i].result, cases[i].number));
        play(0, 10);
        assert_string_equal(page_text(&engine.dialogue.page), cases[i].text);
        tap(PP_BUTTON_CROSS);
        assert_false(engine.dialogue.open);
    }
}

static int stage_seen, hooks[2];

static bool wait_and_ask(pp_game *game) {
    stage_seen = pp_game_stage(game);
    pp_game_wait(game, 100);
    return pp_game_say(game, VEIL_ASKS) == 0;
}

static const pp_stage_program programs[] = {{TOWN, 9, wait_and_ask}, {0}};

TEST(a_program_waits_holds_the_player_and_sets_its_flag_only_if_it_says_so) {
    story.programs = programs;
    plant(0, once(PP_PACK_RUNS_PROGRAM, 9));
    play(0, 2);
    pp_vec3 feet = engine.player.feet;
    play(PP_BUTTON_UP, 99);
    assert_false(engine.dialogue.open);
    assert_near(pp_ground_gap(feet, engine.player.feet), 0, 0);
    play(0, 1);
    assert_true(engine.dialogue.open);
    play(0, 10);
    tap(PP_BUTTON_CIRCLE);
    assert_false(pp_game_flag(&engine, A));
    play(0, 110);
    tap(PP_BUTTON_CROSS);
    assert_true(pp_game_flag(&engine, A));
}

static void count_stage(pp_game *game) {
    hooks[0] += game != NULL;
}

static void count_room(pp_game *game) {
    hooks[1] += game != NULL;
}

TEST(a_door_with_a_program_runs_it_on_the_far_side_after_the_hooks) {
    pp_pack_event door = once(PP_PACK_DOOR_THEN_PROGRAM, 9);
    door.to_stage = LODGE;
    door.destination = (pp_pack_shape){.x = ROOM_X(LOBBY, -1), .z = ROOM_Z(0)};
    story.programs = programs;
    story.on_stage = count_stage;
    story.on_room = count_room;
    plant(0, door);
    play(0, PP_FADE_STEPS + 4);
    assert_int_equal(stage_seen, LODGE);
    stand_in(BEDROOM, -1, 0, 0);
    assert_memory_equal(hooks, ((int[]){1, 2}), 2 * sizeof(int));
}

TEST(a_missing_program_sets_its_flag_and_hides_no_later_event) {
    plant(0, (pp_pack_event){.result = PP_PACK_RUNS_PROGRAM, .number = 77, .sets_flag = B});
    plant(1, once(PP_EVENT_SETS, 0));
    play(0, 2);
    assert_true(pp_game_flag(&engine, A) && pp_game_flag(&engine, B));
}

TEST(a_locked_door_takes_its_key_and_a_pickup_is_taken_once) {
    stand_in(CORRIDOR, 0.9F, 0, PP_PI / 2);
    tap(PP_BUTTON_CROSS);
    assert_string_equal(page_text(&engine.dialogue.page), "It's locked.");
    pp_game_give(&engine, KEY, 1);
    for (int i = 0; i < 3; i++)
        tap(PP_BUTTON_CROSS);
    assert_int_equal(pp_game_has(&engine, KEY), 0);
    tap(PP_BUTTON_CROSS);
    play(0, PP_FADE_STEPS);
    assert_int_equal(pp_game_room(&engine), BEDROOM);
    for (int visit = 0; visit < 2; visit++) {
        stand_in(BEDROOM, -0.3F, 1.5F, 0);
        tap(PP_BUTTON_CROSS);
        tap(PP_BUTTON_CROSS);
        assert_int_equal(pp_game_has(&engine, TONIC), 1);
    }
}

TEST(the_flashlight_does_nothing_until_it_is_found) {
    stand_in(BEDROOM, 1.9F, -0.5F, PP_PI);
    for (int i = 0; i < 2; i++) {
        tap(PP_BUTTON_CIRCLE);
        tap(PP_BUTTON_CROSS);
        assert_true(engine.painter.frame.lamp.spread == 0 && !pp_game_flag(&engine, READ_DIARY));
    }
    pp_game_give(&engine, FLASHLIGHT, 1);
    tap(PP_BUTTON_CROSS);
    assert_true(engine.painter.frame.lamp.spread > 0 && pp_game_flag(&engine, READ_DIARY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trigger_runs_in_just_the_cases_that_the_format_gives),
        cmocka_unit_test(flags_are_tested_and_the_second_flips_only_with_a_first),
        GAME_TEST(doors_that_do_not_open_say_their_common_messages),
        GAME_TEST(a_program_waits_holds_the_player_and_sets_its_flag_only_if_it_says_so),
        GAME_TEST(a_door_with_a_program_runs_it_on_the_far_side_after_the_hooks),
        GAME_TEST(a_missing_program_sets_its_flag_and_hides_no_later_event),
        GAME_TEST(a_locked_door_takes_its_key_and_a_pickup_is_taken_once),
        GAME_TEST(the_flashlight_does_nothing_until_it_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The whole engine, on fogtown's pack.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../examples/fogtown/names.h"
#include "made.h"
#include "scene/engine.h"

static pp_engine engine;

static int open_with(bool threaded) {
    static char folder[4000];
    pp_error error;
    snprintf(folder, sizeof folder, "%s/tests/fogtown.pack", getenv("PP_BUILD_DIR"));
    memset(&engine, 0, sizeof engine);
    assert_ok(pp_engine_open(&engine, &(pp_engine_setup){folder, .threaded = threaded}, &error),
              &error);
    return 0;
}

static int open_engine(void **state) {
    (void)state;
    return open_with(false);
}

static int close_engine(void **state) {
    (void)state;
    pp_engine_close(&engine);
    return 0;
}

static void play(uint16_t buttons, int frames) {
    pp_pad pad = pp_pad_at_rest(true);
    pad.buttons = buttons;
    for (bool counts = false; frames > 0; frames -= counts) {
        pp_error error;
        assert_ok(pp_engine_frame(&engine, pad, &counts, &error), &error);
    }
}

static void warp(pp_destination to) {
    assert_true(pp_engine_warp(&engine, &to));
    play(0, 2);
}

static pp_destination way_into(size_t number) {
    pp_pack_room room = PP_PACK_RECORD(pp_pack_room, engine.store.index.rooms, number);
    pp_destination to;
    assert_true(pp_way_into(&engine.store.index, &engine.store.tables, &room, &to));
    return to;
}

static void assert_on_a_floor(void) {
    pp_vec3 feet = engine.player.feet;
    pp_ground ground = pp_place_ground(&engine.place, feet);
    unsigned material;
    assert_true(pp_ground_stand(&ground, &feet, &material));
    assert_near(feet.y, engine.player.feet.y, 0.01);
}

// Each is opened by hand too: a door's destination faces away from the door back.
TEST(every_door_lands_on_a_floor_and_has_a_way_back) {
    pp_pack_section stages = pp_pack_find(&engine.store.tables, "STAG");
    int doors = 0;
    pp_set_flag(&engine.progress.flags, MET_WREN, true);
    pp_set_flag(&engine.progress.flags, ROOM_UNLOCKED, true);
    for (size_t i = 0; i < stages.count; i++) {
        pp_pack_stage stage = PP_PACK_RECORD(pp_pack_stage, stages, i);
        for (uint32_t j = 0; j < stage.events.count; j++) {
            pp_pack_event event = PP_PACK_RECORD(
                pp_pack_event, pp_pack_find(&engine.store.tables, "EVNT"), stage.events.first + j);
            pp_destination to;
            if (!pp_door_leads(&event, stage.number, 0, &to))
                continue;
            doors++;
            warp(to);
            assert_on_a_floor();
            play(PP_BUTTON_L1 | PP_BUTTON_R1, 40);
            play(PP_BUTTON_CROSS, PP_FADE_STEPS + 3);
            assert_int_equal(engine.place.stage.number, stage.number);
            assert_true(pp_ground_gap(engine.player.feet,
                                      (pp_vec3){event.where.x, 0, event.where.z}) < 400);
            assert_on_a_floor();
        }
    }
    assert_int_equal(doors, 12);
}

static uint16_t any_buttons(uint64_t *seed) {
    return (uint16_t)(test_random(seed) &
                      ~(PP_BUTTON_START | PP_BUTTON_CROSS | PP_BUTTON_TRIANGLE | PP_BUTTON_DOWN));
}

TEST(every_rooms_camera_keeps_its_numbers_and_the_player_his_floor) {
    uint64_t seed = 1;
    for (size_t room = 0; room < engine.store.index.rooms.count; room++) {
        warp(way_into(room));
        assert_false(engine.camera.road.endless);
        uint16_t buttons = 0;
        for (int frame = 0; frame < 480; frame++) {
            buttons = frame % 20 ? buttons : any_buttons(&seed);
            play(buttons, 1);
            assert_on_a_floor();
            assert_true(isfinite(pp_length(engine.camera.position) + engine.camera.yaw +
                                 engine.camera.pitch));
        }
    }
}

// The card has a thread here, and half of the rooms are left before they have come.
TEST(after_1000_room_changes_memory_is_where_it_was) {
    uint64_t seed = 1;
    open_with(true);
    warp(way_into(18));
    size_t before = engine.store.used;
    for (int change = 0; change < 1000; change++) {
        pp_destination to = way_into(test_random(&seed) % engine.store.index.rooms.count);
        pp_error error;
        bool counts;
        if (change % 2)
            warp(to);
        else
            assert_true(pp_engine_warp(&engine, &to) &&
                        pp_engine_frame(&engine, pp_pad_at_rest(true), &counts, &error));
    }
    warp(way_into(18));
    assert_int_equal(engine.store.used, before);
}

TEST(music_has_the_layers_of_its_zone_and_goes_on_between_rooms) {
    const pp_stream_wish *wish = &engine.mixer.wish.streams[PP_FEED_MUSIC];
    warp(way_into(16));
    uint32_t serial = wish->serial;
    assert_memory_equal(wish->gains, ((float[]){1, 1, 0}), 3 * sizeof(float));
    play(0, 10);
    warp(way_into(21));
    play(0, 90);
    assert_int_equal(wish->serial, serial);
    assert_near(engine.mixer.streams[PP_FEED_MUSIC].layers[1].gain, 0.5, 0.02);
    assert_near(engine.mixer.streams[PP_FEED_MUSIC].layers[2].gain, 0.5, 0.02);
}

TEST(lights_are_picked_by_the_map_or_by_the_time_of_day) {
    const pp_pack_file *tables = &engine.store.tables;
    assert_int_equal(pp_pick_lights(tables, 9, 2, false).id, 0x90002);
    assert_int_equal(pp_pick_lights(tables, 9, 1, false).id, -1);
    assert_int_equal(pp_pick_lights(tables, 2, 6, false).id, -2);
    assert_int_equal(pp_pick_lights(tables, 2, 6, true).id, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_door_lands_on_a_floor_and_has_a_way_back, open_engine,
                                        close_engine),
        cmocka_unit_test_setup_teardown(
            every_rooms_camera_keeps_its_numbers_and_the_player_his_floor, open_engine,
            close_engine),
        cmocka_unit_test_teardown(after_1000_room_changes_memory_is_where_it_was, close_engine),
        cmocka_unit_test_setup_teardown(music_has_the_layers_of_its_zone_and_goes_on_between_rooms,
                                        open_engine, close_engine),
        cmocka_unit_test_setup_teardown(lights_are_picked_by_the_map_or_by_the_time_of_day,
                                        open_engine, close_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

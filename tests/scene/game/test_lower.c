// The second screen, and touching it.
#include "rig.h"

static int start_with_two(void **state) {
    start_game(state);
    engine.two_screens = true;
    play(0, 2);
    return 0;
}

static void touch(int x, int y) {
    pp_touch finger = {0};
    for (int frame = 0; frame < 20; frame++) {
        const pp_render_frame *lower = engine.painter.frame.lower;
        play(pp_touch_step(&finger, lower->spots, lower->spot_count, frame < 3, x, y), 1);
    }
}

static size_t draws_of(const pp_render_frame *frame, pp_mesh_kind kind) {
    size_t count = 0;
    for (size_t i = 0; i < frame->draw_count; i++)
        count += frame->draws[i].mesh->kind == kind;
    return count;
}

TEST(the_inventory_is_below_the_world_and_its_rows_can_be_touched) {
    pp_game_give(&engine, PIPE, 1);
    engine.progress.weapon = 0;
    touch(90, 228);
    assert_ptr_equal(engine.menu.screen, &pp_inventory_screen);
    assert_true(draws_of(&engine.painter.frame, PP_MESH_MAP) > 0);
    assert_true(draws_of(engine.painter.frame.lower, PP_MESH_SKIN) > 0); // the pipe
    assert_int_equal(draws_of(engine.painter.frame.lower, PP_MESH_MAP), 0);
    touch(60, 72);
    assert_int_equal(engine.menu.row, 2);
    touch(60, 42);
    assert_int_equal(engine.progress.weapon, 0);
    touch(60, 42);
    assert_int_equal(engine.progress.weapon, PIPE);
}

static bool shows_the_map(void) {
    const pp_render_frame *lower = engine.painter.frame.lower;
    return lower->draws[0].texture && lower->draws[0].texture != &engine.painter.sheet;
}

TEST(the_map_is_there_while_the_player_walks_once_it_is_found) {
    assert_false(shows_the_map());
    pp_game_give(&engine, MAP, 1);
    play(0, 3);
    assert_true(shows_the_map());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_inventory_is_below_the_world_and_its_rows_can_be_touched, start_with_two, end_game),
        cmocka_unit_test_setup_teardown(the_map_is_there_while_the_player_walks_once_it_is_found,
                                        start_with_two, end_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

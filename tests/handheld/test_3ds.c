// A 3DS's controls and panels.
#include <string.h>

#include "handheld/keys.h"
#include "handheld/sideways.h"
#include "support/test.h"

enum { WIDTH = 400, HEIGHT = 240 };

static uint16_t vram[PP_VRAM_HEIGHT][PP_VRAM_WIDTH];
static union {
    _Alignas(4) uint16_t words[WIDTH][HEIGHT];
    uint8_t bytes[WIDTH][HEIGHT][3];
} panel;

static void show(pp_picture picture) {
    uint64_t seed = 1;
    for (size_t i = 0; i < (size_t)PP_VRAM_HEIGHT * PP_VRAM_WIDTH; i++)
        vram[i / PP_VRAM_WIDTH][i % PP_VRAM_WIDTH] = (uint16_t)test_random(&seed);
    memset(&panel, 0xFF, sizeof panel);
    pp_sideways_show((pp_sideways){&panel, WIDTH, pp_sideways_wants_true_colour(&picture)},
                     &picture);
}

TEST(a_picture_lies_on_its_side_in_the_middle_with_every_bit_kept) {
    show((pp_picture){vram[0], PP_VRAM_WIDTH, 900, 400, 256, 224, false, false});
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH - 72, y = i / WIDTH - 8;
        unsigned wanted =
            x < 0 || x >= 256 || y < 0 || y >= 224 ? 0 : vram[(400 + y) % 512][(900 + x) % 1024];
        unsigned found = panel.words[i % WIDTH][HEIGHT - 1 - i / WIDTH];
        assert_int_equal(found >> 11 | (found >> 6 & 31) << 5 | (found >> 1 & 31) << 10,
                         wanted & 0x7FFF);
    }
}

TEST(a_movie_keeps_all_24_bits) {
    show((pp_picture){vram[0], PP_VRAM_WIDTH, 0, 0, 320, 200, true, false});
    for (int i = 0; i < WIDTH * HEIGHT * 3; i++) {
        int x = i / 3 % WIDTH - 40, y = i / 3 / WIDTH - 20;
        int wanted =
            x < 0 || x >= 320 || y < 0 || y >= 200 ? 0 : ((uint8_t *)vram[y])[3 * x + i % 3];
        assert_int_equal(panel.bytes[x + 40][HEIGHT - 21 - y][2 - i % 3], wanted);
    }
}

TEST(a_notice_of_any_length_stays_on_its_panel_and_off_its_foot) {
    static uint8_t brief[WIDTH][HEIGHT][3];
    char text[3000] = "";
    memset(text, 'W', sizeof text - 1);
    pp_sideways_notice((pp_sideways){brief, WIDTH, true}, text, "", "Press A.");
    pp_sideways_notice((pp_sideways){&panel, WIDTH, true}, text, text, "Press A.");
    assert_memory_not_equal(brief, &panel, sizeof brief);
    for (int x = 0; x < WIDTH; x++)
        assert_memory_equal(brief[x], panel.bytes[x], 3 * 24);
}

TEST(buttons_go_by_their_places_and_a_story_aims_with_r) {
    pp_keys keys = {PP_KEY_B | PP_KEY_R | PP_KEY_ZL, {0}, {0}};
    assert_int_equal(pp_keys_pad(keys, false).buttons,
                     PP_BUTTON_CROSS | PP_BUTTON_R1 | PP_BUTTON_L2);
    assert_int_equal(pp_keys_pad(keys, true).buttons,
                     PP_BUTTON_CROSS | PP_BUTTON_R2 | PP_BUTTON_L1);
}

TEST(the_circle_pad_is_a_stick_and_for_a_psyq_game_the_directions_too) {
    pp_keys keys = {0, {-156, 156}, {156, 0}};
    pp_pad pad = pp_keys_pad(keys, true);
    assert_true(pad.left.x == 0 && pad.left.y == 0 && pad.right.x == 255 && pad.right.y == 128);
    assert_int_equal(pad.buttons, 0);
    assert_int_equal(pp_keys_pad(keys, false).buttons, PP_BUTTON_LEFT | PP_BUTTON_UP);
    keys.held = PP_KEY_RIGHT;
    assert_int_equal(pp_keys_pad(keys, false).buttons, PP_BUTTON_RIGHT);
}

TEST(a_touch_holds_the_spot_where_it_began_and_a_tap_presses_as_often_as_asked) {
    const pp_spot spots[] = {{0, 0, 100, 100, 1, 0}, {50, 0, 100, 100, 2, 2}};
    const struct {
        bool down;
        int x, wanted;
    } frames[] = {{true, 10, 1}, {true, 120, 1}, {false, 0, 0}, {true, 60, 2}, {false, 0, 0},
                  {true, 10, 2}, {true, 10, 0},  {true, 10, 0}, {false, 0, 0}, {true, 150, 0}};
    pp_touch touch = {0};
    for (size_t i = 0; i < PP_COUNT(frames); i++)
        assert_int_equal(pp_touch_step(&touch, spots, 2, frames[i].down, frames[i].x, 5),
                         frames[i].wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_lies_on_its_side_in_the_middle_with_every_bit_kept),
        cmocka_unit_test(a_movie_keeps_all_24_bits),
        cmocka_unit_test(a_notice_of_any_length_stays_on_its_panel_and_off_its_foot),
        cmocka_unit_test(buttons_go_by_their_places_and_a_story_aims_with_r),
        cmocka_unit_test(the_circle_pad_is_a_stick_and_for_a_psyq_game_the_directions_too),
        cmocka_unit_test(a_touch_holds_the_spot_where_it_began_and_a_tap_presses_as_often_as_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

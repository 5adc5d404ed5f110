#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rig.h"
#include "support/test.h"

static const pp_scanout_options plain = {0}, interlaced = {.interlace = true};

static void fill_with_noise(rig *it, const pp_picture *picture, uint64_t seed) {
    for (int y = 0; y < picture->height; y++) {
        uint16_t *row = it->vram[(picture->y + y) % PP_VRAM_HEIGHT];
        uint32_t noise = test_random(&seed);
        for (int x = 0; x < picture->width; x++, noise = noise * 69069 + 1)
            row[(picture->x + x) % PP_VRAM_WIDTH] = noise >> 16;
    }
}

static pp_picture show_noise(rig *it, int width, int height) {
    pp_picture picture = rig_picture(it, 0, 0, width, height);
    rig_withdraw(it);
    fill_with_noise(it, &picture, width);
    rig_offer(it, &picture);
    rig_run(it, 3 * FRAME_US);
    return picture;
}

// As a game with two buffers does: it shows the one that it drew, and at once draws on the other.
static pp_picture play(rig *it, int width, int frames) {
    pp_picture shown = {0};
    rig_withdraw(it);
    for (int frame = 0; frame < frames; frame++) {
        uint32_t number = pp_scanout_count(&it->scanout).offered + 1;
        shown = rig_picture(it, 0, frame % 2 * 256, width, 240);
        fill_with_noise(it, &shown, number);
        rig_offer(it, &shown);
        memset(it->vram[!(frame % 2) * 256], 0x55, sizeof it->vram / 2);
        rig_run(it, FRAME_US);
    }
    return shown;
}

static int pictures_checked;

// The picture is drawn again from its number, in a corner that no test shows.
static void expect_whole_picture(rig *it, uint32_t number) {
    pp_picture picture = rig_picture(it, 512, 0, 256, 240);
    fill_with_noise(it, &picture, number);
    assert_int_equal(rig_differences(it, &picture), 0);
    pictures_checked++;
}

TEST(each_board_wakes_to_black_with_its_published_orientation) {
    const struct {
        const char *name;
        uint8_t address_mode;
        bool inverted;
    } boards[] = {{"xiao", 0xE8, false}, {"waveshare", 0x60, true}};
    for (size_t i = 0; i < PP_COUNT(boards); i++) {
        rig *it = rig_start(boards[i].name, plain);
        pp_picture black = rig_picture(it, 0, 0, 320, 240);
        assert_int_equal(rig_differences(it, &black), 0);
        assert_int_equal(it->model.settings.address_mode, boards[i].address_mode);
        assert_int_equal(it->model.settings.inverted, boards[i].inverted);
        assert_int_equal(it->model.misuses, 0);
    }
}

TEST(a_picture_that_fits_is_centred_and_exact_even_round_the_edges_of_vram) {
    const int sizes[][2] = {{320, 240}, {256, 240}, {256, 224}, {300, 207}, {4, 1}, {320, 240}};
    rig *it = rig_start("xiao", plain);
    for (size_t i = 0; i < PP_COUNT(sizes); i++) {
        pp_picture picture = rig_picture(it, (int)i * 201, (int)i * 99, sizes[i][0], sizes[i][1]);
        rig_withdraw(it);
        fill_with_noise(it, &picture, i);
        rig_offer(it, &picture);
        rig_run(it, 3 * FRAME_US);
        assert_int_equal(rig_differences(it, &picture), 0);
    }
    pp_picture off = {.width = 320, .height = 240, .blank = true};
    rig_offer(it, &off);
    rig_run(it, 3 * FRAME_US);
    assert_int_equal(rig_differences(it, &off), 0);
    assert_int_equal(it->model.misuses, 0);
}

// A channel of a smooth scene, from 0 to 1, at a place given as shares of its width and height.
static double scene(int channel, double x, double y) {
    return 0.5 + 0.5 * sin(channel == 0 ? 25 * x : channel == 1 ? 19 * y : 14 * (x - y));
}

static void paint_scene(rig *it, const pp_picture *picture) {
    for (int y = 0; y < picture->height; y++) {
        uint16_t *row = it->vram[(picture->y + y) % PP_VRAM_HEIGHT];
        for (int x = 0; x < picture->width; x++) {
            uint16_t pixel = 0x8000;
            for (int channel = 0; channel < 3; channel++) {
                double level =
                    scene(channel, (x + 0.5) / picture->width, (y + 0.5) / picture->height);
                pixel |= lround(level * 31) << 5 * channel;
                if (picture->true_colour)
                    ((uint8_t *)row)[(picture->x * 2 + x * 3 + channel) % 2048] =
                        lround(level * 255);
            }
            if (!picture->true_colour)
                row[(picture->x + x) % PP_VRAM_WIDTH] = pixel;
        }
    }
}

static void expect_scene(rig *it, int width, int height) {
    pp_picture seen = pp_panel_model_picture(&it->model);
    int left = (320 - width) / 2, top = (240 - height) / 2;
    for (int y = 0; y < 240; y++) {
        uint8_t rgb[320 * 3];
        pp_picture_row_to_rgb(&seen, y, rgb);
        for (int i = y % 7; i < 320 * 3; i += 7) {
            int x = i / 3;
            double across = (x - left + 0.5) / width, down = (y - top + 0.5) / height;
            bool inside = across > 0 && across < 1 && down > 0 && down < 1;
            long wanted = inside ? lround(255 * scene(i % 3, across, down)) : 0;
            assert_in_range(labs(rgb[i] - wanted), 0, inside ? 14 : 0);
        }
    }
}

TEST(every_display_mode_is_fitted_to_the_panel_through_delays_and_lost_transfers) {
    const int widths[] = {256, 320, 368, 384, 512, 640};
    const int heights[][2] = {{240, 240}, {224, 224}, {256, 240},
                              {448, 224}, {480, 240}, {512, 240}};
    rig *it = rig_start("xiao", plain);
    it->faults.delay = 200;
    it->faults.refusal = it->faults.loss = 40;
    for (int mode = 0; mode < 6 * 6 * 2; mode++) {
        const int *height = heights[mode / 6 % 6];
        pp_picture picture = rig_picture(it, mode * 14, mode * 7, widths[mode % 6], height[0]);
        picture.true_colour = mode >= 6 * 6;
        rig_withdraw(it);
        paint_scene(it, &picture);
        rig_offer(it, &picture);
        do
            rig_run(it, 1000000);
        while (it->scanout.stale || it->wire.pending > 1);
        expect_scene(it, pp_min(picture.width, 320), height[1]);
    }
    assert_true(pp_scanout_count(&it->scanout).faults > 72);
}

TEST(stretching_fills_the_panels_width) {
    rig *it = rig_start("waveshare", (pp_scanout_options){.stretch = true});
    pp_picture picture = rig_picture(it, 0, 0, 256, 240);
    paint_scene(it, &picture);
    rig_offer(it, &picture);
    rig_run(it, 3 * FRAME_US);
    expect_scene(it, 320, 240);
}

TEST(halving_a_picture_loses_no_thin_line) {
    rig *it = rig_start("waveshare", plain);
    pp_picture picture = rig_picture(it, 0, 0, 640, 480);
    for (int i = 0; i < 4; i++) // each lies elsewhere in its square of four
        it->vram[i / 2][i * 2 + i % 2] = 28;
    rig_offer(it, &picture);
    rig_run(it, 3 * FRAME_US);
    uint8_t rgb[320 * 3];
    pp_picture seen = pp_panel_model_picture(&it->model);
    pp_picture_row_to_rgb(&seen, 0, rgb);
    for (int i = 0; i < 4; i++)
        assert_int_equal(rgb[i * 3] >> 3, 7);
}

TEST(when_every_pixel_changes_the_wire_is_kept_busy_and_the_game_saves_nothing) {
    rig *it = rig_start("xiao", plain);
    play(it, 256, 2);
    pp_scanout_counts before = pp_scanout_count(&it->scanout);
    play(it, 256, 600);
    pp_scanout_counts after = pp_scanout_count(&it->scanout);
    assert_in_range(after.shown - before.shown, 385, 407); // 40 MHz allows no more
    assert_in_range(after.game_us - before.game_us, 0, 600 * 20);
}

TEST(no_picture_is_mixed_with_what_is_drawn_over_it_however_late_scanout_is) {
    rig *it = rig_start("xiao", plain);
    it->on_shown = expect_whole_picture;
    it->faults.delay = 1500;
    pictures_checked = 0;
    play(it, 256, 90);
    assert_in_range(pictures_checked, 30, 60);
    assert_true(pp_scanout_count(&it->scanout).game_us > 1000); // the game had to step in
}

TEST(a_game_with_one_buffer_is_shown_whole) {
    rig *it = rig_start("xiao", plain);
    pp_picture picture = rig_picture(it, 0, 0, 256, 240);
    it->on_shown = expect_whole_picture;
    pictures_checked = 0;
    for (int frame = 1; frame <= 40; frame++) {
        fill_with_noise(it, &picture, frame);
        rig_offer(it, &picture);
        rig_withdraw(it);
        memset(it->vram, 0x55, sizeof it->vram / 2);
        rig_run(it, FRAME_US);
    }
    assert_in_range(pictures_checked, 19, 27);
}

TEST(at_80_mhz_every_picture_gets_through_with_none_saved) {
    rig *it = rig_start("waveshare", interlaced);
    it->on_shown = expect_whole_picture;
    pictures_checked = 0;
    play(it, 256, 20);
    assert_int_equal(pictures_checked, 20);
    assert_int_equal(it->saves, 0);
}

TEST(interlacing_keeps_up_at_40_mhz_and_is_made_whole_when_the_picture_rests) {
    rig *it = rig_start("xiao", interlaced);
    pp_picture last = play(it, 256, 300);
    assert_in_range(pp_scanout_count(&it->scanout).interlaced, 296, 300);
    rig_run(it, 2 * FRAME_US);
    assert_int_equal(rig_differences(it, &last), 0);
}

TEST(only_what_changed_is_sent_and_neighbours_are_sent_together) {
    const struct {
        int x, y, tiles;
    } seconds[] = {{0, 0, 1}, {64, 0, 3}, {288, 0, 2}, {0, 6, 4}, {0, 200, 2}};
    for (size_t i = 0; i < PP_COUNT(seconds); i++) {
        rig *it = rig_start("xiao", plain);
        pp_picture picture = show_noise(it, 320, 240);
        uint32_t before = pp_scanout_count(&it->scanout).bytes;
        rig_withdraw(it);
        it->vram[1][5] ^= 1;
        it->vram[seconds[i].y][seconds[i].x] ^= 0x4000;
        rig_offer(it, &picture);
        rig_run(it, FRAME_US);
        assert_int_equal(pp_scanout_count(&it->scanout).bytes - before, seconds[i].tiles * 128);
        assert_int_equal(rig_differences(it, &picture), 0);
    }
}

TEST(scattered_changes_all_arrive) {
    rig *it = rig_start("xiao", plain);
    pp_picture picture = show_noise(it, 320, 240);
    uint64_t seed = 5;
    for (int round = 0; round < 30; round++) {
        rig_withdraw(it);
        for (int i = 0; i < round * round; i++)
            it->vram[test_random_in(&seed, 0, 239)][test_random_in(&seed, 0, 319)] += 1 << i % 15;
        rig_offer(it, &picture);
        rig_run(it, 2 * FRAME_US);
        assert_int_equal(rig_differences(it, &picture), 0);
    }
}

TEST(bytes_that_slip_unnoticed_are_healed_and_so_is_a_panel_that_resets) {
    rig *it = rig_start("xiao", plain);
    it->faults.slip = 8;
    pp_picture last = play(it, 256, 30);
    rig_run(it, 3 * FRAME_US);
    it->faults.slip = 0;
    assert_true(rig_differences(it, &last) > 0);
    rig_run(it, 12500000);
    assert_int_equal(rig_differences(it, &last), 0);

    pp_panel_model_take(&it->model, PP_WIRE_RESET, NULL, 0, it->time);
    rig_run(it, 15500000);
    assert_int_equal(rig_differences(it, &last), 0);
}

TEST(a_card_that_always_wants_the_bus_gets_half_of_it) {
    rig *it = rig_start("xiao", plain);
    enum { READ_US = 3000, LOOK_US = 100 };
    uint32_t card_us = 0, waited = 0, longest_wait = 0, left = READ_US;
    pp_bus_ask(&it->bus);
    for (uint32_t time = 0, frame = 0; time < 1000000; time += LOOK_US) {
        if (time / FRAME_US == frame) {
            pp_picture picture = rig_picture(it, 0, frame++ % 2 * 256, 256, 240);
            fill_with_noise(it, &picture, frame);
            rig_offer(it, &picture);
        }
        rig_run(it, LOOK_US);
        if (!pp_bus_is_lent(&it->bus)) {
            longest_wait = pp_max(longest_wait, waited += LOOK_US);
            continue;
        }
        assert_int_equal(it->wire.pending, 0);
        card_us += LOOK_US;
        waited = 0;
        if ((left -= LOOK_US) == 0) {
            left = READ_US;
            pp_bus_give_back(&it->bus);
            pp_bus_ask(&it->bus);
            it->wire.woken = true;
        }
    }
    assert_in_range(card_us, 350000, 600000);
    assert_in_range(longest_wait, 1, 6000);
    assert_in_range(pp_scanout_count(&it->scanout).shown, 16, 26);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_board_wakes_to_black_with_its_published_orientation),
        cmocka_unit_test(a_picture_that_fits_is_centred_and_exact_even_round_the_edges_of_vram),
        cmocka_unit_test(
            every_display_mode_is_fitted_to_the_panel_through_delays_and_lost_transfers),
        cmocka_unit_test(stretching_fills_the_panels_width),
        cmocka_unit_test(halving_a_picture_loses_no_thin_line),
        cmocka_unit_test(when_every_pixel_changes_the_wire_is_kept_busy_and_the_game_saves_nothing),
        cmocka_unit_test(no_picture_is_mixed_with_what_is_drawn_over_it_however_late_scanout_is),
        cmocka_unit_test(a_game_with_one_buffer_is_shown_whole),
        cmocka_unit_test(at_80_mhz_every_picture_gets_through_with_none_saved),
        cmocka_unit_test(interlacing_keeps_up_at_40_mhz_and_is_made_whole_when_the_picture_rests),
        cmocka_unit_test(only_what_changed_is_sent_and_neighbours_are_sent_together),
        cmocka_unit_test(scattered_changes_all_arrive),
        cmocka_unit_test(bytes_that_slip_unnoticed_are_healed_and_so_is_a_panel_that_resets),
        cmocka_unit_test(a_card_that_always_wants_the_bus_gets_half_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Transfers, the command stream, GP1 and the display, as psx-spx gives them.
#include "rig.h"
#include "stream.h"
#include "support/test.h"

enum { READY = 1 << 26, SENDING = 1 << 27, INTERRUPT = 1 << 24 };

TEST(a_fill_covers_whole_groups_of_16_and_wraps) {
    ON_EVERY_KERNEL {
        GP0(0xE4000000, 0x02FFFFFF, xy(1023, 511), xy(17, 2));
        assert_shape(1006, 511, "..################################..",
                     "..################################..", "....");
        GP0(0x02FFFFFF, xy(64, 0), xy(1024, 1));
        assert_shape(64, 0, ".");
    }
}

TEST(an_upload_wraps_and_drops_a_spare_half_word) {
    ON_EVERY_KERNEL {
        GP0(0xA0000000, xy(1023, 511), xy(3, 3), 0x20001, 0x40003, 0x60005, 0x80007, 0xFFFF0009);
        assert_row(1023, 511, 1, 2, 3, 0);
        assert_row(1023, 1, 7, 8, 9, 0);
        assert_true(pp_gpu_between_commands(&gpu));
    }
}

TEST(a_copy_goes_down_its_rows_even_when_it_overlaps) {
    ON_EVERY_KERNEL {
        put_row(0, 0, 1, 2, 3);
        GP0(0x80000000, xy(0, 0), xy(1, 1), xy(3, 2));
        assert_row(0, 1, 0, 1, 2, 3, 0);
        assert_row(0, 2, 0, 0, 1, 2, 0);
    }
}

TEST(a_download_gives_what_was_just_drawn_and_then_repeats_its_last_word) {
    ON_EVERY_KERNEL {
        GP0(0x20000018, xy(0, 0), xy(2, 0), xy(0, 2), 0xC0000000, xy(0, 0), xy(2, 2));
        assert_true(pp_gpu_status(&gpu) & SENDING);
        assert_int_equal(pp_gpu_read(&gpu), 0x30003);
        assert_int_equal(pp_gpu_read(&gpu), 0x00003);
        assert_false(pp_gpu_status(&gpu) & SENDING);
        assert_int_equal(pp_gpu_read(&gpu), 0x00003);
    }
}

static uint64_t draw_in_parts(size_t longest_part) {
    stream commands = {.seed = 5, .kind = STREAM_FEEDBACK};
    uint64_t seed = 1, sum = 0;
    rig_start(0);
    stream_set_scene(&commands);
    for (int i = 0; i < 500; i++, stream_add_command(&commands)) {
        for (size_t done = 0, part; done < commands.count; done += part) {
            part = test_random_in(&seed, 1, (int32_t)longest_part);
            part = part < commands.count - done ? part : commands.count - done;
            pp_gpu_write_gp0(&gpu, commands.words + done, part);
        }
    }
    for (int i = 0; i < PP_VRAM_WIDTH * PP_VRAM_HEIGHT; i++)
        sum = sum * 31 + pixel_at(i % PP_VRAM_WIDTH, i / PP_VRAM_WIDTH);
    return sum;
}

TEST(commands_draw_the_same_however_their_words_are_split) {
    uint64_t whole = draw_in_parts(1 << 30);
    assert_true(whole != 0);
    assert_true(draw_in_parts(1) == whole);
    assert_true(draw_in_parts(5) == whole);
}

TEST(resetting_the_queue_abandons_half_a_command) {
    rig_start(0);
    GP0(0x20FFFFFF, xy(0, 0));
    assert_false(pp_gpu_status(&gpu) & READY);
    pp_gpu_write_gp1(&gpu, 0x01000000);
    GP0(0x68FFFFFF, xy(1, 0));
    assert_shape(0, 0, ".#.");
}

TEST(a_reset_gives_the_documented_status_and_keeps_vram) {
    rig_start(0);
    GP0(0xE10007FF, 0xE6000003, 0x68FFFFFF, xy(0, 0), 0x1F000000);
    pp_gpu_write_gp1(&gpu, 0x0800003F);
    assert_true(pp_gpu_status(&gpu) & INTERRUPT);
    pp_gpu_write_gp1(&gpu, 0x02000000);
    assert_false(pp_gpu_status(&gpu) & INTERRUPT);
    pp_gpu_write_gp1(&gpu, 0);
    assert_int_equal(pp_gpu_status(&gpu), 0x14802000);
    assert_shape(0, 0, "#");
}

TEST(the_settings_can_be_read_back) {
    static const uint32_t answers[] = {0x12345, 0x23456, 0x34567, 0x345678, 0x345678, 2, 0};
    rig_start(0);
    GP0(0xE2F12345, 0xE3F23456, 0xE4F34567, 0xE5F45678);
    for (uint32_t i = 0; i < PP_COUNT(answers); i++) {
        pp_gpu_write_gp1(&gpu, 0x10000002 + i);
        assert_int_equal(pp_gpu_read(&gpu), answers[i]);
    }
}

static pp_picture picture_in(uint32_t mode, uint32_t clocks, uint32_t lines) {
    pp_gpu_write_gp1(&gpu, 0x08000000 | mode);
    pp_gpu_write_gp1(&gpu, 0x06000260 | (0x260 + clocks) << 12);
    pp_gpu_write_gp1(&gpu, 0x07000010 | (0x10 + lines) << 10);
    return pp_gpu_picture(&gpu);
}

TEST(the_picture_has_the_size_of_the_mode_and_the_ranges) {
    static const int widths[] = {256, 320, 512, 640};
    rig_start(0);
    for (uint32_t mode = 0; mode < PP_COUNT(widths); mode++)
        assert_int_equal(picture_in(mode, 2560, 240).width, widths[mode]);
    assert_int_equal(picture_in(0x40, 368 * 7, 240).width, 368);
    assert_int_equal(picture_in(0x01, 2400, 224).width, 300);
    assert_int_equal(picture_in(0x04, 2560, 224).height, 224); // 480 lines need interlace
    assert_int_equal(picture_in(0x24, 2560, 240).height, 480);
    assert_false(pp_gpu_is_pal(&gpu));
    assert_int_equal(picture_in(0x2C, 2560, 256).height, 512);
    assert_true(pp_gpu_is_pal(&gpu));
    assert_true(picture_in(0x10, 2560, 240).true_colour);
}

TEST(the_picture_starts_where_it_is_told_and_is_blank_until_turned_on) {
    rig_start(0);
    assert_true(pp_gpu_picture(&gpu).blank);
    pp_gpu_write_gp1(&gpu, 0x03000000);
    pp_gpu_write_gp1(&gpu, 0x05000000 | 256 << 10 | 320);
    pp_picture picture = pp_gpu_picture(&gpu);
    assert_false(picture.blank);
    assert_int_equal(picture.x, 320);
    assert_int_equal(picture.y, 256);
    assert_true(picture_in(0, 2560, 0).blank);
}

TEST(fields_alternate_in_480_line_modes) {
    rig_start(0);
    pp_gpu_write_gp1(&gpu, 0x08000024);
    uint32_t before = pp_gpu_status(&gpu);
    pp_gpu_vblank(&gpu);
    assert_int_equal(pp_gpu_status(&gpu) ^ before, 1U << 31 | 1 << 13);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_covers_whole_groups_of_16_and_wraps),
        cmocka_unit_test(an_upload_wraps_and_drops_a_spare_half_word),
        cmocka_unit_test(a_copy_goes_down_its_rows_even_when_it_overlaps),
        cmocka_unit_test(a_download_gives_what_was_just_drawn_and_then_repeats_its_last_word),
        cmocka_unit_test(commands_draw_the_same_however_their_words_are_split),
        cmocka_unit_test(resetting_the_queue_abandons_half_a_command),
        cmocka_unit_test(a_reset_gives_the_documented_status_and_keeps_vram),
        cmocka_unit_test(the_settings_can_be_read_back),
        cmocka_unit_test(the_picture_has_the_size_of_the_mode_and_the_ranges),
        cmocka_unit_test(the_picture_starts_where_it_is_told_and_is_blank_until_turned_on),
        cmocka_unit_test(fields_alternate_in_480_line_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

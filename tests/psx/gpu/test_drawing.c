// The drawing rules on every kernel. The expected pixels are worked out by hand from psx-spx and
// the arithmetic in docs/gpu.md.
#include "rig.h"
#include "support/test.h"

enum { WHITE = 0x7FFF, DITHER = 1 << 9, DEPTH_8 = 1 << 7, DEPTH_15 = 2 << 7 };

// Textures are on the page at (64, 256), and palettes at (16, 500).
enum { PAGE = 0x11, PAGE_X = 64, PAGE_Y = 256, PALETTE = (500 << 6 | 1) << 16 };

TEST(a_triangle_leaves_out_its_right_and_bottom_edges) {
    ON_EVERY_KERNEL {
        GP0(0x20FFFFFF, xy(1, 1), xy(5, 1), xy(1, 5));
        GP0(0x20FFFFFF, xy(10, 1), xy(13, 5), xy(7, 3));
        assert_shape(0, 0, "..............", ".####.........", ".###.....##...", ".##....#####..",
                     ".#........###.", "..............");
    }
}

TEST(the_halves_of_a_quad_share_no_pixel) {
    ON_EVERY_KERNEL {
        GP0(0xE1000020, 0x2A080808, xy(2, 0), xy(9, 0), xy(0, 2), xy(7, 2));
        uint16_t once = rgb(1, 1, 1);
        assert_row(0, 0, 0, 0, once, once, once, once, once, once, once, 0);
        assert_row(0, 1, 0, once, once, once, once, once, once, once, 0, 0);
    }
}

TEST(a_primitive_that_spans_1024_by_512_is_dropped) {
    ON_EVERY_KERNEL {
        GP0(0x20FFFFFF, xy(-1, 0), xy(1023, 0), xy(0, 4));
        GP0(0x20FFFFFF, xy(0, 0), xy(4, 0), xy(0, 512));
        GP0(0x40FFFFFF, xy(-1, 0), xy(1023, 0));
        assert_shape(0, 0, "...");
        GP0(0x20FFFFFF, xy(0, 0), xy(1023, 0), xy(0, 511));
        assert_shape(1021, 0, "##.");
    }
}

TEST(the_offset_moves_a_primitive_and_the_area_includes_its_corners) {
    ON_EVERY_KERNEL {
        GP0(0xE3000000 | 1 << 10 | 2, 0xE4000000 | 2 << 10 | 4, 0xE5000000 | (2048 - 10) << 11 | 3);
        GP0(0x60FFFFFF, xy(0, 10), xy(9, 9));
        assert_shape(0, 0, "......", "...##.", "...##.", "......");
    }
}

TEST(coordinates_wrap_at_2048) {
    ON_EVERY_KERNEL {
        GP0(0xE5000000 | 1024, 0x28FFFFFF, xy(-1023, 0), xy(-1021, 0), xy(-1023, 1), xy(-1021, 1));
        GP0(0x68FFFFFF, xy(-1020, 0));
        assert_shape(0, 0, ".##.#.");
    }
}

TEST(shading_starts_half_a_step_in_and_rounds_down) {
    ON_EVERY_KERNEL {
        // Red climbs by 255 / 6 a pixel: 0, 43, 85, 128, 170, 213.
        GP0(0x30000000, xy(0, 0), 0x0000FF, xy(6, 0), 0, xy(0, 6));
        assert_row(0, 0, 0, 5, 10, 16, 21, 26, 0);
    }
}

TEST(dither_follows_vram_and_spares_flat_shapes) {
    ON_EVERY_KERNEL {
        // 16 falls to step 1 under the matrix's negative entries.
        GP0(0xE1000000 | DITHER, 0x38000010, xy(1, 0), 0x10, xy(6, 0), 0x10, xy(1, 2), 0x10,
            xy(6, 2));
        assert_row(1, 0, 2, 1, 2, 1, 2);
        assert_row(1, 1, 1, 2, 1, 2, 1);
        GP0(0x28000010, xy(0, 4), xy(4, 4), xy(0, 5), xy(4, 5), 0x60000010, xy(4, 4), xy(2, 1));
        assert_row(0, 4, 2, 2, 2, 2, 2, 2);
        GP0(0x40000010, xy(0, 8), xy(3, 8));
        assert_row(0, 8, 1, 2, 1, 2);
    }
}

TEST(the_four_blend_modes_clamp_each_channel) {
    ON_EVERY_KERNEL {
        for (int mode = 0; mode < 4; mode++) {
            put_row(mode, 0, rgb(30, 9, 2));
            GP0(0xE1000000 | mode << 5, 0x6A000000 | 12 * 8 | 4 * 8 << 8 | 7 * 8 << 16,
                xy(mode, 0));
        }
        assert_row(0, 0, rgb(21, 6, 4), rgb(31, 13, 9), rgb(18, 5, 0), rgb(31, 10, 3));
    }
}

TEST(a_line_has_both_ends_and_a_polyline_draws_its_joints_twice) {
    ON_EVERY_KERNEL {
        GP0(0x40FFFFFF, xy(4, 2), xy(0, 0), 0x40FFFFFF, xy(7, 0), xy(8, 2));
        assert_shape(0, 0, "#......#..", ".##....#..", "...##...#.");
        GP0(0xE1000020, 0x4A000008, xy(0, 5), xy(2, 5), xy(4, 5), 0x55555555);
        assert_row(0, 5, 1, 1, 2, 1, 1, 0);
        assert_true(pp_gpu_between_commands(&gpu));
    }
}

TEST(texels_are_nibbles_bytes_or_words_lowest_first) {
    ON_EVERY_KERNEL {
        put_row(PAGE_X, PAGE_Y + 2, 0x0103, 0x0002);
        put_row(16, 500, 100, 101, 102, 103);
        GP0(0xE1000000 | PAGE, 0x65000000, xy(0, 0), PALETTE | 0x200, xy(5, 1));
        GP0(0xE1000000 | PAGE | DEPTH_8, 0x65000000, xy(0, 1), PALETTE | 0x200, xy(4, 1));
        GP0(0xE1000000 | PAGE | DEPTH_15, 0x65000000, xy(0, 2), 0x200, xy(2, 1));
        assert_row(0, 0, 103, 100, 101, 100, 102);
        assert_row(0, 1, 103, 101, 102, 100);
        assert_row(0, 2, 0x0103, 0x0002);
    }
}

TEST(a_polygon_brings_its_own_page_and_stretches_its_texels) {
    ON_EVERY_KERNEL {
        put_row(PAGE_X, PAGE_Y, 1, 2, 3, 4);
        // U is 0.5, 1, 1.5 and so on.
        GP0(0x2D000000, xy(0, 0), 0, xy(6, 0), (PAGE | DEPTH_15) << 16 | 3, xy(0, 1), 0, xy(6, 1),
            3);
        assert_row(0, 0, 1, 2, 2, 3, 3, 4, 0);
        assert_int_equal(pp_gpu_status(&gpu) & 0x1FF, PAGE | DEPTH_15);
    }
}

TEST(a_zero_texel_is_clear_and_only_one_with_bit_15_blends) {
    ON_EVERY_KERNEL {
        put_row(PAGE_X, PAGE_Y, 0, 0x8000, 4, 0x8004);
        put_row(0, 0, 10, 10, 10, 10);
        GP0(0xE1000020 | PAGE | DEPTH_15, 0x67000000, xy(0, 0), 0, xy(4, 1));
        assert_row(0, 0, 10, 0x800A, 4, 0x800E);
    }
}

TEST(modulation_by_128_is_none_and_can_brighten) {
    ON_EVERY_KERNEL {
        put_row(PAGE_X, PAGE_Y, rgb(21, 21, 21));
        GP0(0xE1000000 | PAGE | DEPTH_15, 0x6CFF8040, xy(0, 0), 0);
        assert_row(0, 0, rgb(10, 21, 31));
    }
}

TEST(a_window_repeats_texels_and_a_flip_starts_from_an_odd_one) {
    ON_EVERY_KERNEL {
        put_row(PAGE_X + 8, PAGE_Y, 1, 2, 3, 4, 5, 6, 7, 8);
        put_row(PAGE_X + 8, PAGE_Y + 1, 9);
        GP0(0xE1000000 | PAGE | DEPTH_15, 0xE2000000 | 1 << 10 | 31, 0x65000000, xy(0, 0), 6,
            xy(4, 1));
        assert_row(0, 0, 7, 8, 1, 2);
        GP0(0xE2000000, 0xE1001000 | PAGE | DEPTH_15, 0x65000000, xy(0, 1), 10, xy(4, 1));
        assert_row(0, 1, 4, 3, 2, 1);
        GP0(0xE1002000 | PAGE | DEPTH_15, 0x65000000, xy(0, 2), 0x108, xy(1, 2));
        assert_int_equal(pixel_at(0, 2), 9);
        assert_int_equal(pixel_at(0, 3), 1);
    }
}

TEST(a_palette_is_stale_until_the_cache_is_cleared_or_another_is_used) {
    ON_EVERY_KERNEL {
        put_row(16, 500, 1);
        GP0(0xE1000000 | PAGE, 0x6D000000, xy(0, 0), PALETTE);
        put_row(16, 500, 2);
        GP0(0x6D000000, xy(1, 0), PALETTE, 0x01000000, 0x6D000000, xy(2, 0), PALETTE);
        put_row(16, 500, 3);
        GP0(0x6D000000, xy(9, 0), PALETTE + 0x10000, 0x6D000000, xy(3, 0), PALETTE);
        assert_row(0, 0, 1, 1, 2, 3);
    }
}

TEST(the_mask_bit_guards_a_pixel_from_all_but_a_fill) {
    ON_EVERY_KERNEL {
        GP0(0xE6000001, 0x68000008, xy(1, 0), 0xE6000002, 0x60000010, xy(0, 0), xy(3, 1));
        assert_row(0, 0, 2, 0x8001, 2);
        put_row(0, 0, 5, 6, 7);
        assert_row(0, 0, 5, 0x8001, 7);
        GP0(0x02FFFFFF, xy(0, 0), xy(1, 1));
        assert_row(0, 0, WHITE, WHITE, WHITE);
    }
}

TEST(a_sprite_that_samples_itself_sees_the_pixels_that_it_drew) {
    ON_EVERY_KERNEL {
        put_row(0, 0, 7, 8);
        GP0(0xE1000000 | DEPTH_15, 0x65000000, xy(2, 0), 0, xy(5, 1));
        assert_row(0, 0, 7, 8, 7, 8, 7, 8, 7, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_leaves_out_its_right_and_bottom_edges),
        cmocka_unit_test(the_halves_of_a_quad_share_no_pixel),
        cmocka_unit_test(a_primitive_that_spans_1024_by_512_is_dropped),
        cmocka_unit_test(the_offset_moves_a_primitive_and_the_area_includes_its_corners),
        cmocka_unit_test(coordinates_wrap_at_2048),
        cmocka_unit_test(shading_starts_half_a_step_in_and_rounds_down),
        cmocka_unit_test(dither_follows_vram_and_spares_flat_shapes),
        cmocka_unit_test(the_four_blend_modes_clamp_each_channel),
        cmocka_unit_test(a_line_has_both_ends_and_a_polyline_draws_its_joints_twice),
        cmocka_unit_test(texels_are_nibbles_bytes_or_words_lowest_first),
        cmocka_unit_test(a_polygon_brings_its_own_page_and_stretches_its_texels),
        cmocka_unit_test(a_zero_texel_is_clear_and_only_one_with_bit_15_blends),
        cmocka_unit_test(modulation_by_128_is_none_and_can_brighten),
        cmocka_unit_test(a_window_repeats_texels_and_a_flip_starts_from_an_odd_one),
        cmocka_unit_test(a_palette_is_stale_until_the_cache_is_cleared_or_another_is_used),
        cmocka_unit_test(the_mask_bit_guards_a_pixel_from_all_but_a_fill),
        cmocka_unit_test(a_sprite_that_samples_itself_sees_the_pixels_that_it_drew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <stdio.h>
#include <string.h>

#include "psx/gpu/gpu.h"
#include "stream.h"
#include "support/test.h"

static pp_gpu gpu;
static pp_vram vram;

// What the viewer was told: for an offer the buffer's letter, and for a withdrawal a dash.
static char told[64];
static pp_picture standing;
static uint8_t pixels[PP_PICTURE_MAX_HEIGHT][PP_PICTURE_MAX_WIDTH * 3];
static int offers;

static void tell(char what) {
    size_t length = strlen(told);
    snprintf(told + length, sizeof told - length, "%c", what);
}

static void expect_untouched(void) {
    for (int y = 0; standing.vram && y < standing.height; y++) {
        uint8_t row[sizeof pixels[0]];
        pp_picture_row_to_rgb(&standing, y, row);
        assert_int_equal(memcmp(row, pixels[y], standing.width * 3), 0);
    }
}

static void offer(void *context, const pp_picture *picture) {
    (void)context;
    expect_untouched();
    standing = *picture;
    for (int y = 0; y < picture->height; y++)
        pp_picture_row_to_rgb(picture, y, pixels[y]);
    tell(picture->y ? 'B' : 'A');
    offers++;
}

static void withdraw(void *context) {
    (void)context;
    expect_untouched();
    standing.vram = NULL;
    tell('-');
}

static void start(const pp_kernel *kernel) {
    static const pp_viewer viewer = {NULL, offer, withdraw};
    standing.vram = NULL;
    told[0] = '\0';
    pp_gpu_init(&gpu, &vram, kernel);
    pp_gpu_set_viewer(&gpu, &viewer);
    pp_gpu_write_gp1(&gpu, 0x03000000);
}

// As PutDispEnv does.
static void show(uint32_t top) {
    pp_gpu_write_gp1(&gpu, 0x05000000 | top << 10);
    pp_gpu_write_gp1(&gpu, 0x07000000 | 16 | 256 << 10);
}

// With a clip rectangle smaller than the picture.
static void draw(uint32_t top) {
    static uint32_t colour;
    const uint32_t words[] = {0xE3000000 | (top + 20) << 10, 0xE4000000 | (top + 200) << 10 | 255,
                              0x60000000 | (colour += 8), top << 16, 100 << 16 | 100};
    pp_gpu_write_gp0(&gpu, words, PP_COUNT(words));
}

TEST(with_two_buffers_the_finished_one_is_offered_whole_at_the_flip) {
    start(pp_kernel_fastest());
    for (int frame = 0; frame < 4; frame++) {
        pp_gpu_vblank(&gpu);
        show(frame % 2 ? 0 : 256);
        draw(frame % 2 ? 256 : 0);
    }
    assert_string_equal(told, "ABABA");
    assert_int_equal(standing.height, 240);
}

TEST(with_one_buffer_it_is_offered_at_each_blank_that_follows_drawing) {
    start(pp_kernel_fastest());
    for (int frame = 0; frame < 3; frame++) {
        show(0);
        draw(0);
        pp_gpu_vblank(&gpu);
        pp_gpu_vblank(&gpu);
    }
    assert_string_equal(told, "A-A-A");
}

TEST(a_game_that_flips_first_and_draws_after_is_offered_only_at_the_blank) {
    start(pp_kernel_fastest());
    for (int frame = 0; frame < 4; frame++) {
        show(frame % 2 ? 0 : 256);
        draw(frame % 2 ? 0 : 256);
        pp_gpu_vblank(&gpu);
    }
    assert_string_equal(told, "B-B-A-B-A");
}

TEST(no_command_on_any_kernel_changes_a_picture_that_is_on_offer) {
    for (size_t k = 0; pp_kernel_at(k); k++) {
        stream words = {.seed = k + 1, .kind = STREAM_ANYTHING};
        start(pp_kernel_at(k));
        offers = 0;
        for (int round = 0; round < 600; round++) {
            if (round % 6 == 0) {
                pp_gpu_write_gp1(&gpu, 0x05000000 | pp_bits(test_random(&words.seed), 0, 19));
                pp_gpu_write_gp1(&gpu, 0x08000000 | (test_random(&words.seed) & 0x10));
                pp_gpu_write_gp1(&gpu, 0x07000000 | 16 | 48 << 10);
            }
            if (round % 10 == 0)
                stream_set_scene(&words);
            else
                stream_add_command(&words);
            size_t half = words.count / 2; // a blank may come in the middle of an upload
            pp_gpu_write_gp0(&gpu, words.words, half);
            if (round % 2)
                pp_gpu_vblank(&gpu);
            pp_gpu_write_gp0(&gpu, words.words + half, words.count - half);
        }
        assert_true(offers >= 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_two_buffers_the_finished_one_is_offered_whole_at_the_flip),
        cmocka_unit_test(with_one_buffer_it_is_offered_at_each_blank_that_follows_drawing),
        cmocka_unit_test(a_game_that_flips_first_and_draws_after_is_offered_only_at_the_blank),
        cmocka_unit_test(no_command_on_any_kernel_changes_a_picture_that_is_on_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

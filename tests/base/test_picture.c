#include <stdlib.h>

#include "base/picture.h"
#include "support/test.h"

enum { STRIDE = PP_VRAM_WIDTH + 8 };

static uint16_t vram[PP_VRAM_HEIGHT][STRIDE];

static unsigned expected_byte(const pp_picture *picture, int y, int index) {
    const uint16_t *row = vram[(picture->y + y) % PP_VRAM_HEIGHT];
    if (picture->blank)
        return 0;
    if (picture->true_colour)
        return row[(picture->x + index / 2) % PP_VRAM_WIDTH] >> index % 2 * 8 & 255;
    unsigned channel = row[(picture->x + index / 3) % PP_VRAM_WIDTH] >> index % 3 * 5 & 31;
    return channel * 33 / 4;
}

TEST(a_row_of_any_width_wraps_at_the_edges_and_fills_just_its_bytes) {
    uint64_t seed = 1;
    for (size_t i = 0; i < (size_t)PP_VRAM_HEIGHT * STRIDE; i++)
        vram[i / STRIDE][i % STRIDE] = (uint16_t)test_random(&seed);
    for (int width = 1; width <= PP_PICTURE_MAX_WIDTH; width++) {
        pp_picture picture = {.vram = vram[0],
                              .stride = STRIDE,
                              .x = test_random_in(&seed, 0, PP_VRAM_WIDTH - 1),
                              .y = test_random_in(&seed, 0, PP_VRAM_HEIGHT - 1),
                              .width = width,
                              .height = 480,
                              .true_colour = width % 3 == 0,
                              .blank = width % 50 == 0};
        int y = test_random_in(&seed, 0, picture.height - 1);
        uint8_t *rgb = test_malloc((size_t)width * 3); // with guards that test_free checks
        pp_picture_row_to_rgb(&picture, y, rgb);
        for (int i = 0; i < width * 3; i++)
            assert_int_equal(rgb[i], expected_byte(&picture, y, i));
        test_free(rgb);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_of_any_width_wraps_at_the_edges_and_fills_just_its_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

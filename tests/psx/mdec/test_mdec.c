// The MDEC against the mathematics that it approximates.
#include <math.h>
#include <stdlib.h>

#include "psx/mdec/mdec.h"
#include "support/test.h"

enum { END = 0xfe00 };

static uint8_t pixels[PP_MDEC_MAX_OUTPUT];

static size_t decode(pp_mdec mdec, const uint16_t *codes, size_t count) {
    mdec.tables = pp_mdec_standard_tables;
    mdec.codes = codes;
    mdec.codes_left = count;
    return pp_mdec_decode(&mdec, pixels);
}

static uint16_t code(int high, int level) {
    return (uint16_t)(high << 10 | (level & 0x3ff));
}

// Walks the diagonals of a block, to and fro.
static void find_frequencies(int index, int *across, int *down) {
    for (int sum = 0; sum < 15; sum++) {
        for (int step = pp_max(0, sum - 7); step <= pp_min(sum, 7); step++) {
            *across = sum % 2 ? sum - step : step;
            *down = sum - *across;
            if (index-- == 0)
                return;
        }
    }
}

static double wave(int frequency, int at) {
    return cos((2 * at + 1) * frequency * M_PI / 16) / (frequency == 0 ? sqrt(8) : 2);
}

TEST(each_coefficient_gives_its_cosine) {
    for (int index = 1; index < 64; index++) {
        int level = index % 2 ? 9 : -9, scale = 4, across = 0, down = 0;
        uint16_t codes[] = {code(scale, 0), code(index - 1, level), END};
        assert_int_equal(decode((pp_mdec){.depth = PP_MDEC_8_BITS}, codes, 3), 64);
        find_frequencies(index, &across, &down);
        double size = level * scale * pp_mdec_standard_tables.luma[index] / 8.0;
        for (int i = 0; i < 64; i++)
            assert_true(fabs(pixels[i] - 128 - size * wave(across, i % 8) * wave(down, i / 8)) < 1);
    }
}

TEST(colours_follow_the_equations_of_jpeg) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 500; trial++) {
        int red = test_random_in(&seed, -60, 60), blue = test_random_in(&seed, -60, 60);
        int luma = test_random_in(&seed, -127, 127);
        uint16_t codes[12];
        for (int block = 0; block < 6; block++) {
            codes[2 * block] = code(1, 4 * (block == 0 ? red : block == 1 ? blue : luma));
            codes[2 * block + 1] = END;
        }
        assert_int_equal(decode((pp_mdec){.depth = PP_MDEC_24_BITS}, codes, 12), 768);
        double tints[] = {1.402 * red, -0.3437 * blue - 0.7143 * red, 1.772 * blue};
        for (int i = 0; i < 768; i++)
            assert_true(fabs(pixels[i] - fmin(fmax(128 + luma + tints[i % 3], 0), 255)) < 1);
    }
}

TEST(pixels_may_be_signed_or_have_their_top_bit_set) {
    uint16_t grey[12];
    for (int i = 0; i < 12; i++)
        grey[i] = i % 2 ? END : code(1, 0);
    decode((pp_mdec){.depth = PP_MDEC_15_BITS}, grey, 12);
    assert_int_equal(pixels[0] | pixels[1] << 8, 0x4210);
    decode((pp_mdec){.depth = PP_MDEC_15_BITS, .is_signed = true, .top_bit = true}, grey, 12);
    assert_int_equal(pixels[0] | pixels[1] << 8, 0x8000);
    assert_int_equal(decode((pp_mdec){.depth = PP_MDEC_15_BITS}, grey, 11), 0);
}

TEST(any_codes_and_tables_are_decoded_within_bounds) {
    uint64_t seed = 2;
    size_t total = 0;
    for (int trial = 0; trial < 400; trial++) {
        size_t count = test_random_in(&seed, 1, 600), size;
        uint16_t *codes = malloc(count * sizeof *codes);
        assert_non_null(codes);
        for (size_t i = 0; i < count; i++)
            codes[i] = test_random(&seed) & (trial % 3 ? 0x07ff : 0xffff);
        pp_mdec mdec = {.depth = trial % 4, .codes = codes, .codes_left = count};
        for (size_t i = 0; i < sizeof mdec.tables; i++)
            ((uint8_t *)&mdec.tables)[i] = (uint8_t)test_random(&seed);
        while ((size = pp_mdec_decode(&mdec, pixels)) > 0)
            total += size;
        assert_int_equal(mdec.codes_left, 0);
        free(codes);
    }
    assert_true(total > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_coefficient_gives_its_cosine),
        cmocka_unit_test(colours_follow_the_equations_of_jpeg),
        cmocka_unit_test(pixels_may_be_signed_or_have_their_top_bit_set),
        cmocka_unit_test(any_codes_and_tables_are_decoded_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

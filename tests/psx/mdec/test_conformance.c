// The MDEC against what consoles gave.
#include <stdlib.h>
#include <string.h>

#include "psx/mdec/mdec.h"
#include "support/test.h"

enum { WIDTH = 320, HEIGHT = 240 };

static uint8_t output[WIDTH * HEIGHT * 3];

static pp_bytes read_case(const char *name) {
    return test_read_file(test_data_path("psx-conformance/mdec/%s", name));
}

static void decode(const char *name, pp_mdec_depth depth, size_t size) {
    pp_bytes codes = read_case(name);
    pp_mdec mdec = {.tables = pp_mdec_standard_tables,
                    .depth = depth,
                    .codes = (const uint16_t *)codes.data,
                    .codes_left = codes.size / 2};
    for (size_t made = 0, step; made < size; made += step) {
        step = pp_mdec_decode(&mdec, output + made);
        assert_int_not_equal(step, 0);
    }
    free(codes.data);
}

static void check_grey(const char *name, pp_mdec_depth depth) {
    pp_bytes expected = read_case(name);
    decode("heart.mdec", depth, expected.size);
    assert_memory_equal(output, expected.data, expected.size);
    free(expected.data);
}

// The pictures were taken from VRAM, without the top bit of each 16-bit word.
static void check_sunset(const char *name, pp_mdec_depth depth, int pixel_size) {
    pp_bytes expected = read_case(name);
    decode("sunset.mdec", depth, expected.size);
    for (size_t i = 1; i < expected.size; i += 2)
        output[i] &= 0x7f;
    const uint8_t *row = output;
    for (int x = 0; x < WIDTH; x += 16)
        for (int y = 0; y < HEIGHT; y++, row += 16 * pixel_size)
            assert_memory_equal(row, expected.data + (y * WIDTH + x) * pixel_size, 16 * pixel_size);
    free(expected.data);
}

TEST(the_standard_tables_are_those_that_the_consoles_were_given) {
    pp_bytes quantisers = read_case("quant.bin"), cosines = read_case("idct.bin");
    assert_memory_equal(pp_mdec_standard_tables.luma, quantisers.data, 64);
    assert_memory_equal(pp_mdec_standard_tables.chroma, quantisers.data + 64, 64);
    assert_memory_equal(pp_mdec_standard_tables.cosines, cosines.data, 128);
    free(quantisers.data);
    free(cosines.data);
}

TEST(grey_blocks_are_exact) {
    check_grey("heart.4bit.bin", PP_MDEC_4_BITS);
    check_grey("heart.8bit.bin", PP_MDEC_8_BITS);
}

TEST(macroblocks_from_the_data_port_are_exact) {
    pp_bytes expected = read_case("symbols.15bit.bin");
    decode("symbols.mdec", PP_MDEC_15_BITS, expected.size);
    // The port gives a macroblock as four blocks, which DMA puts side by side.
    for (int row = 0; row < 4 * 4 * 8; row++) {
        int macroblock = row / 32, block = row / 8 % 4, y = block / 2 * 8 + row % 8;
        assert_memory_equal(output + 2 * (macroblock * 256 + y * 16 + block % 2 * 8),
                            expected.data + row * 16, 16);
    }
    free(expected.data);
}

TEST(a_picture_is_exact_at_15_bits) {
    check_sunset("sunset.15bit.bin", PP_MDEC_15_BITS, 2);
}

TEST(a_picture_is_exact_at_24_bits) {
    check_sunset("sunset.24bit.bin", PP_MDEC_24_BITS, 3);
}

int main(void) {
    test_require_data("psx-conformance/mdec");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_tables_are_those_that_the_consoles_were_given),
        cmocka_unit_test(grey_blocks_are_exact),
        cmocka_unit_test(macroblocks_from_the_data_port_are_exact),
        cmocka_unit_test(a_picture_is_exact_at_15_bits),
        cmocka_unit_test(a_picture_is_exact_at_24_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <stdlib.h>
#include <string.h>

#include "formats/tiled.h"
#include "pack/texture.h"
#include "support/test.h"

enum { SIDE = 128, SLACK = 9 }; // for ETC1's own error on flat colours

static uint8_t picture[SIDE][SIDE][4], decoded[SIDE * SIDE][4];

static pp_texture encode(int cap) {
    pp_texture texture;
    pp_error error;
    assert_ok(pp_texture_encode(picture[0][0], SIDE, SIDE, cap, true, &texture, &error), &error);
    return texture;
}

// Returns the level's side.
static int decode(const pp_texture *texture, int level) {
    pp_texel_format format = texture->alpha ? PP_ETC1A4 : PP_ETC1;
    const uint8_t *texels = texture->texels;
    for (int i = 0; i < level; i++)
        texels += pp_tiled_size(format, texture->width >> i, texture->height >> i);
    pp_tiled_decode(format, texels, texture->width >> level, texture->height >> level, decoded[0]);
    return texture->width >> level;
}

TEST(mipmaps_do_not_overshoot_at_a_bright_edge) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        memset(picture[i / SIDE][i % SIDE], i % SIDE < SIDE / 2 ? 60 : 200, 3);
        picture[i / SIDE][i % SIDE][3] = 255;
    }
    pp_texture texture = encode(64);
    assert_int_equal(texture.levels, 4);
    assert_false(texture.alpha);
    for (int level = 0; level < texture.levels; level++) {
        int side = decode(&texture, level);
        for (int i = 0; i < side * side; i++)
            assert_in_range(abs(decoded[i][1] - (i % side < side / 2 ? 60 : 200)), 0, 2);
    }
    free(texture.texels);
}

// DXT1 makes what is cut out black.
TEST(nothing_darkens_round_a_cut_out) {
    static const uint8_t leaf[4] = {90, 220, 130, 255};
    uint64_t seed = 1;
    memset(picture, 0, sizeof picture);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (i % SIDE < 77 && test_random(&seed) % 3 == 0)
            memcpy(picture[i / SIDE][i % SIDE], leaf, 4);
    }
    pp_texture texture = encode(SIDE);
    assert_true(texture.alpha);
    for (int level = 0; level < texture.levels; level++) {
        int side = decode(&texture, level), alpha = 0;
        for (int i = 0; i < side * side; i++) {
            for (int c = 0; c < 3; c++)
                assert_in_range(abs(decoded[i][c] - leaf[c]), 0, SLACK);
            alpha += decoded[i][3];
        }
        assert_in_range(alpha / (side * side), 255 * 77 / SIDE / 3 - 4, 255 * 77 / SIDE / 3 + 4);
    }
    free(texture.texels);
}

TEST(any_size_becomes_powers_of_two_within_the_cap) {
    static const int cases[][5] = {{1, 1, 256, 8, 8},
                                   {100, 50, 256, 128, 64},
                                   {128, 32, 64, 64, 16},
                                   {128, 2, 32, 32, 8},
                                   {80, 120, 256, 64, 128}};
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        pp_texture texture;
        pp_error error;
        assert_ok(pp_texture_encode(picture[0][0], cases[i][0], cases[i][1], cases[i][2], false,
                                    &texture, &error),
                  &error);
        assert_int_equal(texture.width, cases[i][3]);
        assert_int_equal(texture.height, cases[i][4]);
        free(texture.texels);
    }
}

// As 3dbrew gives it: x and y's bits take turns, from x's lowest.
TEST(a_tile_is_in_morton_order) {
    uint8_t texels[128];
    for (size_t i = 0; i < sizeof texels; i++)
        texels[i] = (uint8_t)i;
    pp_tiled_decode(PP_L8, texels, 16, 8, decoded[0]);
    static const uint8_t top[] = {0, 1, 4, 5, 16, 17, 20, 21, 64, 65};
    static const uint8_t left[] = {0, 2, 8, 10, 32, 34, 40, 42};
    for (size_t i = 0; i < sizeof top; i++)
        assert_int_equal(decoded[i][0], top[i]);
    for (size_t i = 0; i < sizeof left; i++)
        assert_int_equal(decoded[16 * i][0], left[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mipmaps_do_not_overshoot_at_a_bright_edge),
        cmocka_unit_test(nothing_darkens_round_a_cut_out),
        cmocka_unit_test(any_size_becomes_powers_of_two_within_the_cap),
        cmocka_unit_test(a_tile_is_in_morton_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

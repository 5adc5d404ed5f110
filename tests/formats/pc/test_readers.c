#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/pack/validate.h"
#include "formats/pc/image.h"
#include "support/test.h"

static pp_bytes fogtown_file(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/fogtown/data/%s", getenv("PP_BUILD_DIR"), name);
    return test_read_file(path);
}

static void decode_images(const pp_pack_writer *out, const uint8_t *bytes) {
    const pp_pc_image *images = pp_pack_records(out, PP_PC_IMAGES);
    for (size_t i = 0; i < pp_pack_count(out, PP_PC_IMAGES); i++) {
        uint8_t *rgba = malloc(4 * (size_t)images[i].width * images[i].height);
        pp_pc_image_decode(&images[i], bytes + images[i].offset, rgba);
        free(rgba);
    }
}

// What a reader accepts is safe to play, and what it refuses has a place.
static bool read_soundly(pp_pc_reader *read, const uint8_t *bytes, size_t size) {
    pp_error error;
    pp_pack_writer out = {0};
    pp_pc_input in = pp_pc_input_over(bytes, size, &error);
    if (!read(&in, &out)) {
        assert_fails_with(false, &error, "offset 0x");
        pp_pack_drop(&out, 0);
        return false;
    }
    pp_bytes made;
    pp_pack_file file;
    decode_images(&out, bytes);
    assert_ok(pp_pack_finish(&out, &made, &error) &&
                  pp_pack_file_open(&file, made.data, made.size, &error) &&
                  pp_pack_validate(&file, &error),
              &error);
    free(made.data);
    return true;
}

static size_t strain(pp_pc_reader *read, pp_bytes file, uint64_t *seed) {
    static const uint32_t values[] = {0, 1, 0x80, 0xFFFF, 0x7FFFFFFF, 0x7FC00000, 0xFFFFFFFF};
    size_t refused = 0;
    for (int trial = 0; trial < 150; trial++) {
        size_t size = trial % 10 ? file.size : 1 + test_random(seed) % file.size;
        uint8_t *copy = malloc(size);
        memcpy(copy, file.data, size);
        for (int change = 0; change < 3 && size >= 4; change++) {
            size_t reach = change == 0 && size > 512 ? 512 : size - 3;
            uint32_t value = values[test_random(seed) % PP_COUNT(values)];
            memcpy(copy + test_random(seed) % reach / 2 * 2, &value, 1u << test_random(seed) % 3);
        }
        refused += !read_soundly(read, copy, size);
        free(copy);
    }
    return refused;
}

TEST(a_damaged_file_is_refused_at_an_offset_or_is_safe) {
    static const struct {
        const char *name;
        pp_pc_reader *read;
    } files[] = {
        {"bg/in/in03.map", pp_pc_read_map},
        {"bg/in/in01.cld", pp_pc_read_collision},
        {"bg/in/in01.cam", pp_pc_read_cameras},
        {"bg/in/in01.kg2", pp_pc_read_shadow},
        {"bg/ft/ftGB.fcl", pp_pc_read_fog},
        {"chr/you/you.mdl", pp_pc_read_model},
        {"chr/you/you.kg1", pp_pc_read_shadow},
        {"demo/vigil/vigil.dds", pp_pc_read_scene},
        {"etc/effect/fog.tex", pp_pc_read_picture},
        {"etc/message/stage_town_msg_f.mes", pp_pc_read_text},
        {"sound/adx/town/bgm_001.adx", pp_pc_read_adx},
        {"sound/adx/lodge/bgm_002.aix", pp_pc_read_aix},
        {"sound/sddata.bin", pp_pc_read_effects},
    };
    uint64_t seed = 1;
    for (size_t i = 0; i < PP_COUNT(files); i++) {
        pp_bytes file = fogtown_file(files[i].name);
        assert_true(read_soundly(files[i].read, file.data, file.size));
        assert_true(strain(files[i].read, file, &seed) > 0);
        free(file.data);
    }
}

TEST(the_half_float_has_no_zero_and_no_infinity) {
    assert_true(pp_pc_half(0x3C00) == 1);
    assert_true(pp_pc_half(0xC100) == -2.5F);
    assert_true(pp_pc_half(0x0000) == 0x1p-15F);
    assert_true(pp_pc_half(0x7C00) == 65536);
}

// Red to blue, with the four indices in each row; then the same colours the other way round, which
// DXT1 alone reads as three colours and a clear one.
TEST(dxt_is_as_direct3d_describes_it) {
    static const struct {
        uint32_t format;
        uint8_t block[16], row[16];
    } cases[] = {
        {PP_PC_DXT1,
         {0x00, 0xF8, 0x1F, 0x00, 0xE4},
         {255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255}},
        {PP_PC_DXT1,
         {0x00, 0x00, 0x00, 0x80, 0xE4},
         {0, 0, 0, 255, 132, 0, 0, 255, 66, 0, 0, 255, 0, 0, 0, 0}},
        {PP_PC_DXT3,
         {0x50, 0xFA, [8] = 0x1F, 0x00, 0x00, 0xF8, 0xE4},
         {0, 0, 255, 0, 255, 0, 0, 85, 85, 0, 170, 170, 170, 0, 85, 255}},
        {PP_PC_DXT5, {70, 0, 0x88, 0x0E}, {[3] = 70, [7] = 0, [11] = 60, [15] = 10}},
        {PP_PC_DXT5, {0, 50, 0x91, 0x0F}, {[3] = 50, [7] = 10, [11] = 0, [15] = 255}},
    };
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        uint8_t rgba[64];
        pp_pc_image_decode(&(pp_pc_image){0, cases[i].format, 4, 4, 0, 16}, cases[i].block, rgba);
        assert_memory_equal(rgba, cases[i].row, 16);
    }
}

// With a stored scale of 0, the step is 1. FFmpeg gives silence.
TEST(an_adx_scale_is_one_more_than_is_stored) {
    pp_adx adx = pp_adx_start(500, 44100, 4);
    int16_t samples[32];
    assert_int_equal(adx.weights[0], 7334);
    assert_int_equal(adx.weights[1], -3283);
    pp_adx_decode(&adx, (uint8_t[18]){0, 0, 0x7F}, samples, 1);
    assert_int_equal(samples[0], 7);
    assert_int_equal(samples[1], 7334 * 7 / 4096 - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_file_is_refused_at_an_offset_or_is_safe),
        cmocka_unit_test(the_half_float_has_no_zero_and_no_infinity),
        cmocka_unit_test(dxt_is_as_direct3d_describes_it),
        cmocka_unit_test(an_adx_scale_is_one_more_than_is_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Every kernel against the reference one, on seeded random streams. PP_TEST_SEEDS asks for more.
#include "side_by_side.h"
#include "stream.h"
#include "support/test.h"

static void check_streams(stream_kind kind) {
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        stream commands = {.seed = seed * STREAM_KINDS + kind, .kind = kind};
        side_by_side_start(seed);
        stream_set_scene(&commands);
        for (int i = 1; i <= 3000; i++) {
            write_to_all(commands.words, commands.count);
            // Often enough that a wrong pixel is seldom painted over, and no more, since it
            // flushes.
            if (i % 50 == 0)
                assert_all_agree(seed, i);
            stream_add_command(&commands);
        }
    }
}

TEST(kernels_agree_when_textures_lie_apart_from_the_drawing_area) {
    check_streams(STREAM_APART);
}

TEST(kernels_agree_when_primitives_sample_what_they_draw) {
    check_streams(STREAM_FEEDBACK);
}

TEST(kernels_agree_at_any_size_offset_and_drawing_area) {
    check_streams(STREAM_ANYTHING);
}

TEST(kernels_agree_on_words_that_are_only_noise) {
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        uint64_t noise = seed;
        side_by_side_start(seed);
        for (int i = 1; i <= 60; i++) {
            uint32_t words[24], control = test_random(&noise);
            for (size_t j = 0; j < PP_COUNT(words); j++)
                words[j] = test_random(&noise);
            write_to_all(words, PP_COUNT(words));
            for (size_t k = 0; pp_kernel_at(k); k++) {
                pp_gpu_write_gp1(&gpus[k], control);
                pp_gpu_write_gp1(&gpus[k], 0x01000000); // or the first upload would eat the rest
                pp_gpu_read(&gpus[k]);
                assert_int_equal(pp_gpu_status(&gpus[k]), pp_gpu_status(&gpus[0]));
            }
        }
        assert_all_agree(seed, 0);
    }
}

// Long thin shapes are where rounding in the kernels' floating point would show.
TEST(kernels_agree_on_the_longest_edges_and_lines) {
    uint64_t seed = 1;
    side_by_side_start(seed);
    write_to_all((uint32_t[]){0xE3000000, 0xE407FFFF, 0xE1000200}, 3);
    for (uint64_t i = 1; i <= 50 * seed_count(); i++) {
        int32_t from = test_random_in(&seed, 0, 2) | test_random_in(&seed, 0, 2) << 16;
        int32_t to = test_random_in(&seed, 900, 1023) | test_random_in(&seed, 400, 511) << 16;
        int32_t mirror = i % 2 ? 1023 : 0, third = to - test_random_in(&seed, 1, 9);
        uint32_t colours[3];
        for (size_t j = 0; j < PP_COUNT(colours); j++)
            colours[j] = test_random(&seed) & 0xFFFFFF;
        write_to_all((uint32_t[]){0x32000000 | colours[0], from ^ mirror, colours[1], to ^ mirror,
                                  colours[2], third ^ mirror, 0x52000000 | colours[1],
                                  from ^ mirror, colours[2], to ^ mirror},
                     10);
        if (i % 5 == 0)
            assert_all_agree(1, (int)i);
    }
}

// As a 3D game sends them: many in a row, all opaque and modulated, which has a path of its own.
TEST(kernels_agree_on_crowds_of_small_lit_triangles) {
    uint64_t seed = 1;
    side_by_side_start(seed);
    write_to_all((uint32_t[]){0xE3000000, 0xE400FC3F}, 2);
    for (uint64_t i = 1; i <= 2000 * seed_count(); i++) {
        bool shaded = test_random(&seed) % 2;
        uint32_t x = test_random(&seed) % 64, y = test_random(&seed) % 64;
        uint32_t page = 8 | test_random_in(&seed, 0, 2) << 7, palette = 300 << 6 | i % 32;
        uint32_t words[10] = {0xE1000000 | (test_random(&seed) & 0x200)}, *next = words + 1;
        for (int corner = 0; corner < 3; corner++) {
            if (corner == 0 || shaded)
                *next++ = (shaded ? 0x34000000 : 0x24000000) | (test_random(&seed) & 0xFFFFFF);
            *next++ = (x | y << 16) + (test_random(&seed) & 0x000F000F);
            *next++ = (corner ? page : palette) << 16 | (test_random(&seed) & 0xFFFF);
        }
        write_to_all(words, next - words);
        if (i % 100 == 0)
            assert_all_agree(1, (int)i);
    }
}

TEST(simd_names_the_fastest_form_and_each_form_has_a_name_of_its_own) {
    assert_ptr_equal(pp_kernel_named("simd"), pp_kernel_fastest());
    assert_ptr_not_equal(pp_kernel_named("simd"), pp_kernel_named("reference"));
    assert_null(pp_kernel_named("simd-"));
    for (size_t i = 0; pp_kernel_at(i); i++)
        assert_ptr_equal(pp_kernel_named(pp_kernel_at(i)->name), pp_kernel_at(i));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_agree_when_textures_lie_apart_from_the_drawing_area),
        cmocka_unit_test(kernels_agree_when_primitives_sample_what_they_draw),
        cmocka_unit_test(kernels_agree_at_any_size_offset_and_drawing_area),
        cmocka_unit_test(kernels_agree_on_words_that_are_only_noise),
        cmocka_unit_test(kernels_agree_on_the_longest_edges_and_lines),
        cmocka_unit_test(kernels_agree_on_crowds_of_small_lit_triangles),
        cmocka_unit_test(simd_names_the_fastest_form_and_each_form_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

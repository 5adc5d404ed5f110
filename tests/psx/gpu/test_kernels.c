// Every kernel against the reference one, on seeded random streams. PP_TEST_SEEDS asks for more.
#include <stdlib.h>

#include "stream.h"
#include "support/test.h"

enum { MAX_KERNELS = 4 };

static pp_gpu gpus[MAX_KERNELS];
static pp_vram vrams[MAX_KERNELS];

static void write_to_all(const uint32_t *words, size_t count) {
    for (size_t i = 0; pp_kernel_at(i); i++)
        pp_gpu_write_gp0(&gpus[i], words, count);
}

// VRAM starts as noise, with some of it zero so that some texels are clear.
static void start(uint64_t seed) {
    for (size_t i = 0; pp_kernel_at(i); i++) {
        assert_true(i < MAX_KERNELS);
        pp_gpu_init(&gpus[i], &vrams[i], pp_kernel_at(i));
    }
    write_to_all((uint32_t[]){0xA0000000, 0, 0}, 3);
    for (int y = 0; y < PP_VRAM_HEIGHT; y++) {
        uint32_t row[PP_VRAM_WIDTH / 2];
        for (size_t x = 0; x < PP_COUNT(row); x++) {
            row[x] = test_random(&seed);
            row[x] &= row[x] % 5 ? 0xFFFFFFFF : 0xFFFF;
        }
        write_to_all(row, PP_COUNT(row));
    }
}

static void compare(uint64_t seed, int command) {
    for (size_t i = 1; pp_kernel_at(i); i++) {
        for (int y = 0; y < PP_VRAM_HEIGHT; y++) {
            const uint16_t *expected = pp_gpu_row(&gpus[0], y), *got = pp_gpu_row(&gpus[i], y);
            if (memcmp(expected, got, PP_VRAM_WIDTH * sizeof *got) == 0)
                continue;
            int x = 0;
            while (expected[x] == got[x])
                x++;
            fail_msg("seed %d, by command %d: %s has %04x at (%d, %d), not %04x", (int)seed,
                     command, gpus[i].kernel->name, got[x], x, y, expected[x]);
        }
    }
}

static uint64_t seed_count(void) {
    const char *asked = getenv("PP_TEST_SEEDS");
    return asked ? strtoul(asked, NULL, 10) : 4;
}

static void check_streams(stream_kind kind) {
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        stream commands = {.seed = seed * STREAM_KINDS + kind, .kind = kind};
        start(seed);
        stream_set_scene(&commands);
        for (int i = 1; i <= 3000; i++) {
            write_to_all(commands.words, commands.count);
            // Often enough that a wrong pixel is seldom painted over, and no more, since it
            // flushes.
            if (i % 50 == 0)
                compare(seed, i);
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
        start(seed);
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
        compare(seed, 0);
    }
}

// Long thin shapes are where rounding in the kernels' floating point would show.
TEST(kernels_agree_on_the_longest_edges_and_lines) {
    uint64_t seed = 1;
    start(seed);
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
            compare(1, (int)i);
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
        cmocka_unit_test(simd_names_the_fastest_form_and_each_form_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

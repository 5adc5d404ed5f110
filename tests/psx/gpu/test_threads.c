// Every kernel with its drawing shared among threads, against the reference kernel on one.
#include "porting/threads/bands.h"
#include "side_by_side.h"
#include "stream.h"
#include "support/test.h"

static pp_bands *bands[PP_MOST_KERNELS];

static void start(uint64_t seed, int threads) {
    side_by_side_start(seed);
    for (size_t i = 1; pp_kernel_at(i); i++) {
        pp_error error;
        bands[i] = pp_bands_start(&gpus[i], threads, &error);
        assert_ok(bands[i] != NULL, &error);
    }
}

static void stop(void) {
    for (size_t i = 1; pp_kernel_at(i); i++)
        pp_bands_stop(bands[i]);
}

TEST(any_number_of_threads_draws_what_one_does) {
    static const int threads[] = {2, 3, PP_MOST_THREADS};
    for (uint64_t seed = 0; seed < STREAM_KINDS * PP_COUNT(threads); seed++) {
        stream commands = {.seed = seed + 1, .kind = seed % STREAM_KINDS};
        start(seed + 1, threads[seed / STREAM_KINDS]);
        stream_set_scene(&commands);
        for (int i = 1; i <= 400 * (int)seed_count(); i++) {
            write_to_all(commands.words, commands.count);
            if (i % 100 == 0)
                assert_all_agree(seed, i);
            stream_add_command(&commands);
        }
        stop();
    }
}

TEST(a_frame_may_have_more_primitives_than_can_wait) {
    uint64_t seed = 1;
    start(seed, 2);
    write_to_all((uint32_t[]){0xE3000000, 0xE403BD3F}, 2);
    for (int i = 0; i < 20000; i++) {
        uint32_t colour = test_random(&seed) & 0xFFFFFF;
        write_to_all((uint32_t[]){0x72000000 | colour, test_random(&seed) & 0x00FF01FF}, 2);
    }
    assert_all_agree(1, 0);
    stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_draws_what_one_does),
        cmocka_unit_test(a_frame_may_have_more_primitives_than_can_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

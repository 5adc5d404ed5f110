#include "side_by_side.h"

#include <stdlib.h>

#include "support/test.h"

pp_gpu gpus[PP_MOST_KERNELS];
static pp_vram vrams[PP_MOST_KERNELS];

void write_to_all(const uint32_t *words, size_t count) {
    for (size_t i = 0; pp_kernel_at(i); i++)
        pp_gpu_write_gp0(&gpus[i], words, count);
}

void side_by_side_start(uint64_t seed) {
    for (size_t i = 0; pp_kernel_at(i); i++)
        pp_gpu_init(&gpus[i], &vrams[i], pp_kernel_at(i));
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

void assert_all_agree(uint64_t seed, int command) {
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

uint64_t seed_count(void) {
    const char *asked = getenv("PP_TEST_SEEDS");
    return asked ? strtoul(asked, NULL, 10) : 4;
}

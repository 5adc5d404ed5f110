#include "pictures.h"

#include "support/test.h"

void paint(int kind, uint8_t rgba[4 * PIXELS]) {
    uint64_t seed = (uint64_t)kind;
    for (int i = 0; i < PIXELS; i++) {
        int x = i % WIDTH, y = i / WIDTH, shared = test_random_in(&seed, -30, 30);
        for (int c = 0; c < 4; c++) {
            const int values[KINDS] = {
                [GRAIN] = 120 - 30 * c + x / 2 + shared + test_random_in(&seed, -3, 3),
                [SLOPES] = (x * (c + 1) + y * (3 - c)) % 256,
                [NOISE] = test_random_in(&seed, 0, 255),
                [BLACK_AND_WHITE] = shared > 0 ? 255 : 0,
                [BRIGHT_PATCHES] = ((x / 6 + y / 3) >> c & 1) * 250 + shared / 2,
            };
            rgba[4 * i + c] = (uint8_t)pp_clamp(values[kind], 0, 255);
        }
    }
}

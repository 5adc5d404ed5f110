// Usage: bench-etc1 PICTURE...
// Our ETC1 encoder beside Android's, in the CPU time of one core. Each picture goes through DXT1
// first, as the game's have, and Android's decoder measures both.
#include <android/ETC1/etc1.h>
#include <math.h>
#include <stb_dxt.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/bits.h"
#include "formats/pc/image.h"
#include "pack/etc1/encoder.h"

enum { SIDE = 512, PIXELS = SIDE * SIDE, BLOCKS = PIXELS / 16, RUNS = 7 };

static uint8_t rgba[4 * PIXELS], rgb[3 * PIXELS], decoded[3 * PIXELS];
static uint64_t blocks[BLOCKS];

static bool load(const char *path) {
    int width, height;
    uint8_t *pixels = stbi_load(path, &width, &height, NULL, 4);
    bool ok = pixels && width >= SIDE && height >= SIDE;
    for (size_t i = 0; ok && i < BLOCKS; i++) {
        uint8_t block[64];
        for (size_t row = 0; row < 4; row++)
            memcpy(block + 16 * row,
                   pixels + 4 * ((i / (SIDE / 4) * 4 + row) * (size_t)width + i % (SIDE / 4) * 4),
                   16);
        stb_compress_dxt_block((uint8_t *)&blocks[i], block, 0, STB_DXT_HIGHQUAL);
    }
    stbi_image_free(pixels);
    pp_pc_image_decode(&(pp_pc_image){0, PP_PC_DXT1, SIDE, SIDE, 0, sizeof blocks},
                       (uint8_t *)blocks, rgba);
    for (size_t i = 0; i < PIXELS; i++)
        memcpy(rgb + 3 * i, rgba + 4 * i, 3);
    return ok;
}

static struct encoder {
    const char *name;
    pp_etc1_encoder *ours;
    double seconds, error;
} encoders[] = {{.name = "android"},
                {.name = "ours", .ours = pp_etc1_encode},
                {.name = "ours, 128 bits", .ours = pp_etc1_encode_narrow}};

static void measure(struct encoder *it) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        clock_t start = clock();
        if (it->ours)
            it->ours(rgba, SIDE, SIDE, blocks);
        else
            etc1_encode_image(rgb, SIDE, SIDE, 3, 3 * SIDE, (uint8_t *)blocks);
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    it->seconds += best;
    for (size_t i = 0; it->ours && i < BLOCKS; i++)
        blocks[i] = __builtin_bswap64(blocks[i]);
    etc1_decode_image((uint8_t *)blocks, decoded, SIDE, SIDE, 3, 3 * SIDE);
    for (size_t i = 0; i < sizeof rgb; i++)
        it->error += (decoded[i] - rgb[i]) * (decoded[i] - rgb[i]);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (!load(argv[i])) {
            fprintf(stderr, "%s is not a picture of %d by %d or more\n", argv[i], SIDE, SIDE);
            return 1;
        }
        for (size_t j = 0; j < PP_COUNT(encoders); j++)
            measure(&encoders[j]);
    }
    double pixels = (double)PIXELS * (argc - 1);
    for (const struct encoder *it = encoders; argc > 1 && it < encoders + PP_COUNT(encoders); it++)
        printf("%-15s %6.2f dB %6.1f Mpixel/s %5.1f times Android's speed\n", it->name,
               10 * log10(255.0 * 255 * 3 * pixels / it->error), pixels / it->seconds / 1e6,
               encoders[0].seconds / it->seconds);
    return argc < 2;
}

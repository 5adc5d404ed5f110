// How fast a movie decodes, in the CPU time of one core: a frame of 320 by 240 whose bitstream
// fills the sectors that it has at 15 frames a second, and its XA. Each figure is the best of many
// runs.
#include <stdio.h>
#include <time.h>

#include "base/bits.h"
#include "formats/bs.h"
#include "psx/cd/output.h"
#include "psx/mdec/mdec.h"

enum { BLOCKS = 20 * 15 * 6, RUNS = 200 };

static uint16_t bitstream[16384] = {UINT16_MAX, PP_BS_MAGIC, 2, 2}, codes[PP_BS_MAX_CODES];
static int bit_count;
static pp_bs bs;

static uint32_t next_random(void) {
    static uint64_t seed;
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(seed >> 33);
}

static void put(uint32_t value, int count) {
    for (; count-- > 0; bit_count++)
        bitstream[4 + bit_count / 16] |= (value >> count & 1) << (15 - bit_count % 16);
}

// Short codes are the commonest, and brightness has more of them than colour.
static void make_frame(void) {
    static const struct {
        int prefix, length, random_bits, longest_run;
    } shapes[] = {{3, 2, 1, 0}, {3, 2, 1, 0}, {3, 2, 1, 0}, {3, 3, 1, 1},
                  {2, 3, 2, 2}, {5, 5, 1, 0}, {3, 4, 2, 4}, {1, 5, 3, 9}};
    for (int block = 0; block < BLOCKS; block++) {
        put(next_random() % 512 - 256, 10);
        for (int left = (int)(next_random() % (block % 6 < 2 ? 30 : 54)); left > 0;) {
            uint32_t choice = next_random() % (left > 10 ? 6 : 8);
            put(shapes[choice].prefix, shapes[choice].length);
            put(next_random(), shapes[choice].random_bits);
            left -= 1 + shapes[choice].longest_run;
        }
        put(2, 2);
    }
    put(0x1ff, 10);
}

static bool unpack(void) {
    return pp_bs_open(&bs, bitstream, sizeof bitstream) &&
           pp_bs_decode(&bs, codes, SIZE_MAX) == PP_BS_DONE;
}

static bool decode(pp_mdec_depth depth) {
    pp_mdec mdec = {pp_mdec_standard_tables, depth, .codes = codes, .codes_left = bs.code_count};
    uint8_t pixels[PP_MDEC_MAX_OUTPUT];
    int blocks = 0;
    while (pp_mdec_decode(&mdec, pixels) > 0)
        blocks += 6;
    return blocks == BLOCKS;
}

static bool decode_15(void) {
    return decode(PP_MDEC_15_BITS);
}

static bool decode_24(void) {
    return decode(PP_MDEC_24_BITS);
}

static bool play_sector(void) {
    static const uint8_t sector[PP_SECTOR_SIZE] = {[PP_SECTOR_CODING] = PP_XA_STEREO};
    static pp_cd_output output;
    static int16_t frames[2 * 2352];
    return pp_cd_output_add(&output, PP_CD_XA, sector) &&
           pp_cd_output_take(&output, frames, 2352) == 2352;
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(void) {
    static const struct {
        const char *name;
        bool (*run)(void);
        double a_second;
    } steps[] = {{"bitstream to codes", unpack, 15},
                 {"codes to 15-bit pixels", decode_15, 15},
                 {"codes to 24-bit pixels", decode_24, 15},
                 {"a stereo XA sector to 44.1 kHz", play_sector, 18.75}};
    make_frame();
    printf("A frame of %d bytes\n%-32s %12s %12s\n", bit_count / 8, "step", "microseconds",
           "x real time");
    for (size_t i = 0; i < PP_COUNT(steps); i++) {
        double best = 1e9;
        for (int run = 0; run < RUNS; run++) {
            double start = microseconds();
            if (!steps[i].run())
                return 1;
            double taken = microseconds() - start;
            best = taken < best ? taken : best;
        }
        printf("%-32s %12.0f %12.0f\n", steps[i].name, best, 1e6 / steps[i].a_second / best);
    }
    return 0;
}

// Where the chip drops bits is not documented. The widths here were fitted to what consoles gave
// for three inputs, and reproduce all of it.
#include "psx/mdec/mdec.h"

#include <string.h>

#include "base/bits.h"

enum { END_CODE = 0xfe00 };

// MPEG-1's quantisers for whole pictures, but for the first.
#define STANDARD_QUANTISERS                                                                        \
    {                                                                                              \
        2, 16, 16, 19, 16, 19, 22, 22, 22, 22, 22, 22, 26, 24, 26, 27, 27, 27, 26, 26, 26, 26, 27, \
            27, 27, 29, 29, 29, 34, 34, 34, 29, 29, 29, 27, 27, 29, 29, 32, 32, 34, 34, 37, 38,    \
            37, 35, 35, 34, 35, 38, 38, 40, 40, 40, 48, 48, 46, 46, 56, 56, 58, 69, 69, 83         \
    }

const pp_mdec_tables pp_mdec_standard_tables = {
    STANDARD_QUANTISERS,
    STANDARD_QUANTISERS,
    {23170,  23170,  23170,  23170,  23170,  23170,  23170,  23170,  32138,  27245,  18204,
     6392,   -6393,  -18205, -27246, -32139, 30273,  12539,  -12540, -30274, -30274, -12540,
     12539,  30273,  27245,  -6393,  -32139, -18205, 18204,  32138,  6392,   -27246, 23170,
     -23171, -23171, 23170,  23170,  -23171, -23171, 23170,  18204,  -32139, 6392,   27245,
     -27246, -6393,  32138,  -18205, 12539,  -30274, 30273,  -12540, -12540, 30273,  -30274,
     12539,  6392,   -18205, 27245,  -32139, 32138,  -27246, 18204,  -6393},
};

// The place in a block of each coefficient, in the order that they are coded.
static const uint8_t zigzag[64] = {0,  1,  8,  16, 9,  2,  3,  10, 17, 24, 32, 25, 18, 11, 4,  5,
                                   12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13, 6,  7,  14, 21, 28,
                                   35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51,
                                   58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63};

// A block after the transform's first pass, which is done on each coefficient as it is read.
typedef struct half_block {
    int32_t columns[8][8]; // by horizontal frequency, then by row; in 128ths
    unsigned used;         // a bit for each that has a coefficient
} half_block;

// `halves` is the coefficient times two. It is made odd, towards zero, as MPEG-1 does with wholes.
static inline void add_coefficient(half_block *block, const int16_t *cosines, int place,
                                   int32_t halves) {
    if (halves == 0)
        return;
    int16_t odd = (int16_t)((pp_clamp(halves, -2047, 2047) - (halves > 0)) | 1), wave[8];
    for (int y = 0; y < 8; y++)
        wave[y] = (int16_t)(cosines[place / 8 * 8 + y] >> 3);
    int32_t *column = block->columns[place % 8];
    block->used |= 1u << place % 8;
    for (int y = 0; y < 8; y++)
        column[y] += odd * wave[y] >> 7;
}

static void skip_padding(pp_mdec *mdec) {
    while (mdec->codes_left > 0 && *mdec->codes == END_CODE) {
        mdec->codes++;
        mdec->codes_left--;
    }
}

static bool read_block(pp_mdec *mdec, const uint8_t *quantisers, half_block *block) {
    skip_padding(mdec);
    memset(block, 0, sizeof *block);
    int scale = 0;
    // A block ends with a run past its last place, or with a coefficient in that place.
    for (int index = -1; index < 63;) {
        if (mdec->codes_left == 0)
            return false;
        uint16_t code = *mdec->codes++;
        mdec->codes_left--;
        if (index < 0)
            scale = code >> 10;
        index += index < 0 ? 1 : (code >> 10) + 1;
        if (index > 63)
            break;
        int32_t level = pp_signed(code, 10);
        if (scale == 0) // neither quantised nor in zigzag order
            add_coefficient(block, mdec->tables.cosines, index, level * 4);
        else
            add_coefficient(block, mdec->tables.cosines, zigzag[index],
                            level * quantisers[index] * (index == 0 ? 8 : scale) >> 2);
    }
    return true;
}

// Sums are held in 9 bits, and wrap there before they are limited to 8.
static int16_t limit(int32_t value) {
    int16_t wrapped = (int16_t)((value + 256) & 511) - 256;
    return wrapped < -128 ? -128 : wrapped > 127 ? 127 : wrapped;
}

static bool decode_block(pp_mdec *mdec, const uint8_t *quantisers, int16_t *to, int stride) {
    half_block block;
    if (!read_block(mdec, quantisers, &block))
        return false;
    int16_t waves[8][8], eighths[8][8];
    int count = 0;
    for (unsigned left = block.used; left; left &= left - 1, count++) {
        int frequency = __builtin_ctz(left);
        for (int i = 0; i < 8; i++) {
            waves[count][i] = (int16_t)(mdec->tables.cosines[8 * frequency + i] >> 4);
            eighths[count][i] = (int16_t)(block.columns[frequency][i] >> 4);
        }
    }
    for (int y = 0; y < 8; y++) {
        int32_t sums[8] = {0}; // in 256ths
        for (int i = 0; i < count; i++)
            for (int x = 0; x < 8; x++)
                sums[x] += eighths[i][y] * waves[i][x] >> 7;
        for (int x = 0; x < 8; x++)
            to[y * stride + x] = limit((sums[x] + 128) >> 8);
    }
    return true;
}

// From a signed level to the top bits of an unsigned one, rounded.
static int narrow(int16_t level, int bits) {
    int dropped = 8 - bits;
    int16_t rounded = (int16_t)((level + 128 + (1 << dropped >> 1)) >> dropped);
    return rounded < 1 << bits ? rounded : (1 << bits) - 1;
}

static size_t decode_grey(pp_mdec *mdec, uint8_t *pixels) {
    int16_t luma[64];
    if (!decode_block(mdec, mdec->tables.luma, luma, 8))
        return 0;
    if (mdec->depth == PP_MDEC_8_BITS) {
        for (int i = 0; i < 64; i++)
            pixels[i] = narrow(luma[i], 8) ^ (mdec->is_signed ? 0x80 : 0);
        return 64;
    }
    for (int i = 0; i < 32; i++)
        pixels[i] = (narrow(luma[2 * i], 4) | narrow(luma[2 * i + 1], 4) << 4) ^
                    (mdec->is_signed ? 0x88 : 0);
    return 32;
}

// What two rows of pixels add to their brightness, for red, green and blue. A colour is rounded
// only once, so `half` is 0 where that is still to come.
static void find_tints(const int16_t *red, const int16_t *blue, int half, int16_t tints[3][16]) {
    for (int x = 0; x < 8; x++) {
        int32_t green = (-88 * blue[x] & ~31) + (-183 * red[x] & ~7);
        tints[0][2 * x] = tints[0][2 * x + 1] = (int16_t)((359 * red[x] + half) >> 8);
        tints[1][2 * x] = tints[1][2 * x + 1] = (int16_t)((green + half) >> 8);
        tints[2][2 * x] = tints[2][2 * x + 1] = (int16_t)((454 * blue[x] + half) >> 8);
    }
}

static void write_row(const pp_mdec *mdec, const int16_t *luma, int16_t tints[3][16], uint8_t *to) {
    int16_t levels[3][16];
    for (int channel = 0; channel < 3; channel++)
        for (int x = 0; x < 16; x++)
            levels[channel][x] = limit(luma[x] + tints[channel][x]);
    if (mdec->depth == PP_MDEC_24_BITS) {
        uint8_t flip = mdec->is_signed ? 0 : 0x80;
        for (int x = 0; x < 16; x++, to += 3) {
            to[0] = (uint8_t)levels[0][x] ^ flip;
            to[1] = (uint8_t)levels[1][x] ^ flip;
            to[2] = (uint8_t)levels[2][x] ^ flip;
        }
        return;
    }
    uint16_t row[16], flip = (mdec->is_signed ? 0x4210 : 0) | (mdec->top_bit ? 0x8000 : 0);
    for (int x = 0; x < 16; x++)
        row[x] = (narrow(levels[0][x], 5) | narrow(levels[1][x], 5) << 5 |
                  narrow(levels[2][x], 5) << 10) ^
                 flip;
    memcpy(to, row, sizeof row);
}

static size_t decode_colour(pp_mdec *mdec, uint8_t *pixels) {
    int16_t red[64], blue[64], luma[16 * 16], tints[3][16];
    if (!decode_block(mdec, mdec->tables.chroma, red, 8) ||
        !decode_block(mdec, mdec->tables.chroma, blue, 8))
        return 0;
    for (int quarter = 0; quarter < 4; quarter++)
        if (!decode_block(mdec, mdec->tables.luma, luma + quarter / 2 * 128 + quarter % 2 * 8, 16))
            return 0;
    size_t row_size = mdec->depth == PP_MDEC_24_BITS ? 16 * 3 : 16 * 2;
    for (int y = 0; y < 16; y++) {
        if (y % 2 == 0)
            find_tints(red + y * 4, blue + y * 4, mdec->depth == PP_MDEC_24_BITS ? 128 : 0, tints);
        write_row(mdec, luma + y * 16, tints, pixels + y * row_size);
    }
    return 16 * row_size;
}

size_t pp_mdec_decode(pp_mdec *mdec, uint8_t *pixels) {
    bool grey = mdec->depth == PP_MDEC_4_BITS || mdec->depth == PP_MDEC_8_BITS;
    size_t size = grey ? decode_grey(mdec, pixels) : decode_colour(mdec, pixels);
    skip_padding(mdec);
    return size;
}

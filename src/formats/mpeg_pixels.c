#include "formats/mpeg_pixels.h"

#include <string.h>

#include "base/bits.h"

// The standard lets transforms differ, and a difference builds up over P pictures. This has the
// factors and roundings of the one that FFmpeg's encoder predicts with: cos(n pi / 16) sqrt(2)
// 2^14.
enum { C1 = 22725, C2 = 21407, C3 = 19266, C4 = 16383, C5 = 12873, C6 = 8867, C7 = 4520 };
enum { ROW_SHIFT = 11, COLUMN_SHIFT = 20, COLUMN_BIAS = 32 * C4 };

// Sums are unsigned, so that a damaged stream's may wrap. With `short_one`, inputs 4 to 7 are zero.
PP_SPECIALISED void transform(const int16_t *in, int step, uint32_t bias, bool short_one,
                              uint32_t out[8]) {
    uint32_t x[8];
    PP_UNROLLED for (int i = 0; i < 8; i++) x[i] = short_one && i >= 4 ? 0 : (uint32_t)in[i * step];
    uint32_t sum = C4 * (x[0] + x[4]) + bias, difference = C4 * (x[0] - x[4]) + bias;
    uint32_t outer = C2 * x[2] + C6 * x[6], inner = C6 * x[2] - C2 * x[6];
    const uint32_t even[] = {sum + outer, difference + inner, difference - inner, sum - outer};
    const uint32_t odd[] = {C1 * x[1] + C3 * x[3] + C5 * x[5] + C7 * x[7],
                            C3 * x[1] - C7 * x[3] - C1 * x[5] - C5 * x[7],
                            C5 * x[1] - C1 * x[3] + C7 * x[5] + C3 * x[7],
                            C7 * x[1] - C5 * x[3] + C3 * x[5] - C1 * x[7]};
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        out[i] = even[i] + odd[i];
        out[7 - i] = even[i] - odd[i];
    }
}

static void transform_row(int16_t row[8]) {
    uint32_t out[8];
    if (row[4] | row[5] | row[6] | row[7]) {
        transform(row, 1, 1 << (ROW_SHIFT - 1), false, out);
    } else if (row[1] | row[2] | row[3]) {
        transform(row, 1, 1 << (ROW_SHIFT - 1), true, out);
    } else {
        PP_UNROLLED for (int i = 0; i < 8; i++) out[i] = (uint32_t)row[0] << (3 + ROW_SHIFT);
    }
    PP_UNROLLED for (int i = 0; i < 8; i++) row[i] = (int16_t)((int32_t)out[i] >> ROW_SHIFT);
}

PP_SPECIALISED void transform_columns(const int16_t block[64], unsigned rows, uint8_t *to,
                                      int stride, bool adds) {
    for (int column = 0; column < 8; column++) {
        uint32_t out[8];
        if (rows >= 16) {
            transform(block + column, 8, COLUMN_BIAS, false, out);
        } else if (rows > 1) {
            transform(block + column, 8, COLUMN_BIAS, true, out);
        } else {
            PP_UNROLLED for (int i = 0; i < 8; i++) out[i] = C4 * block[column] + COLUMN_BIAS;
        }
        uint8_t *pixel = to + column;
        PP_UNROLLED for (int i = 0; i < 8; i++, pixel += stride) *pixel =
            (uint8_t)pp_clamp(((int32_t)out[i] >> COLUMN_SHIFT) + (adds ? *pixel : 0), 0, 255);
    }
}

void pp_mpeg_transform(int16_t block[64], unsigned rows, uint8_t *to, int stride, bool adds) {
    for (int row = 0; rows >> row; row++) {
        if (rows >> row & 1)
            transform_row(block + 8 * row);
    }
    if (adds)
        transform_columns(block, rows, to, stride, true);
    else
        transform_columns(block, rows, to, stride, false);
    memset(block, 0, 64 * sizeof *block);
}

// Four pixels to a word.
static inline uint32_t word_at(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline uint32_t mean_of_two(uint32_t a, uint32_t b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
}

// The upper six bits of each pixel are added apart from the lower two, so that nothing carries.
static inline uint32_t mean_of_four(const uint8_t *at, int stride) {
    uint32_t high = 0, low = 0x02020202;
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        uint32_t word = word_at(at + i % 2 + i / 2 * stride);
        high += word >> 2 & 0x3F3F3F3F;
        low += word & 0x03030303;
    }
    return high + (low >> 2 & 0x03030303);
}

PP_SPECIALISED void predict(uint8_t *to, const uint8_t *from, int stride, int side, int sources,
                            int apart) {
    for (int y = 0; y < side; y++, to += stride, from += stride) {
        PP_UNROLLED for (int x = 0; x < side; x += 4) {
            uint32_t word = sources == 4 ? mean_of_four(from + x, stride)
                            : sources == 2
                                ? mean_of_two(word_at(from + x), word_at(from + x + apart))
                                : word_at(from + x);
            memcpy(to + x, &word, sizeof word);
        }
    }
}

PP_SPECIALISED void predict_square(uint8_t *to, const uint8_t *from, int stride, int side,
                                   bool right, bool down) {
    if (right && down)
        predict(to, from, stride, side, 4, 0);
    else if (right || down)
        predict(to, from, stride, side, 2, right ? 1 : stride);
    else
        predict(to, from, stride, side, 1, 0);
}

void pp_mpeg_predict(uint8_t *to, const uint8_t *from, int stride, int side, bool right,
                     bool down) {
    if (side == 16)
        predict_square(to, from, stride, 16, right, down);
    else
        predict_square(to, from, stride, 8, right, down);
}

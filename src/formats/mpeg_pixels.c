#include "formats/mpeg_pixels.h"

#include <string.h>

#include "base/bits.h"
#include "base/packed.h"

// The standard lets transforms differ, and a difference builds up over P pictures. This has the
// factors and roundings of the one that FFmpeg's encoder predicts with: cos(n pi / 16) sqrt(2)
// 2^14.
enum { C1 = 22725, C2 = 21407, C3 = 19266, C4 = 16383, C5 = 12873, C6 = 8867, C7 = 4520 };
enum { ROW_SHIFT = 11, COLUMN_SHIFT = 20, COLUMN_BIAS = 32 * C4 };

#if defined(__ARM_FEATURE_SIMD32) && !defined(__thumb__)
#include "formats/mpeg_armv6.h"
#else
// Sums are unsigned, so that a damaged stream's may wrap.
static inline void transform(const int16_t in[8], uint32_t bias, uint32_t out[8]) {
    uint32_t x[8];
    PP_UNROLLED for (int i = 0; i < 8; i++) x[i] = (uint32_t)in[PP_MPEG_PLACE(i)];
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

// Its results go down `to`, so that each column's inputs are side by side.
static void transform_row(const int16_t *row, int16_t *to) {
    uint32_t out[8];
    transform(row, 1 << (ROW_SHIFT - 1), out);
    PP_UNROLLED for (int i = 0; i < 8; i++) to[8 * i] = (int16_t)(out[i] >> ROW_SHIFT);
}

static void transform_columns(const pp_mpeg_block *block, uint8_t *to, int stride, bool adds) {
    for (int column = 0; column < 8; column++) {
        uint32_t out[8];
        uint8_t *pixel = to + column;
        transform(block->values + 8 * column, COLUMN_BIAS, out);
        PP_UNROLLED for (int i = 0; i < 8; i++, pixel += stride) *pixel =
            (uint8_t)pp_clamp(((int32_t)out[i] >> COLUMN_SHIFT) + (adds ? *pixel : 0), 0, 255);
    }
}
#endif

// FFmpeg's is a shift for a row with only its first coefficient, which rounds otherwise.
PP_SPECIALISED void take_row(pp_mpeg_block *block, int row, pp_mpeg_block *columns) {
    uint32_t *pairs = block->pairs[row];
    int16_t *to = columns->values + PP_MPEG_PLACE(row);
    if (pairs[0] >> 16 | pairs[1] | pairs[2] | pairs[3]) {
        transform_row(block->values + 8 * row, to);
    } else {
        PP_UNROLLED for (int i = 0; i < 8; i++) to[8 * i] = (int16_t)(pairs[0] << 3);
    }
    PP_UNROLLED for (int i = 0; i < 4; i++) pairs[i] = 0;
}

// With only its first row, a block's rows are all alike, and are done four pixels at a time.
static void put_alike_rows(const pp_mpeg_block *block, uint8_t *to, int stride, bool adds) {
    uint32_t more[2] = {0}, less[2] = {0};
    PP_UNROLLED for (int x = 0; x < 8; x++) {
        int32_t value = (C4 * block->values[8 * x] + COLUMN_BIAS) >> COLUMN_SHIFT;
        more[x / 4] |= (uint32_t)pp_clamp(value, 0, 255) << x % 4 * 8;
        less[x / 4] |= (uint32_t)pp_clamp(-value, 0, 255) << x % 4 * 8;
    }
    for (int y = 0; y < 8; y++, to += stride) {
        PP_UNROLLED for (int i = 0; i < 2; i++) {
            uint32_t word =
                adds ? pp_less_8(pp_more_8(pp_word_at(to + 4 * i), more[i]), less[i]) : more[i];
            memcpy(to + 4 * i, &word, sizeof word);
        }
    }
}

void pp_mpeg_transform(pp_mpeg_block *block, unsigned rows, uint8_t *to, int stride, bool adds) {
    _Alignas(sizeof(pp_mpeg_block)) pp_mpeg_block columns;
    if (rows == 1) {
        take_row(block, 0, &columns);
        put_alike_rows(&columns, to, stride, adds);
        return;
    }
    PP_UNROLLED for (int i = 0; i < 8; i++) memset(columns.pairs[i], 0, sizeof columns.pairs[i]);
    PP_UNROLLED for (int row = 0; row < 8; row++) {
        if (rows >> row & 1)
            take_row(block, row, &columns);
    }
    transform_columns(&columns, to, stride, adds);
}

// Four pixels to a word, and down each column of words, since a row's sums serve the next too. The
// mean of four is that of two means that were rounded down, with 1 more if both of them were.
PP_SPECIALISED void predict_between_four(uint8_t *to, const uint8_t *from, int stride, int side) {
    for (int x = 0; x < side; x += 4) {
        const uint8_t *in = from + x;
        uint8_t *out = to + x;
        uint32_t upper = 0, upper_odd = 0;
        PP_UNROLLED for (int y = -1; y < side; y++, in += stride) {
            uint32_t left = pp_word_at(in), right = pp_word_at(in + 1);
            uint32_t lower = pp_mean_down_8(left, right), odd = left ^ right;
            uint32_t word = pp_mean_up_8(upper, lower + (odd & upper_odd & 0x01010101));
            if (y >= 0)
                memcpy(out, &word, sizeof word), out += stride;
            upper = lower, upper_odd = odd;
        }
    }
}

// From one place, or with `apart` from two.
PP_SPECIALISED void predict(uint8_t *to, const uint8_t *from, int stride, int side, int apart) {
    for (int y = 0; y < side; y++, to += stride, from += stride) {
        PP_UNROLLED for (int x = 0; x < side; x += 4) {
            uint32_t word = pp_word_at(from + x);
            word = apart ? pp_mean_up_8(word, pp_word_at(from + x + apart)) : word;
            memcpy(to + x, &word, sizeof word);
        }
    }
}

PP_SPECIALISED void predict_square(uint8_t *to, const uint8_t *from, int stride, int side,
                                   bool right, bool down) {
    if (right && down)
        predict_between_four(to, from, stride, side);
    else if (right)
        predict(to, from, stride, side, 1);
    else if (down && stride != 0)
        predict(to, from, stride, side, stride);
    else
        predict(to, from, stride, side, 0);
}

void pp_mpeg_predict(uint8_t *to, const uint8_t *from, int stride, int side, bool right,
                     bool down) {
    if (side == 16)
        predict_square(to, from, stride, 16, right, down);
    else
        predict_square(to, from, stride, 8, right, down);
}

// Each frame is tried at a few scales, through the decoder's own arithmetic, and the best is kept.
#include "pack/adx_encoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/store.h"
#include "formats/adx.h"

enum { CUTOFF = 500, VERSION = 3, MAX_SCALE = 1 << 13, MAX_FRAMES = 1 << 30 };
enum { LOOP_AT = 0x14, HEADER_SIZE = 0x40 };

typedef struct attempt {
    pp_adx after;
    uint8_t frame[PP_ADX_FRAME_BYTES];
    int64_t error;
} attempt;

static attempt try_scale(pp_adx adx, const int32_t *wanted, int32_t scale) {
    attempt made = {.error = 0};
    int64_t reciprocal = (INT64_C(1) << 32) / scale;
    pp_store_be(made.frame, (uint32_t)scale - 1, 2);
    for (int i = 0; i < PP_ADX_FRAME_SAMPLES; i++) {
        int32_t predicted = pp_adx_predict(&adx);
        int32_t steps = pp_clamp(
            (int32_t)(((wanted[i] - predicted) * reciprocal + (INT64_C(1) << 31)) >> 32), -8, 7);
        int64_t error = wanted[i] - pp_adx_advance(&adx, predicted + steps * scale);
        made.error += error * error;
        made.frame[2 + i / 2] |= (uint8_t)((steps & 15) << (i % 2 ? 0 : 4));
    }
    made.after = adx;
    return made;
}

static void encode_frame(pp_adx *adx, const int32_t *wanted, uint8_t *frame) {
    static const int32_t sixteenths[] = {16, 14, 18, 12, 15, 20};
    pp_adx ideal = *adx;
    int32_t least = 1; // scale, that would reach every sample if none had an error
    for (int i = 0; i < PP_ADX_FRAME_SAMPLES; i++) {
        int32_t step = wanted[i] - pp_adx_predict(&ideal);
        least = pp_max(least, step > 0 ? (step + 6) / 7 : (7 - step) / 8);
        pp_adx_advance(&ideal, wanted[i]);
    }
    attempt best = {.error = INT64_MAX};
    for (size_t i = 0; i < PP_COUNT(sixteenths) && best.error > 0; i++) {
        attempt other =
            try_scale(*adx, wanted, pp_clamp((least * sixteenths[i] + 8) / 16, 1, MAX_SCALE));
        best = other.error < best.error ? other : best;
    }
    *adx = best.after;
    memcpy(frame, best.frame, sizeof best.frame);
}

static void write_loop(uint8_t *header, size_t start, size_t end, uint32_t step) {
    uint8_t *to = pp_store_be(header + LOOP_AT + 2, 1, 2);
    to = pp_store_be(to, 1, 4);
    to = pp_store_be(to, (uint32_t)start, 4);
    to = pp_store_be(to, HEADER_SIZE + (uint32_t)(start / PP_ADX_FRAME_SAMPLES) * step, 4);
    to = pp_store_be(to, (uint32_t)end, 4);
    pp_store_be(to,
                HEADER_SIZE +
                    (uint32_t)((end + PP_ADX_FRAME_SAMPLES - 1) / PP_ADX_FRAME_SAMPLES) * step,
                4);
}

bool pp_adx_encode(const int16_t *samples, size_t frames, int channels, uint32_t rate,
                   size_t loop_start, size_t loop_end, pp_bytes *file, pp_error *error) {
    if (channels < 1 || channels > 2 || frames > MAX_FRAMES || rate == 0)
        return pp_fail(error, "ADX takes one or two channels, a rate, and up to 2^30 samples");
    uint32_t step = PP_ADX_FRAME_BYTES * (uint32_t)channels;
    file->size = HEADER_SIZE + (frames + PP_ADX_FRAME_SAMPLES - 1) / PP_ADX_FRAME_SAMPLES * step +
                 PP_ADX_FRAME_BYTES;
    uint8_t *to = file->data = calloc(file->size + 1, 1);
    if (!to)
        return pp_fail(error, "out of memory");
    to = pp_store_be(to, 0x80000000 | (HEADER_SIZE - 4), 4);
    to = pp_store_be(to, 0x03120400 | (uint32_t)channels, 4);
    to = pp_store_be(pp_store_be(to, rate, 4), (uint32_t)frames, 4);
    pp_store_be(to, CUTOFF << 16 | VERSION << 8, 4);
    if (loop_end > 0)
        write_loop(file->data, loop_start, loop_end, step);
    to = pp_store_text(file->data + HEADER_SIZE - 6, "(c)CRI");

    pp_adx states[2] = {pp_adx_start(CUTOFF, rate, VERSION), pp_adx_start(CUTOFF, rate, VERSION)};
    for (size_t first = 0; first < frames; first += PP_ADX_FRAME_SAMPLES) {
        for (int channel = 0; channel < channels; channel++, to += PP_ADX_FRAME_BYTES) {
            int32_t wanted[PP_ADX_FRAME_SAMPLES];
            for (size_t i = 0; i < PP_ADX_FRAME_SAMPLES; i++)
                wanted[i] =
                    samples[(first + i < frames ? first + i : frames - 1) * channels + channel];
            encode_frame(&states[channel], wanted, to);
        }
    }
    pp_store_be(to, 0x80010000 | (PP_ADX_FRAME_BYTES - 4), 4); // the end mark
    return true;
}

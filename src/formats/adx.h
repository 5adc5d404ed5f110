// ADX's frames: a scale of 16 bits, big-endian, and then 32 samples of 4 bits, the high one first.
#ifndef PP_FORMATS_ADX_H
#define PP_FORMATS_ADX_H

#include <stddef.h>

#include "base/bits.h"

enum { PP_ADX_FRAME_BYTES = 18, PP_ADX_FRAME_SAMPLES = 32 };

// One channel's predictor.
typedef struct pp_adx {
    int32_t weights[2]; // in 4096ths, of the last sample and the one before
    int32_t history[2];
    int version; // 3 rounds each product, and 4 their sum
} pp_adx;

pp_adx pp_adx_start(uint32_t cutoff, uint32_t rate, int version);

static inline int32_t pp_adx_predict(const pp_adx *adx) {
    int32_t last = adx->weights[0] * adx->history[0], before = adx->weights[1] * adx->history[1];
    return adx->version == 3 ? (last >> 12) + (before >> 12) : (last + before) >> 12;
}

// Takes the next sample, as a prediction plus a step, and returns it.
static inline int32_t pp_adx_advance(pp_adx *adx, int32_t sample) {
    adx->history[1] = adx->history[0];
    return adx->history[0] = pp_clamp(sample, INT16_MIN, INT16_MAX);
}

// Writes 32 samples, `stride` apart.
void pp_adx_decode(pp_adx *adx, const uint8_t *frame, int16_t *samples, size_t stride);

#endif

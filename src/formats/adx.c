#include "formats/adx.h"

#include <math.h>

pp_adx pp_adx_start(uint32_t cutoff, uint32_t rate, int version) {
    const double turn = 6.283185307179586, root_two = 1.4142135623730951;
    double a = root_two - cos(turn * cutoff / (rate ? rate : 1)), b = root_two - 1;
    double c = (a - sqrt(fmax((a + b) * (a - b), 0))) / b;
    return (pp_adx){{(int32_t)(8192 * c), (int32_t)(-4096 * c * c)}, {0, 0}, version};
}

// The stored scale is one less than the true one. FFmpeg leaves that one out.
void pp_adx_decode(pp_adx *adx, const uint8_t *frame, int16_t *samples, size_t stride) {
    pp_adx state = *adx;
    int32_t scale =
        frame[0] & 0x80 ? 0 : (frame[0] << 8 | frame[1]) + 1; // the end mark has that bit
    for (int i = 0; i < PP_ADX_FRAME_SAMPLES; i++, samples += stride) {
        int32_t step = pp_signed((uint32_t)frame[2 + i / 2] >> (i % 2 ? 0 : 4), 4) * scale;
        *samples = (int16_t)pp_adx_advance(&state, pp_adx_predict(&state) + step);
    }
    *adx = state;
}

// Samples into ADX.
#ifndef PP_PACK_ADX_ENCODER_H
#define PP_PACK_ADX_ENCODER_H

#include "base/file.h"

// Makes a whole ADX file from interleaved samples of one or two channels. The loop is its first
// frame and the one after its last, or both 0. Gives the same bytes on every processor.
bool pp_adx_encode(const int16_t *samples, size_t frames, int channels, uint32_t rate,
                   size_t loop_start, size_t loop_end, pp_bytes *file, pp_error *error);

#endif

// Our ETC1 encoder. Its forms differ only in speed: all give the same blocks.
#ifndef PP_PACK_ETC1_ENCODER_H
#define PP_PACK_ETC1_ENCODER_H

#include <stddef.h>
#include <stdint.h>

// `rgba` is rows of red, green, blue and alpha bytes, and both its sides are multiples of 4. Alpha
// is ignored. Blocks come out row by row.
typedef void pp_etc1_encoder(const uint8_t *rgba, int width, int height, uint64_t *blocks);

// The fastest form that this processor runs.
pp_etc1_encoder pp_etc1_encode;
// In 128-bit vectors, for any processor.
pp_etc1_encoder pp_etc1_encode_narrow;
// Exists only on x86-64.
pp_etc1_encoder pp_etc1_encode_avx2;

#endif

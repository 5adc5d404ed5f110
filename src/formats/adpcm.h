// Whole sounds into the SPU's ADPCM and back: the body of a VAG, or one sample of a VAB.
#ifndef PP_FORMATS_ADPCM_H
#define PP_FORMATS_ADPCM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/adpcm.h"

// In place of a loop's start, for a sound that plays once.
#define PP_ADPCM_NO_LOOP SIZE_MAX

// The bytes that pp_adpcm_encode writes.
size_t pp_adpcm_encoded_size(size_t count, size_t loop_start);

// Writes a block of silence, the samples, and for a sound that plays once the silent block that
// its voice ends on. A loop runs from sample `loop_start` to the end; since the chip loops whole
// blocks, both it and `count` must then be multiples of PP_ADPCM_BLOCK_SAMPLES. A loop is cleanest
// when what leads into it is like its own end, as when it is the second of two equal cycles.
void pp_adpcm_encode(const int16_t *samples, size_t count, size_t loop_start, uint8_t *bytes);

// Decodes each block once, to PP_ADPCM_BLOCK_SAMPLES samples.
void pp_adpcm_decode(const uint8_t *bytes, size_t blocks, int16_t *samples);

// If the blocks loop: the loop's first sample, and the one after its last.
bool pp_adpcm_find_loop(const uint8_t *bytes, size_t blocks, size_t *start, size_t *end);

#endif

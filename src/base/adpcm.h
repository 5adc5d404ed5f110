// One block of the SPU's ADPCM, as the chip and the tools both decode it: a byte of filter and
// shift, a byte of flags, and 28 four-bit samples.
#ifndef PP_BASE_ADPCM_H
#define PP_BASE_ADPCM_H

#include <stdint.h>

#include "base/bits.h"

enum { PP_ADPCM_BLOCK_BYTES = 16, PP_ADPCM_BLOCK_SAMPLES = 28 };
enum { PP_ADPCM_FILTERS = 5, PP_ADPCM_MAX_SHIFT = 12 };

// A block's flags.
enum {
    PP_ADPCM_END = 1,        // go to the repeat address after this block
    PP_ADPCM_REPEAT = 2,     // and keep sounding there
    PP_ADPCM_LOOP_START = 4, // this block is the repeat address
};

// The last two samples decoded.
typedef struct pp_adpcm_history {
    int32_t old, older;
} pp_adpcm_history;

// Their weights in the next sample, in 64ths.
typedef struct pp_adpcm_filter {
    int32_t old, older;
} pp_adpcm_filter;

// `number` is 0 to 15. Those past the fifth predict nothing.
static inline pp_adpcm_filter pp_adpcm_filter_at(int number) {
    static const int8_t weights[16][2] = {{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}};
    return (pp_adpcm_filter){weights[number][0], weights[number][1]};
}

// The next sample, before it is held to 16 bits. The chip rounds each product down to a half, and
// their sum down to a whole.
static inline int32_t pp_adpcm_predict(pp_adpcm_filter filter, pp_adpcm_history history,
                                       int32_t residue) {
    return (history.old * filter.old + ((history.older * filter.older & ~31) + residue * 64)) >> 6;
}

static inline void pp_adpcm_decode_block(const uint8_t *block, pp_adpcm_history *history,
                                         int16_t *samples) {
    pp_adpcm_filter filter = pp_adpcm_filter_at(block[0] >> 4);
    int shift = block[0] & 15;
    int32_t residues[16];
    for (int nibble = 0; nibble < 16; nibble++) {
        int32_t value = pp_signed(nibble, 4);
        // Past the largest shift, only the sign survives.
        residues[nibble] = shift <= PP_ADPCM_MAX_SHIFT ? value * 4096 >> shift
                           : value < 0                 ? -128
                                                       : 0;
    }
    pp_adpcm_history last = *history;
    for (int i = 0; i < PP_ADPCM_BLOCK_SAMPLES; i++) {
        int32_t sample =
            pp_adpcm_predict(filter, last, residues[block[2 + i / 2] >> i % 2 * 4 & 15]);
        last = (pp_adpcm_history){pp_clamp(sample, INT16_MIN, INT16_MAX), last.old};
        samples[i] = (int16_t)last.old;
    }
    *history = last;
}

#endif

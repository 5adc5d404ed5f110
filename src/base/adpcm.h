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

// What the history gives the next sample, in 64ths. The chip rounds each product down to a half.
static inline int32_t pp_adpcm_weigh(pp_adpcm_filter filter, pp_adpcm_history history) {
    return history.old * filter.old + (history.older * filter.older & ~31);
}

// The next sample, before it is held to 16 bits.
static inline int32_t pp_adpcm_predict(pp_adpcm_filter filter, pp_adpcm_history history,
                                       int32_t residue) {
    return (pp_adpcm_weigh(filter, history) >> 6) + residue;
}

static inline void pp_adpcm_decode_block(const uint8_t *block, pp_adpcm_history *history,
                                         int16_t *samples) {
    pp_adpcm_filter filter = pp_adpcm_filter_at(block[0] >> 4);
    int shift = block[0] & 15;
    const uint8_t *pairs = block + 2;
    uint8_t signs[PP_ADPCM_BLOCK_SAMPLES / 2];
    if (shift > PP_ADPCM_MAX_SHIFT) { // only the sign survives, as -128
        for (int i = 0; i < PP_ADPCM_BLOCK_SAMPLES / 2; i++)
            signs[i] = pairs[i] & 0x88;
        pairs = signs;
        shift = 8;
    }
    int32_t scale = 64 * 4096 >> shift;
    pp_adpcm_history last = *history;
    PP_UNROLLED for (int i = 0; i < PP_ADPCM_BLOCK_SAMPLES / 2; i++) {
        uint32_t pair = pairs[i];
        PP_UNROLLED for (int half = 0; half < 2; half++) {
            int32_t sum = pp_adpcm_weigh(filter, last) + pp_signed(pair >> 4 * half, 4) * scale;
            last = (pp_adpcm_history){pp_clamp_16(sum >> 6), last.old};
            samples[2 * i + half] = (int16_t)last.old;
        }
    }
    *history = last;
}

#endif

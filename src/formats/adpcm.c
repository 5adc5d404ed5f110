// The encoder listens to its own output: for each block it tries every filter at the shifts that
// could fit, then searches the best few for the nibbles with the least squared error.
#include "formats/adpcm.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES = PP_ADPCM_BLOCK_BYTES, SAMPLES = PP_ADPCM_BLOCK_SAMPLES };
enum { SHIFTS_TRIED = 3, FINALISTS = 3, BEAM = 4 };
enum { ALL_FLAGS = PP_ADPCM_END | PP_ADPCM_REPEAT | PP_ADPCM_LOOP_START };

// A block coded up to some sample.
typedef struct attempt {
    int64_t error;
    pp_adpcm_history history;
    uint8_t block[BYTES];
} attempt;

// Puts an attempt in a list that is sorted by error and holds `limit` at most.
static void rank(attempt *list, int *count, int limit, const attempt *candidate) {
    if (*count == limit && list[limit - 1].error <= candidate->error)
        return;
    int place = *count < limit ? (*count)++ : limit - 1;
    for (; place > 0 && list[place - 1].error > candidate->error; place--)
        list[place] = list[place - 1];
    list[place] = *candidate;
}

// Keeps the `width` best ways to have got to each sample, and goes on from each by the nibble
// below the wanted value and the one above: the farther may make the next samples easier.
static attempt search(const int16_t *wanted, pp_adpcm_history history, uint8_t header, int width) {
    pp_adpcm_filter filter = pp_adpcm_filter_at(header >> 4);
    int scale = PP_ADPCM_MAX_SHIFT - (header & 15);
    attempt beams[2][BEAM] = {{{.history = history, .block = {header}}}};
    int count = 1;
    for (int i = 0; i < SAMPLES; i++) {
        int kept = 0;
        for (const attempt *from = beams[i % 2]; from < beams[i % 2] + count; from++) {
            int32_t guess = pp_adpcm_predict(filter, from->history, 0);
            int32_t below = pp_clamp((wanted[i] - guess) >> scale, -8, 6);
            for (int32_t nibble = below; nibble <= below + 1; nibble++) {
                int32_t sample = pp_clamp(guess + nibble * (1 << scale), INT16_MIN, INT16_MAX);
                attempt next = *from;
                next.error += (int64_t)(sample - wanted[i]) * (sample - wanted[i]);
                next.history = (pp_adpcm_history){sample, from->history.old};
                next.block[2 + i / 2] |= (nibble & 15) << i % 2 * 4;
                rank(beams[(i + 1) % 2], &kept, width, &next);
            }
        }
        count = kept;
    }
    return beams[SAMPLES % 2][0];
}

// The finest shift whose nibbles would span what a filter leaves of the exact samples.
static int fitting_shift(const int16_t *wanted, pp_adpcm_history history, int number) {
    int32_t peak = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int32_t guess = pp_adpcm_predict(pp_adpcm_filter_at(number), history, 0);
        peak = pp_max(peak, abs(wanted[i] - guess));
        history = (pp_adpcm_history){wanted[i], history.old};
    }
    int shift = PP_ADPCM_MAX_SHIFT;
    while (shift > 0 && peak > 7 << (PP_ADPCM_MAX_SHIFT - shift))
        shift--;
    return shift;
}

static attempt encode_block(const int16_t *wanted, pp_adpcm_history history, int filters) {
    attempt finalists[FINALISTS] = {0};
    int count = 0;
    for (int number = 0; number < filters; number++) {
        int first = pp_clamp(fitting_shift(wanted, history, number) - 1, 0,
                             PP_ADPCM_MAX_SHIFT + 1 - SHIFTS_TRIED);
        for (int shift = first; shift < first + SHIFTS_TRIED; shift++) {
            attempt quick = search(wanted, history, (uint8_t)(number << 4 | shift), 1);
            rank(finalists, &count, FINALISTS, &quick);
        }
    }
    attempt best = finalists[0];
    for (int i = 0; i < count && best.error > 0; i++) {
        attempt careful = search(wanted, history, finalists[i].block[0], BEAM);
        if (careful.error < best.error)
            best = careful;
    }
    return best;
}

// The first block may use `first_filters` filters; with one, it depends on nothing before it.
static pp_adpcm_history encode_run(const int16_t *samples, size_t count, pp_adpcm_history history,
                                   int first_filters, uint8_t *bytes) {
    for (size_t done = 0; done < count; done += SAMPLES, bytes += BYTES) {
        int16_t wanted[SAMPLES] = {0};
        memcpy(wanted, samples + done,
               (count - done < SAMPLES ? count - done : SAMPLES) * sizeof *wanted);
        attempt best = encode_block(wanted, history, done ? PP_ADPCM_FILTERS : first_filters);
        memcpy(bytes, best.block, BYTES);
        history = best.history;
    }
    return history;
}

// The squared error of a loop's first passes, each of which starts from the last one's end.
static double loop_error(const int16_t *samples, size_t count, pp_adpcm_history history,
                         const uint8_t *bytes) {
    enum { PASSES = 4 };
    double error = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        for (size_t done = 0; done < count; done += SAMPLES) {
            int16_t heard[SAMPLES];
            pp_adpcm_decode_block(bytes + done / SAMPLES * BYTES, &history, heard);
            for (size_t i = 0; i < SAMPLES; i++)
                error += (double)(heard[i] - samples[done + i]) * (heard[i] - samples[done + i]);
        }
    }
    return error;
}

// A loop's first block is entered from two places. Unfiltered it is the same from both, but
// coarse; so it is filtered if the two are alike enough for that to sound better.
static void encode_loop(const int16_t *samples, size_t count, pp_adpcm_history history,
                        uint8_t *bytes) {
    encode_run(samples, count, history, PP_ADPCM_FILTERS, bytes);
    double filtered = loop_error(samples, count, history, bytes);
    encode_run(samples, count, history, 1, bytes);
    if (filtered < loop_error(samples, count, history, bytes))
        encode_run(samples, count, history, PP_ADPCM_FILTERS, bytes);
}

size_t pp_adpcm_encoded_size(size_t count, size_t loop_start) {
    return (1 + (count + SAMPLES - 1) / SAMPLES + (loop_start >= count)) * BYTES;
}

void pp_adpcm_encode(const int16_t *samples, size_t count, size_t loop_start, uint8_t *bytes) {
    size_t size = pp_adpcm_encoded_size(count, loop_start);
    uint8_t *last = bytes + size - BYTES;
    memset(bytes, 0, size);
    pp_adpcm_history history = encode_run(samples, loop_start < count ? loop_start : count,
                                          (pp_adpcm_history){0}, PP_ADPCM_FILTERS, bytes + BYTES);
    if (loop_start >= count) {
        // The silent voice keeps reading, so its repeat address is kept inside this sound.
        bytes[(count ? BYTES : 0) + 1] |= PP_ADPCM_LOOP_START;
        last[1 - BYTES] |= PP_ADPCM_END;
        last[1] = ALL_FLAGS;
        return;
    }
    uint8_t *loop = bytes + BYTES + loop_start / SAMPLES * BYTES;
    encode_loop(samples + loop_start, (count - loop_start) / SAMPLES * SAMPLES, history, loop);
    loop[1] |= PP_ADPCM_LOOP_START;
    last[1] |= PP_ADPCM_END | PP_ADPCM_REPEAT;
}

void pp_adpcm_decode(const uint8_t *bytes, size_t blocks, int16_t *samples) {
    pp_adpcm_history history = {0};
    bool ended = false;
    for (size_t i = 0; i < blocks; i++, bytes += BYTES, samples += SAMPLES) {
        // Sony's tools fill the block after the end with sevens, which no voice sounds.
        if (ended && bytes[1] == ALL_FLAGS)
            memset(samples, 0, SAMPLES * sizeof *samples);
        else
            pp_adpcm_decode_block(bytes, &history, samples);
        ended = ended || bytes[1] & PP_ADPCM_END;
    }
}

bool pp_adpcm_find_loop(const uint8_t *bytes, size_t blocks, size_t *start, size_t *end) {
    *start = 0;
    for (size_t i = 0; i < blocks; i++) {
        uint8_t flags = bytes[i * BYTES + 1];
        if (flags & PP_ADPCM_LOOP_START)
            *start = i * SAMPLES;
        if (flags & PP_ADPCM_END) {
            *end = (i + 1) * SAMPLES;
            // Some tools end a sound that plays once by looping on one empty block.
            static const uint8_t empty[BYTES - 2];
            bool idle =
                *end - *start == SAMPLES && !memcmp(bytes + i * BYTES + 2, empty, BYTES - 2);
            return flags & PP_ADPCM_REPEAT && !idle;
        }
    }
    return false;
}

#include "psx/cd/xa.h"

#include <string.h>

#include "base/bits.h"

enum { UNIT_SAMPLES = 28, GROUP_HEADERS = 4, GROUP_WORDS = 16 };

// The weights of the last two samples, in 64ths.
static const int8_t predictors[4][2] = {{0, 0}, {60, 0}, {115, -52}, {98, -55}};

// The console's filter, in 32768ths, for the newest sample first. Each row is 6/7 of a sample later
// than the one before. They add up to 0.91, so XA is a little quieter than CD audio.
enum { PHASES = 7, TAPS = 29 };
static const int16_t zigzag[PHASES][TAPS] = {
    {0,    0,     0,     0,    0,     -2,  10,   -34, 65, -84, 52, 9,  -266, 1024, -2680,
     9036, 26516, -6016, 3021, -1571, 848, -365, 107, 10, -16, 17, -8, 3,    -1},
    {0,     0,     0,    -2,    0,   3,    -19, 60,  -75, 162, -227, 306, -67, -615, 3229,
     29883, -4532, 2488, -1471, 882, -424, 166, -27, 5,   6,   -8,   3,   -1,  0},
    {0,     0,    -1,   3,   -2,   -5,  31,  -74, 179, -402, 689, -926, 1272, -1446, 31033,
     -1446, 1272, -926, 689, -402, 179, -74, 31,  -5,  -2,   3,   -1,   0,    0},
    {0,    -1,  3,   -8,   6,   5,   -27, 166, -424, 882, -1471, 2488, -4532, 29883, 3229,
     -615, -67, 306, -227, 162, -75, 60,  -19, 3,    0,   -2,    0,    0,     0},
    {-1,   3,    -8, 17, -16, 10, 107, -365, 848, -1571, 3021, -6016, 26516, 9036, -2680,
     1024, -266, 9,  52, -84, 65, -34, 10,   -1,  0,     1,    0,     0,     0},
    {2,    -8,  16,  -35, 43, 26,  -235, 635, -1352, 2810, -5882, 21472, 15367, -4681, 2062,
     -839, 347, -68, -23, 70, -35, 17,   -5,  0,     0,    0,     0,     0,     0},
    {-5,  17,   -35, 70, -23, -68, 347, -839, 2062, -4681, 15367, 21472, -5882, 2810, -1352,
     635, -235, 26,  43, -35, 16,  -8,  2,    0,    0,     0,     0,     0,     0},
};

pp_xa_format pp_xa_format_of(uint8_t coding) {
    return (pp_xa_format){.channels = coding & PP_XA_STEREO ? 2 : 1,
                          .rate = coding & PP_XA_HALF_RATE ? PP_XA_RATE / 2 : PP_XA_RATE,
                          .bits = coding & PP_XA_8_BITS ? 8 : 4};
}

static int32_t predict(const int16_t last[2], int filter) {
    return (last[0] * predictors[filter][0] + last[1] * predictors[filter][1] + 32) >> 6;
}

static int16_t remember(int16_t last[2], int32_t sample) {
    last[1] = last[0];
    return last[0] = (int16_t)pp_clamp(sample, INT16_MIN, INT16_MAX);
}

int pp_xa_decode_group(pp_xa_decoder *decoder, pp_xa_format format, const uint8_t *group,
                       int16_t *samples) {
    int units = 32 / format.bits;
    for (int unit = 0; unit < units; unit++) {
        int header = group[GROUP_HEADERS + unit];
        int filter = header >> 4 & 3, shift = header & 15;
        if (shift > 12) // reserved, and taken so by the chip
            shift = 9;
        int channel = unit % format.channels, first_bit = unit * format.bits;
        int16_t *last = decoder->last[channel];
        int16_t *to = samples + (unit - channel) * UNIT_SAMPLES + channel;
        for (int i = 0; i < UNIT_SAMPLES; i++) {
            uint32_t code = group[GROUP_WORDS + 4 * i + first_bit / 8] >> first_bit % 8;
            int32_t step = pp_signed(code, format.bits) * (1 << (16 - format.bits)) >> shift;
            to[i * format.channels] = remember(last, step + predict(last, filter));
        }
    }
    return units * UNIT_SAMPLES / format.channels;
}

typedef struct attempt {
    int8_t codes[UNIT_SAMPLES];
    int16_t last[2];
    int header;
    int64_t error;
} attempt;

// Gives up once the error passes `limit`.
static void attempt_unit(attempt *a, const int16_t *samples, int stride, int64_t limit) {
    int bits = 12 - (a->header & 15), half = 1 << bits >> 1;
    for (int i = 0; i < UNIT_SAMPLES && a->error < limit; i++) {
        int32_t wanted = samples[i * stride], guess = predict(a->last, a->header >> 4);
        a->codes[i] = (int8_t)pp_clamp((wanted - guess + half) >> bits, -8, 7);
        int64_t miss = wanted - remember(a->last, guess + a->codes[i] * (1 << bits));
        a->error += miss * miss;
    }
}

void pp_xa_encode_group(pp_xa_decoder *decoder, int channels, const int16_t *samples,
                        uint8_t *group) {
    memset(group, 0, PP_XA_GROUP_SIZE);
    for (int unit = 0; unit < 8; unit++) {
        int channel = unit % channels;
        int16_t *last = decoder->last[channel];
        attempt best = {.error = INT64_MAX};
        for (int choice = 0; choice < 4 * 13; choice++) {
            attempt next = {.last = {last[0], last[1]}, .header = choice % 4 << 4 | choice / 4};
            attempt_unit(&next, samples + (unit - channel) * UNIT_SAMPLES + channel, channels,
                         best.error);
            if (next.error < best.error)
                best = next;
        }
        memcpy(last, best.last, sizeof best.last);
        group[GROUP_HEADERS + unit] = best.header;
        for (int i = 0; i < UNIT_SAMPLES; i++)
            group[GROUP_WORDS + 4 * i + unit / 2] |= (best.codes[i] & 15) << 4 * (unit % 2);
    }
    // Each header has a spare copy.
    memcpy(group, group + GROUP_HEADERS, 4);
    memcpy(group + GROUP_HEADERS + 8, group + GROUP_HEADERS + 4, 4);
}

static int16_t interpolate(const int16_t *newest_first, int phase) {
    int32_t sum = 0; // the weights' sizes add up to less than 2, so this cannot overflow
    for (int i = 0; i < TAPS; i++)
        sum += newest_first[i] * zigzag[phase][i];
    return (int16_t)pp_clamp(sum >> 15, INT16_MIN, INT16_MAX);
}

int pp_xa_resample(pp_xa_resampler *resampler, pp_xa_format format, const int16_t *samples,
                   int count, int16_t *frames) {
    // Seven come out for every six that go in, or at half the rate for every three.
    int period = format.rate == PP_XA_RATE ? 6 : 3, made = 0;
    for (int i = 0; i < count; i++) {
        int at = resampler->newest = (resampler->newest + PP_XA_HISTORY - 1) % PP_XA_HISTORY;
        for (int side = 0; side < 2; side++) {
            int16_t *history = resampler->history[side];
            history[at] = history[at + PP_XA_HISTORY] =
                samples[i * format.channels + side % format.channels];
        }
        if (++resampler->taken < period)
            continue;
        resampler->taken = 0;
        for (int step = 0; step < PHASES; step++, made++) {
            // At half the rate every other step falls between rows: a row 3 samples back has it.
            bool between = period == 3 && step % 2;
            int phase = period == 6 ? step : step / 2 + 4 * between;
            for (int side = 0; side < 2; side++)
                frames[2 * made + side] =
                    interpolate(resampler->history[side] + at + 3 * between, phase);
        }
    }
    return made;
}

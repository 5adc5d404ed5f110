// XA audio: its ADPCM, a sound group at a time, and the drive's resampling of it to 44.1 kHz.
#ifndef PP_PSX_CD_XA_H
#define PP_PSX_CD_XA_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PP_XA_RATE = 37800,
    PP_XA_GROUPS = 18, // in a sector
    PP_XA_GROUP_SIZE = 128,
    PP_XA_GROUP_SAMPLES = 224, // of all channels together; half as many at 8 bits
    PP_XA_MAX_RESAMPLED = 525, // frames from one group
    PP_XA_HISTORY = 32,
};

// Bits of a subheader's coding byte.
enum { PP_XA_STEREO = 0x01, PP_XA_HALF_RATE = 0x04, PP_XA_8_BITS = 0x10 };

typedef struct pp_xa_format {
    int channels, rate, bits;
} pp_xa_format;

// Both start zeroed.
typedef struct pp_xa_decoder {
    int16_t last[2][2]; // of each channel, newest first
} pp_xa_decoder;

typedef struct pp_xa_resampler {
    int16_t history[2][2 * PP_XA_HISTORY]; // a ring, held twice so that it can be read straight on
    int newest, taken;
} pp_xa_resampler;

pp_xa_format pp_xa_format_of(uint8_t coding);

// Writes interleaved samples, and returns how many each channel has.
int pp_xa_decode_group(pp_xa_decoder *decoder, pp_xa_format format, const uint8_t *group,
                       int16_t *samples);
// Codes PP_XA_GROUP_SAMPLES interleaved samples in 4 bits, keeping `decoder` as a player's will be.
void pp_xa_encode_group(pp_xa_decoder *decoder, int channels, const int16_t *samples,
                        uint8_t *group);

// Turns what pp_xa_decode_group gave into left and right pairs, and returns their number.
int pp_xa_resample(pp_xa_resampler *resampler, pp_xa_format format, const int16_t *samples,
                   int count, int16_t *frames);

#endif

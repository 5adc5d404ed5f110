// A sound in memory, as the conversions pass it about: read from a WAV, resampled, written to one.
#ifndef PP_FORMATS_TOOLS_PCM_H
#define PP_FORMATS_TOOLS_PCM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Of all channels together: over an hour and a half of CD sound.
enum { PP_PCM_MAX_SAMPLES = 1 << 29 };
enum { PP_PCM_MIN_RATE = 100, PP_PCM_MAX_RATE = 768000 };

typedef struct pp_pcm {
    int16_t *samples; // interleaved; released with free()
    size_t frames;
    int channels;
    long rate;
    size_t loop_start, loop_end; // a loop's first frame and the one after its last, or both 0
} pp_pcm;

// Takes samples of any size, integer or floating, and the first loop of a `smpl` chunk.
bool pp_pcm_read(const char *path, pp_pcm *pcm, pp_error *error);
bool pp_pcm_write(const char *path, const pp_pcm *pcm, pp_error *error);

// Replaces each frame with the mean of its channels.
void pp_pcm_to_mono(pp_pcm *pcm);
// Replaces the samples with `ratio` times as many. The rate and the loop are the caller's to set.
bool pp_pcm_resample(pp_pcm *pcm, double ratio, pp_error *error);

#endif

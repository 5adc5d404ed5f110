#include "formats/tools/convert_vag.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "formats/adpcm.h"
#include "formats/tools/pcm.h"
#include "formats/vag.h"

enum { BLOCK = PP_ADPCM_BLOCK_SAMPLES };
// Far past the SPU's 512 KB, since a game may stream a VAG through it.
enum {
    MAX_VAG_SIZE = 1 << 26,
    MAX_FRAMES = MAX_VAG_SIZE / PP_ADPCM_BLOCK_BYTES * BLOCK - 4 * BLOCK
};
// The fastest that a voice plays.
enum { MAX_RATE = 176400 };
// A short loop is repeated to fill whole blocks, which is exact, if that stays under this length.
enum { MAX_REPEATED_LOOP = 4096 };
// How far past its end the resampler must see that a loop goes on.
enum { RESAMPLER_REACH = 2048 };

static size_t round_to_blocks(double frames) {
    return (size_t)fmax(round(frames / BLOCK), 1) * BLOCK;
}

// Makes the sound `frames` long, by going round its loop.
static bool unroll(pp_pcm *pcm, size_t frames, pp_error *error) {
    int16_t *samples = calloc(frames, sizeof *samples);
    if (!samples)
        return pp_fail(error, "out of memory");
    for (size_t to = 0, from = 0; to < frames; to++) {
        samples[to] = pcm->samples[from++];
        if (from == pcm->loop_end)
            from = pcm->loop_start;
    }
    free(pcm->samples);
    pcm->samples = samples;
    pcm->frames = frames;
    return true;
}

// The chip loops whole blocks. The start is moved on to a later block, with the end as far into the
// next pass: that sounds the same, and what leads into the loop is then like its own end. The
// length is made whole by repeating it, or else by a slightly different rate.
static bool fit_loop(pp_pcm *pcm, long rate, pp_error *error) {
    double ratio = (double)rate / (double)pcm->rate;
    size_t length = pcm->loop_end - pcm->loop_start;
    size_t repeats = 1;
    while (ratio == 1 && length * repeats % BLOCK != 0)
        repeats++;
    if (ratio != 1 || (repeats > 1 && length * repeats > MAX_REPEATED_LOOP))
        repeats = (size_t)ceil(MAX_REPEATED_LOOP / 4.0 / ((double)length * ratio));
    length *= repeats;
    size_t fitted = round_to_blocks((double)length * ratio);
    ratio = (double)fitted / (double)length;
    size_t start = (size_t)ceil((double)pcm->loop_start * ratio) + (ratio == 1 ? 0 : 4 * BLOCK);
    start = (start + 2 + BLOCK - 1) / BLOCK * BLOCK;
    size_t needed = (size_t)ceil((double)(start + fitted + RESAMPLER_REACH) / ratio);
    if (!unroll(pcm, needed + RESAMPLER_REACH, error) || !pp_pcm_resample(pcm, ratio, error))
        return false;
    pcm->rate = lround((double)pcm->rate * ratio);
    pcm->loop_start = start;
    pcm->frames = pcm->loop_end = start + fitted;
    return true;
}

static bool prepare(pp_pcm *pcm, const pp_convert_job *job, pp_error *error) {
    long rate = job->rate == PP_CONVERT_UNSET ? pcm->rate : job->rate;
    if (rate < PP_PCM_MIN_RATE || rate > MAX_RATE)
        return pp_fail(error, "a voice cannot play %ld Hz: give --rate, from %d to %d", rate,
                       PP_PCM_MIN_RATE, MAX_RATE);
    double ratio = (double)rate / (double)pcm->rate;
    if ((double)pcm->frames * ratio > MAX_FRAMES)
        return pp_fail(error, "it is too long for a VAG, whose limit is %d MB", MAX_VAG_SIZE >> 20);
    if (job->loop_start != PP_CONVERT_UNSET) {
        if ((size_t)job->loop_start >= pcm->frames)
            return pp_fail(error, "a loop cannot start at sample %ld, as there are only %zu",
                           job->loop_start, pcm->frames);
        pcm->loop_start = (size_t)job->loop_start;
        pcm->loop_end = pcm->frames;
    }
    pp_pcm_to_mono(pcm);
    if (pcm->loop_end)
        return fit_loop(pcm, rate, error);
    pcm->rate = rate;
    pcm->loop_start = PP_ADPCM_NO_LOOP;
    return pp_pcm_resample(pcm, ratio, error);
}

static bool write_vag(const char *path, const pp_pcm *pcm, pp_error *error) {
    size_t size = pp_adpcm_encoded_size(pcm->frames, pcm->loop_start);
    uint8_t *file = malloc(PP_VAG_HEADER_SIZE + size);
    if (!file)
        return pp_fail(error, "%s: out of memory", path);
    pp_vag_header(file, (uint32_t)size, (uint32_t)pcm->rate, pp_path_name(path));
    pp_adpcm_encode(pcm->samples, pcm->frames, pcm->loop_start, file + PP_VAG_HEADER_SIZE);
    bool ok = pp_file_write(path, file, PP_VAG_HEADER_SIZE + size, error);
    free(file);
    return ok;
}

bool pp_convert_wav_to_vag(const pp_convert_job *job, pp_error *error) {
    pp_pcm pcm;
    if (!pp_pcm_read(job->in, &pcm, error))
        return false;
    bool ok = (prepare(&pcm, job, error) || pp_fail_in(error, "%s", job->in)) &&
              write_vag(job->out, &pcm, error);
    free(pcm.samples);
    return ok;
}

static bool decode(const pp_bytes *file, pp_pcm *pcm, pp_error *error) {
    pp_vag vag;
    if (!pp_vag_read(file->data, file->size, &vag, error))
        return false;
    if (vag.rate < PP_PCM_MIN_RATE || vag.rate > PP_PCM_MAX_RATE)
        return pp_fail(error, "the VAG is damaged: its rate is %lu Hz", (unsigned long)vag.rate);
    *pcm = (pp_pcm){.frames = vag.blocks * BLOCK, .channels = 1, .rate = vag.rate};
    pcm->samples = malloc(pcm->frames * sizeof *pcm->samples);
    if (!pcm->samples)
        return pp_fail(error, "out of memory");
    pp_adpcm_decode(vag.adpcm, vag.blocks, pcm->samples);
    if (!pp_adpcm_find_loop(vag.adpcm, vag.blocks, &pcm->loop_start, &pcm->loop_end))
        pcm->loop_start = pcm->loop_end = 0;
    return true;
}

bool pp_convert_vag_to_wav(const pp_convert_job *job, pp_error *error) {
    pp_bytes file;
    if (!pp_file_read(job->in, PP_VAG_HEADER_SIZE + 2 * MAX_VAG_SIZE, &file, error))
        return false;
    pp_pcm pcm = {0};
    bool ok = (decode(&file, &pcm, error) || pp_fail_in(error, "%s", job->in)) &&
              pp_pcm_write(job->out, &pcm, error);
    free(pcm.samples);
    free(file.data);
    return ok;
}

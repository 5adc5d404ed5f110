#include "formats/tools/pcm.h"

#include <errno.h>
#include <math.h>
#include <sndfile.h>
#include <soxr.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/file.h"
#include "base/store.h"
#include "formats/wav.h"

// Read as floats, since libsndfile would not scale a floating file's samples to integers.
static bool read_samples(SNDFILE *file, pp_pcm *pcm, pp_error *error) {
    float piece[8192];
    size_t total = pcm->frames * pcm->channels;
    size_t whole_frames = PP_COUNT(piece) / pcm->channels * pcm->channels;
    for (size_t done = 0; done < total;) {
        size_t wanted = total - done < whole_frames ? total - done : whole_frames;
        sf_count_t got = sf_read_float(file, piece, (sf_count_t)wanted);
        if (got <= 0)
            return pp_fail(error, "the sound is cut short");
        for (sf_count_t i = 0; i < got; i++) {
            float scaled = isnan(piece[i]) ? 0 : piece[i] * -(float)INT16_MIN;
            pcm->samples[done++] = (int16_t)lrintf(fminf(fmaxf(scaled, INT16_MIN), INT16_MAX));
        }
    }
    return true;
}

static bool read_loop(SNDFILE *file, pp_pcm *pcm, pp_error *error) {
    SF_INSTRUMENT instrument = {0};
    if (!sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) ||
        instrument.loop_count < 1)
        return true;
    pcm->loop_start = instrument.loops[0].start;
    pcm->loop_end = instrument.loops[0].end;
    // Many editors name the frame after the loop, where the format asks for its last.
    if (pcm->loop_end == pcm->frames + 1)
        pcm->loop_end--;
    if (pcm->loop_start >= pcm->loop_end || pcm->loop_end > pcm->frames)
        return pp_fail(error, "its loop, from sample %zu to %zu, is not within its %zu samples",
                       pcm->loop_start, pcm->loop_end, pcm->frames);
    return true;
}

static bool read_sound(SNDFILE *file, const SF_INFO *info, pp_pcm *pcm, pp_error *error) {
    if (info->frames <= 0)
        return pp_fail(error, "it holds no sound");
    if (info->frames > PP_PCM_MAX_SAMPLES / info->channels)
        return pp_fail(error, "it is too long: the limit is %d samples", PP_PCM_MAX_SAMPLES);
    if (info->samplerate < PP_PCM_MIN_RATE || info->samplerate > PP_PCM_MAX_RATE)
        return pp_fail(error, "its rate of %d Hz is not from %d to %d", info->samplerate,
                       PP_PCM_MIN_RATE, PP_PCM_MAX_RATE);
    pcm->frames = (size_t)info->frames;
    pcm->channels = info->channels;
    pcm->rate = info->samplerate;
    pcm->samples = calloc(pcm->frames * pcm->channels, sizeof *pcm->samples);
    if (!pcm->samples)
        return pp_fail(error, "out of memory");
    return read_samples(file, pcm, error) && read_loop(file, pcm, error);
}

bool pp_pcm_read(const char *path, pp_pcm *pcm, pp_error *error) {
    *pcm = (pp_pcm){0};
    if (access(path, R_OK) != 0)
        return pp_fail(error, "%s: %s", path, strerror(errno));
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        return pp_fail(error, "%s: not a WAV file that can be read: %s", path, sf_strerror(NULL));
    bool ok = read_sound(file, &info, pcm, error);
    sf_close(file);
    if (ok)
        return true;
    free(pcm->samples);
    *pcm = (pp_pcm){0};
    return pp_fail_in(error, "%s", path);
}

enum { LOOP_CHUNK_SIZE = 68 };

static void store_loop(uint8_t *to, const pp_pcm *pcm) {
    enum { NANOSECONDS = 1000000000, MIDDLE_C = 60 };
    const uint32_t words[] = {
        LOOP_CHUNK_SIZE - 8,
        [3] = (uint32_t)(NANOSECONDS / pcm->rate),
        [4] = MIDDLE_C,
        [8] = 1, // loops
        [12] = (uint32_t)pcm->loop_start,
        [13] = (uint32_t)pcm->loop_end - 1,
        [15] = 0, // repeats, with 0 for no end
    };
    to = pp_store_text(to, "smpl");
    for (size_t i = 0; i < PP_COUNT(words); i++)
        to = pp_store_le(to, words[i], 4);
}

bool pp_pcm_write(const char *path, const pp_pcm *pcm, pp_error *error) {
    pp_output output;
    if (!pp_output_open(&output, path, error))
        return false;
    uint8_t header[PP_WAV_HEADER_SIZE];
    uint8_t loop[LOOP_CHUNK_SIZE];
    size_t loop_size = pcm->loop_end ? sizeof loop : 0;
    pp_wav_header(header, pcm->channels, (uint32_t)pcm->rate, pcm->frames, (uint32_t)loop_size);
    store_loop(loop, pcm);
    fwrite(header, 1, sizeof header, output.stream);
    fwrite(pcm->samples, sizeof *pcm->samples * pcm->channels, pcm->frames, output.stream);
    fwrite(loop, 1, loop_size, output.stream);
    return pp_output_commit(&output, error);
}

void pp_pcm_to_mono(pp_pcm *pcm) {
    for (size_t frame = 0; frame < pcm->frames; frame++) {
        int32_t sum = 0;
        for (int channel = 0; channel < pcm->channels; channel++)
            sum += pcm->samples[frame * pcm->channels + channel];
        pcm->samples[frame] = (int16_t)(sum / pcm->channels);
    }
    pcm->channels = 1;
}

// A piece at a time, since soxr would keep all that it is given as floats.
static soxr_error_t resample(const pp_pcm *pcm, double ratio, int16_t *to, size_t frames) {
    enum { PIECE = 4096 };
    soxr_io_spec_t io = soxr_io_spec(SOXR_INT16_I, SOXR_INT16_I);
    io.flags |= SOXR_NO_DITHER; // which is seeded by the clock
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
    soxr_error_t failure;
    soxr_t soxr = soxr_create(1, ratio, (unsigned)pcm->channels, &failure, &io, &quality, NULL);
    for (size_t read = 0, written = 0; !failure && written < frames;) {
        size_t count = pcm->frames - read < PIECE ? pcm->frames - read : PIECE, made = 0;
        failure = soxr_process(soxr, count ? pcm->samples + read * pcm->channels : NULL, count,
                               NULL, to + written * pcm->channels, frames - written, &made);
        if (count == 0 && made == 0)
            break;
        read += count;
        written += made;
    }
    soxr_delete(soxr);
    return failure;
}

bool pp_pcm_resample(pp_pcm *pcm, double ratio, pp_error *error) {
    if (ratio == 1)
        return true;
    double wanted = fmax(round((double)pcm->frames * ratio), 1);
    if (wanted * pcm->channels > PP_PCM_MAX_SAMPLES)
        return pp_fail(error, "it would be too long: the limit is %d samples", PP_PCM_MAX_SAMPLES);
    size_t frames = (size_t)wanted;
    int16_t *samples = calloc(frames * pcm->channels, sizeof *samples);
    if (!samples)
        return pp_fail(error, "out of memory");
    soxr_error_t failure = resample(pcm, ratio, samples, frames);
    if (failure) {
        free(samples);
        return pp_fail(error, "it cannot be resampled: %s", failure);
    }
    free(pcm->samples);
    pcm->samples = samples;
    pcm->frames = frames;
    return true;
}

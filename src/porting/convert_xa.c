#include "porting/convert_xa.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "porting/stream_file.h"
#include "psx/cd/xa.h"

static bool explain_silence(const pp_stream_file *in, pp_error *error) {
    if (in->layout.stride == PP_SECTOR_DATA_SIZE)
        return pp_fail(error,
                       "%s: it holds no XA sound. A copy with sectors of 2048 bytes has lost it: "
                       "extract it from a BIN image with sectors of 2336 or 2352",
                       in->path);
    bool chosen = in->file != PP_CONVERT_UNSET || in->channel != PP_CONVERT_UNSET;
    return pp_fail(error, "%s: it holds no XA sound%s", in->path,
                   chosen ? " with that file and channel" : "");
}

bool pp_convert_xa_to_wav(const pp_convert_job *job, pp_error *error) {
    pp_stream_file in;
    if (!pp_stream_open(&in, job, error))
        return false;
    pp_pcm sound;
    double spacing;
    bool ok = pp_stream_read_sound(&in, &sound, &spacing, error) &&
              (sound.frames > 0 || explain_silence(&in, error)) &&
              pp_pcm_write(job->out, &sound, error);
    free(sound.samples);
    pp_stream_close(&in);
    return ok;
}

static long given_or(long value, long otherwise) {
    return value == PP_CONVERT_UNSET ? otherwise : value;
}

static void write_sectors(const pp_convert_job *job, const pp_pcm *sound, FILE *to) {
    int file = (int)given_or(job->file, 1), channel = (int)given_or(job->channel, 0);
    int coding = (sound->channels == 2 ? PP_XA_STEREO : 0) |
                 (sound->rate == PP_XA_RATE ? 0 : PP_XA_HALF_RATE);
    uint8_t sector[PP_SECTOR_SIZE] = {0}, padding[PP_SECTOR_SIZE] = {0};
    pp_sector_set_subheader(padding, file, 0, 0, 0);
    pp_xa_decoder decoder = {0};
    for (size_t at = 0, total = sound->frames * sound->channels; at < total;) {
        for (int group = 0; group < PP_XA_GROUPS; group++) {
            int16_t samples[PP_XA_GROUP_SAMPLES] = {0};
            size_t count = total - at < PP_XA_GROUP_SAMPLES ? total - at : PP_XA_GROUP_SAMPLES;
            memcpy(samples, sound->samples + at, count * sizeof *samples);
            at += count;
            pp_xa_encode_group(&decoder, sound->channels, samples,
                               sector + PP_SECTOR_DATA + group * PP_XA_GROUP_SIZE);
        }
        int submode = PP_SUBMODE_AUDIO | PP_SUBMODE_FORM2 | PP_SUBMODE_REAL_TIME |
                      (at == total ? PP_SUBMODE_END_OF_FILE : 0);
        pp_sector_set_subheader(sector, file, channel, submode, coding);
        for (long i = 0; i < given_or(job->interleave, 1); i++)
            fwrite((i == 0 ? sector : padding) + PP_SECTOR_SUBHEADER, 1, PP_SECTOR_MODE2_SIZE, to);
    }
}

static bool prepare(const pp_convert_job *job, pp_pcm *sound, pp_error *error) {
    long rate = given_or(job->rate, sound->rate == PP_XA_RATE / 2 ? sound->rate : PP_XA_RATE);
    if (sound->channels > 2)
        return pp_fail(error, "it has %d channels, and XA has one or two", sound->channels);
    double samples = (double)sound->frames * sound->channels * (double)rate / (double)sound->rate;
    double sectors = samples / (PP_XA_GROUPS * PP_XA_GROUP_SAMPLES);
    if (sectors * (double)given_or(job->interleave, 1) > PP_MAX_SECTORS)
        return pp_fail(error, "as XA it would be larger than a disc");
    if (rate != sound->rate && !pp_pcm_resample(sound, (double)rate / (double)sound->rate, error))
        return false;
    sound->rate = rate;
    return sound->frames > 0 || pp_fail(error, "it has no samples");
}

bool pp_convert_wav_to_xa(const pp_convert_job *job, pp_error *error) {
    if (job->rate != PP_CONVERT_UNSET && job->rate != PP_XA_RATE && job->rate != PP_XA_RATE / 2)
        return pp_fail(error, "XA has a rate of %d or %d", PP_XA_RATE, PP_XA_RATE / 2);
    if (job->channel > 31)
        return pp_fail(error, "XA has channels 0 to 31");
    pp_pcm sound;
    if (!pp_pcm_read(job->in, &sound, error))
        return false;
    pp_output output;
    bool ok = (prepare(job, &sound, error) || pp_fail_in(error, "%s", job->in)) &&
              pp_output_open(&output, job->out, error);
    if (ok) {
        write_sectors(job, &sound, output.stream);
        ok = pp_output_commit(&output, error);
    }
    free(sound.samples);
    return ok;
}

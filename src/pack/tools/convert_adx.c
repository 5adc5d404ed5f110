#include <stdlib.h>

#include "formats/adx.h"
#include "formats/tools/pcm.h"
#include "pack/adx_encoder.h"
#include "pack/tools/conversions.h"

bool pp_convert_wav_to_adx(const pp_convert_job *job, pp_error *error) {
    pp_pcm pcm;
    pp_bytes adx = {0};
    if (!pp_pcm_read(job->in, &pcm, error))
        return false;
    if (job->loop_start != PP_CONVERT_UNSET) {
        pcm.loop_start = (size_t)job->loop_start;
        pcm.loop_end = pcm.frames;
    }
    bool ok = (job->loop_start == PP_CONVERT_UNSET || pcm.loop_start < pcm.frames ||
               pp_fail(error, "--loop is past its last sample, %zu", pcm.frames - 1)) &&
              pp_adx_encode(pcm.samples, pcm.frames, pcm.channels, (uint32_t)pcm.rate,
                            pcm.loop_start, pcm.loop_end, &adx, error);
    ok = (ok || pp_fail_in(error, "%s", job->in)) &&
         pp_file_write(job->out, adx.data, adx.size, error);
    free(pcm.samples);
    free(adx.data);
    return ok;
}

static bool write_wav(const pp_pack_stream *stream, const uint8_t *frames,
                      const pp_convert_job *job, pp_error *error) {
    pp_pcm pcm = {NULL,         stream->samples,    stream->channels,
                  stream->rate, stream->loop_start, stream->loop_end};
    if (pcm.frames * stream->channels > PP_PCM_MAX_SAMPLES || pcm.rate > PP_PCM_MAX_RATE)
        return pp_fail(error, "%s: it is too long, or its rate is too high", job->in);
    pcm.samples = calloc(pcm.frames + PP_ADX_FRAME_SAMPLES, stream->channels * sizeof *pcm.samples);
    if (!pcm.samples)
        return pp_fail(error, "out of memory");
    for (size_t channel = 0; channel < stream->channels; channel++) {
        pp_adx adx = pp_pack_start_adx(stream, (int)channel);
        for (size_t frame = 0; frame * PP_ADX_FRAME_SAMPLES < pcm.frames; frame++)
            pp_adx_decode(&adx, frames + frame * stream->stride + channel * PP_ADX_FRAME_BYTES,
                          pcm.samples + frame * PP_ADX_FRAME_SAMPLES * stream->channels + channel,
                          stream->channels);
    }
    bool ok = pp_pcm_write(job->out, &pcm, error);
    free(pcm.samples);
    return ok;
}

bool pp_convert_adx_to_wav(const pp_convert_job *job, pp_error *error) {
    pp_pc_file file = {0};
    bool ok = pp_pc_file_open(&file, job->in, pp_pc_read_adx, error) &&
              write_wav(pp_pack_records(&file.sections, "STRM"),
                        pp_pack_records(&file.sections, "ADXF"), job, error);
    pp_pc_file_close(&file);
    return ok;
}

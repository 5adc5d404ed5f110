// Sound through one of ndsp's channels, refilled on a timer so that a slow frame leaves no gap.
#include "platform/audio.h"

#include <stdatomic.h>

#include "platform/3ds/system.h"
#include "platform/arm11/arm11.h"
#include "platform/audio_stream.h"
#include "platform/engine.h"
#include "platform/run/recording.h"
#include "platform/run/worker.h"

enum { CHANNEL = 0, BUFFERS = 4, FRAMES = 512, PERIOD = 10000 }; // the last in microseconds

static struct {
    Thread feeder;
    atomic_bool stopping;
    LightLock lock;
    pp_audio_stream stream;
    int16_t (*samples)[2 * FRAMES];
    ndspWaveBuf buffers[BUFFERS];
} audio;

static void feed(void *unused) {
    (void)unused;
    for (int next = 0; !audio.stopping;) {
        ndspWaveBuf *buffer = &audio.buffers[next];
        if (buffer->status == NDSP_WBUF_QUEUED || buffer->status == NDSP_WBUF_PLAYING) {
            pp_platform_sleep_until(pp_platform_microseconds() + PERIOD);
            continue;
        }
        LightLock_Lock(&audio.lock);
        pp_audio_stream_pull(&audio.stream, audio.samples[next], FRAMES);
        LightLock_Unlock(&audio.lock);
        DSP_FlushDataCache(audio.samples[next], sizeof *audio.samples);
        *buffer = (ndspWaveBuf){.data_pcm16 = audio.samples[next], .nsamples = FRAMES};
        ndspChnWaveBufAdd(CHANNEL, buffer);
        next = (next + 1) % BUFFERS;
    }
}

static void open_device(void) {
    if (R_FAILED(ndspInit())) {
        pp_platform_warn("the game runs silent, since the DSP would not start: it needs "
                         "/3ds/dspfirm.cdc, which is dumped from your own console");
        return;
    }
    ndspSetOutputMode(NDSP_OUTPUT_STEREO);
    ndspChnSetInterp(CHANNEL, NDSP_INTERP_POLYPHASE);
    ndspChnSetRate(CHANNEL, PP_AUDIO_RATE);
    ndspChnSetFormat(CHANNEL, NDSP_FORMAT_STEREO_PCM16);
    LightLock_Init(&audio.lock);
    audio.samples = linearAlloc(BUFFERS * sizeof *audio.samples);
    audio.feeder = audio.samples ? pp_3ds_start_thread(feed, NULL, PP_BESIDE_THE_GAME) : NULL;
    if (!audio.feeder) {
        pp_platform_warn("the game runs silent, since there is no memory for its sound");
        ndspExit();
    }
}

static bool close_audio(pp_error *error) {
    (void)error;
    pp_audio_worker_stop();
    if (!audio.feeder)
        return true;
    audio.stopping = true;
    pp_3ds_join(audio.feeder);
    audio.feeder = NULL;
    ndspChnWaveBufClear(CHANNEL);
    ndspExit();
    linearFree(audio.samples);
    return true;
}

// A story has a mixing thread of its own.
bool pp_platform_audio_open(void) {
    pp_recording_open();
    pp_platform_at_exit(close_audio);
    if (!pp_platform_options()->headless)
        open_device();
    if (pp_program_is_a_story)
        return false;
    pp_3ds_place_next_thread(PP_ON_ANOTHER_CORE);
    return pp_audio_worker_start();
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    pp_recording_write(frames, count);
    if (!audio.feeder)
        return;
    LightLock_Lock(&audio.lock);
    pp_audio_stream_push(&audio.stream, frames, count);
    LightLock_Unlock(&audio.lock);
}

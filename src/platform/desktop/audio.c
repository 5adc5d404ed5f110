// Sound on a desktop: the device.
#include "platform/audio.h"

#include "platform/audio_stream.h"
#include "platform/desktop/leaks.h"
#include "platform/desktop/subsystems.h"
#include "platform/platform.h"
#include "platform/run/recording.h"
#include "platform/run/worker.h"

enum { CHANNELS = 2, FRAME_SIZE = CHANNELS * sizeof(int16_t), DEVICE_FRAMES = 512 };

static struct {
    SDL_AudioDeviceID device;
    pp_audio_stream stream;
} audio;

static void feed_device(void *unused, Uint8 *bytes, int size) {
    (void)unused;
    pp_audio_stream_pull(&audio.stream, (int16_t *)(void *)bytes, (size_t)size / FRAME_SIZE);
}

static void open_device(void) {
    const SDL_AudioSpec wanted = {.freq = PP_AUDIO_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = DEVICE_FRAMES,
                                  .callback = feed_device};
    pp_watch_for_leaks(false);
    bool started = pp_sdl_start(SDL_INIT_AUDIO);
    audio.device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    pp_watch_for_leaks(true);
    if (audio.device) {
        SDL_PauseAudioDevice(audio.device, 0);
        return;
    }
    pp_platform_warn("there is no sound device, so the game runs silent (%s)", SDL_GetError());
    if (started)
        pp_sdl_stop(SDL_INIT_AUDIO);
}

static bool close_audio(pp_error *error) {
    (void)error;
    pp_audio_worker_stop();
    if (audio.device) {
        SDL_CloseAudioDevice(audio.device);
        pp_sdl_stop(SDL_INIT_AUDIO);
        audio.device = 0;
    }
    return true;
}

bool pp_platform_audio_open(void) {
    const pp_run_options *options = pp_platform_options();
    pp_recording_open();
    pp_platform_at_exit(close_audio);
    if (!options->headless)
        open_device();
    // Headless frames are so short that handing one over would cost about what mixing it does.
    return SDL_GetHintBoolean("POCKETPORT_AUDIO_THREAD", !options->headless) &&
           pp_audio_worker_start();
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    pp_recording_write(frames, count);
    if (audio.device) {
        SDL_LockAudioDevice(audio.device);
        pp_audio_stream_push(&audio.stream, frames, count);
        SDL_UnlockAudioDevice(audio.device);
    }
}

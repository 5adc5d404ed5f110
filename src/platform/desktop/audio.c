// Sound on a desktop: the device, and the WAV file of `--audio`.
#include "platform/audio.h"

#include <SDL.h>

#include "base/file.h"
#include "formats/wav.h"
#include "platform/audio_stream.h"
#include "platform/desktop/audio_worker.h"
#include "platform/desktop/leaks.h"
#include "platform/platform.h"

enum { CHANNELS = 2, FRAME_SIZE = CHANNELS * sizeof(int16_t), DEVICE_FRAMES = 512 };

static struct {
    SDL_AudioDeviceID device;
    pp_audio_stream stream;
    pp_output file;
    uint64_t frames;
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
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio.device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    pp_watch_for_leaks(true);
    if (audio.device) {
        SDL_PauseAudioDevice(audio.device, 0);
        return;
    }
    pp_platform_warn("there is no sound device, so the game runs silent (%s)", SDL_GetError());
    if (started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void write_header(uint64_t frames) {
    uint8_t header[PP_WAV_HEADER_SIZE];
    pp_wav_header(header, CHANNELS, PP_AUDIO_RATE, frames, 0);
    fwrite(header, 1, sizeof header, audio.file.stream);
}

static bool close_audio(pp_error *error) {
    pp_audio_worker_stop();
    if (audio.device) {
        SDL_CloseAudioDevice(audio.device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        audio.device = 0;
    }
    if (pp_platform_cut_short())
        pp_output_discard(&audio.file);
    if (!audio.file.stream)
        return true;
    // A pipe cannot be gone back in, and keeps the header that gives no length.
    if (fseek(audio.file.stream, 0, SEEK_SET) == 0)
        write_header(audio.frames);
    return pp_output_commit(&audio.file, error);
}

bool pp_platform_audio_open(void) {
    const pp_run_options *options = pp_platform_options();
    pp_error error;
    pp_platform_at_exit(close_audio);
    if (options->audio) {
        if (!pp_output_open(&audio.file, options->audio, &error))
            pp_platform_fatal("%s", error.message);
        write_header(PP_WAV_UNKNOWN_FRAMES);
    }
    if (!options->headless)
        open_device();
    // Headless frames are so short that handing one over would cost about what mixing it does.
    return SDL_GetHintBoolean("POCKETPORT_AUDIO_THREAD", !options->headless) &&
           pp_audio_worker_start();
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    audio.frames += count;
    if (audio.file.stream)
        fwrite(frames, FRAME_SIZE, count, audio.file.stream);
    if (audio.device) {
        SDL_LockAudioDevice(audio.device);
        pp_audio_stream_push(&audio.stream, frames, count);
        SDL_UnlockAudioDevice(audio.device);
    }
}

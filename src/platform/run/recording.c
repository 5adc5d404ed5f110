#include "platform/run/recording.h"

#include "base/file.h"
#include "formats/wav.h"
#include "platform/audio.h"
#include "platform/platform.h"

enum { CHANNELS = 2 };

static struct {
    pp_output file;
    uint64_t frames;
} recording;

static void write_header(uint64_t frames) {
    uint8_t header[PP_WAV_HEADER_SIZE];
    pp_wav_header(header, CHANNELS, PP_AUDIO_RATE, frames, 0);
    fwrite(header, 1, sizeof header, recording.file.stream);
}

static bool finish(pp_error *error) {
    if (pp_platform_cut_short())
        pp_output_discard(&recording.file);
    if (!recording.file.stream)
        return true;
    // A pipe cannot be gone back in, and keeps the header that gives no length.
    if (fseek(recording.file.stream, 0, SEEK_SET) == 0)
        write_header(recording.frames);
    return pp_output_commit(&recording.file, error);
}

void pp_recording_open(void) {
    const char *path = pp_platform_options()->audio;
    pp_error error;
    if (!path)
        return;
    pp_platform_at_exit(finish);
    if (!pp_output_open(&recording.file, path, &error))
        pp_platform_fatal("%s", error.message);
    write_header(PP_WAV_UNKNOWN_FRAMES);
}

void pp_recording_write(const int16_t *frames, size_t count) {
    recording.frames += count;
    if (recording.file.stream)
        fwrite(frames, CHANNELS * sizeof *frames, count, recording.file.stream);
}

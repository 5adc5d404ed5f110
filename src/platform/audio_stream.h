// Carries samples from the game's clock to a device's. The two never quite agree, and the game's
// comes in bursts, so the stream keeps some in hand and plays them a shade faster or slower to stay
// so. If it still runs dry or over, it joins the ends without a step. The caller does the locking.
#ifndef PP_PLATFORM_AUDIO_STREAM_H
#define PP_PLATFORM_AUDIO_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In frames: what it aims to have in hand (46 ms), and the most that it will.
enum { PP_AUDIO_STREAM_TARGET = 2048, PP_AUDIO_STREAM_SIZE = 8192 };

// Zeroed, it is empty.
typedef struct pp_audio_stream {
    int16_t ring[PP_AUDIO_STREAM_SIZE][2];
    uint32_t written, read; // counts of frames, which wrap
    float fraction;         // of a frame past `read`
    float excess;           // over the target, smoothed
    bool playing;
    bool broken;   // the next sample does not follow on from the last
    float last[2]; // that went out
    float held[2]; // the last before a break
    float seam;    // its share of the output, which dies away
} pp_audio_stream;

void pp_audio_stream_push(pp_audio_stream *stream, const int16_t *frames, size_t count);
void pp_audio_stream_pull(pp_audio_stream *stream, int16_t *frames, size_t count);

#endif

#include "platform/audio_stream.h"

#include <math.h>
#include <string.h>

#include "base/bits.h"
#include "platform/audio.h"

enum { TAPS = 8, MIDDLE = TAPS / 2 - 1 };

// Half a percent is a twelfth of a semitone, and far more than clocks differ by.
static const float max_correction = 0.005F;
// The speed is corrected by this much when a whole target too much is in hand.
static const float correction_gain = 0.01F;
// A seam dies away in a few milliseconds.
static const float seam_decay = 1 - 1.0F / 128;

static uint32_t in_hand(const pp_audio_stream *stream) {
    return stream->written - stream->read;
}

void pp_audio_stream_push(pp_audio_stream *stream, const int16_t *frames, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (in_hand(stream) == PP_AUDIO_STREAM_SIZE) {
            stream->read = stream->written - PP_AUDIO_STREAM_TARGET;
            stream->broken = true;
        }
        int16_t *to = stream->ring[stream->written++ % PP_AUDIO_STREAM_SIZE];
        to[0] = frames[2 * i];
        to[1] = frames[2 * i + 1];
    }
}

// Lagrange's polynomial through the frames about the reading place.
static void interpolate(const pp_audio_stream *stream, float *frame) {
    static const float scales[TAPS] = {-1 / 5040.0F, 1 / 720.0F, -1 / 240.0F, 1 / 144.0F,
                                       -1 / 144.0F,  1 / 240.0F, -1 / 720.0F, 1 / 5040.0F};
    float before[TAPS] = {1};
    for (int i = 1; i < TAPS; i++)
        before[i] = before[i - 1] * (stream->fraction + (float)(MIDDLE - i + 1));
    float after = 1;
    for (int i = TAPS - 1; i >= 0; i--) {
        const int16_t *near = stream->ring[(stream->read + (uint32_t)i) % PP_AUDIO_STREAM_SIZE];
        float weight = before[i] * after * scales[i];
        frame[0] += weight * (float)near[0];
        frame[1] += weight * (float)near[1];
        after *= stream->fraction + (float)(MIDDLE - i);
    }
}

// The excess is smoothed over about a second, so that the bursts do not make the pitch waver.
static float choose_speed(pp_audio_stream *stream, size_t count) {
    if (!stream->playing && in_hand(stream) >= PP_AUDIO_STREAM_TARGET)
        stream->playing = stream->broken = true;
    float excess = (float)in_hand(stream) - PP_AUDIO_STREAM_TARGET;
    if (stream->playing)
        stream->excess += (excess - stream->excess) * fminf((float)count / PP_AUDIO_RATE, 1);
    float correction = stream->excess / PP_AUDIO_STREAM_TARGET * correction_gain;
    return 1 + fmaxf(-max_correction, fminf(correction, max_correction));
}

// Fades from the last sample before a break, so the result is never louder than either side of it.
static void hide_break(pp_audio_stream *stream, const float *frame, int16_t *out) {
    if (stream->broken) {
        memcpy(stream->held, stream->last, sizeof stream->held);
        stream->seam = 1;
        stream->broken = false;
    }
    for (int side = 0; side < 2; side++) {
        stream->last[side] = frame[side] + (stream->held[side] - frame[side]) * stream->seam;
        out[side] = (int16_t)pp_clamp((int32_t)lrintf(stream->last[side]), INT16_MIN, INT16_MAX);
    }
    stream->seam = stream->seam < 1.0F / 65536 ? 0 : stream->seam * seam_decay;
}

void pp_audio_stream_pull(pp_audio_stream *stream, int16_t *frames, size_t count) {
    float speed = choose_speed(stream, count);
    for (size_t i = 0; i < count; i++) {
        float frame[2] = {0};
        if (stream->playing && in_hand(stream) < TAPS) {
            stream->playing = false;
            stream->broken = true;
        }
        if (stream->playing) {
            interpolate(stream, frame);
            stream->fraction += speed;
            uint32_t whole = (uint32_t)stream->fraction;
            stream->read += whole;
            stream->fraction -= (float)whole;
        }
        hide_break(stream, frame, frames + 2 * i);
    }
}

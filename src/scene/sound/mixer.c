#include "scene/sound/mixer.h"

#include "base/bits.h"
#include "platform/audio.h"
#include "platform/engine.h"

enum { PERIOD = 20000, MOST_FRAMES = PP_AUDIO_RATE / 50 }; // microseconds, and the frames in those
enum { GIVE_UP_AFTER = 10 * PERIOD };

static void mix_effect(struct pp_effect_voice *voice, const pp_effect_wish *wish, int32_t (*mix)[2],
                       size_t count) {
    uint64_t pace = ((uint64_t)wish->rate << 16) / PP_AUDIO_RATE, end = (uint64_t)wish->count << 16;
    const int32_t gains[] = {(int32_t)(wish->gains[0] * 4096), (int32_t)(wish->gains[1] * 4096)};
    if (voice->serial != wish->serial)
        *voice = (struct pp_effect_voice){wish->serial, 0};
    for (size_t i = 0; i < count && voice->place < end; i++) {
        size_t at = (size_t)(voice->place >> 16);
        int32_t now = wish->samples[at], next = at + 1 < wish->count ? wish->samples[at + 1] : now;
        int32_t sample = now + ((next - now) * (int32_t)(voice->place >> 4 & 4095) >> 12);
        mix[i][0] += sample * gains[0] >> 12;
        mix[i][1] += sample * gains[1] >> 12;
        voice->place += pace;
        voice->place -= wish->loops && voice->place >= end ? end : 0;
    }
}

static void mix(pp_mixer *mixer, const pp_sound_wish *wish, size_t count) {
    int32_t sums[MOST_FRAMES][2] = {{0}};
    int16_t frames[MOST_FRAMES][2];
    for (int i = 0; i < PP_STREAMS; i++)
        pp_stream_mix(&mixer->streams[i], mixer->card, &wish->streams[i], sums, count);
    for (int i = 0; i < PP_EFFECT_VOICES; i++)
        mix_effect(&mixer->voices[i], &wish->effects[i], sums, count);
    for (size_t i = 0; i < 2 * count; i++)
        frames[i / 2][i % 2] = (int16_t)pp_clamp_16(sums[i / 2][i % 2]);
    pp_platform_audio_write((const int16_t *)frames, count);
}

static void work(void *context) {
    pp_mixer *mixer = context;
    for (int64_t due = 0;; due += PERIOD) {
        int64_t now = pp_platform_microseconds();
        due = now - due > GIVE_UP_AFTER ? now : due;
        pp_platform_sleep_until(due);
        pp_disc_thread_lock(mixer->thread);
        bool stopping = mixer->stopping;
        mixer->heard = mixer->handed;
        pp_disc_thread_unlock(mixer->thread);
        if (stopping)
            return;
        mix(mixer, &mixer->heard, MOST_FRAMES);
        pp_sd_wake(mixer->card);
    }
}

bool pp_mixer_open(pp_mixer *mixer, pp_sd_card *card, bool threaded, pp_error *error) {
    mixer->card = card;
    for (int i = 0; i < PP_STREAMS; i++) {
        mixer->streams[i].feed = &card->feeds[i];
        mixer->wish.streams[i].asset = PP_PACK_NONE;
    }
    return !threaded || pp_disc_thread_start(&mixer->thread, work, mixer) ||
           pp_fail(error, "cannot start a thread for the sound");
}

void pp_mixer_close(pp_mixer *mixer) {
    if (!mixer->thread)
        return;
    pp_disc_thread_lock(mixer->thread);
    mixer->stopping = true;
    pp_disc_thread_unlock(mixer->thread);
    pp_disc_thread_join(mixer->thread);
    mixer->thread = NULL;
}

uint32_t pp_mixer_frames_in(uint32_t ticks) {
    return (uint32_t)((uint64_t)ticks * PP_AUDIO_RATE * 1001 / 60000);
}

void pp_mixer_tick(pp_mixer *mixer) {
    if (mixer->thread) {
        pp_disc_thread_lock(mixer->thread);
        mixer->handed = mixer->wish;
        pp_disc_thread_unlock(mixer->thread);
    } else {
        mixer->ticks++;
        mix(mixer, &mixer->wish,
            pp_mixer_frames_in(mixer->ticks) - pp_mixer_frames_in(mixer->ticks - 1));
    }
}

pp_stream_wish *pp_mixer_play(pp_mixer *mixer, int stream, uint32_t asset, int layer) {
    pp_stream_wish *wish = &mixer->wish.streams[stream];
    *wish = (pp_stream_wish){.serial = wish->serial + 1, .asset = asset, .limit = UINT32_MAX};
    for (int i = 0; i < PP_MAX_LAYERS; i++)
        wish->gains[i] = layer < 0 || layer == i;
    return wish;
}

uint32_t pp_mixer_gaps(const pp_mixer *mixer) {
    return mixer->streams[0].gaps + mixer->streams[1].gaps;
}

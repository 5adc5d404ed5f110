// Mixes music, a voice and effects. The game keeps a wish of what should be sounding, and hands
// over a copy in each frame. With a window a thread mixes every 20 ms; headless, each frame does.
#ifndef PP_SCENE_SOUND_MIXER_H
#define PP_SCENE_SOUND_MIXER_H

#include "scene/sound/stream.h"

enum { PP_EFFECT_VOICES = 16, PP_STREAMS = 2 }; // the streams are numbered as their feeds are

typedef struct pp_effect_wish {
    uint32_t serial; // another starts it
    int id;
    const int16_t *samples;
    uint32_t count, rate;
    bool loops;
    float gains[2];
} pp_effect_wish;

typedef struct pp_sound_wish {
    pp_stream_wish streams[PP_STREAMS];
    pp_effect_wish effects[PP_EFFECT_VOICES];
} pp_sound_wish;

typedef struct pp_mixer {
    pp_sound_wish wish; // the game's
    pp_sd_card *card;
    uint32_t ticks;
    pp_disc_thread *thread; // whose lock guards the next two
    pp_sound_wish handed;
    bool stopping;
    pp_sound_wish heard;
    pp_stream streams[PP_STREAMS];
    struct pp_effect_voice {
        uint32_t serial;
        uint64_t place; // in 65536ths of a sample
    } voices[PP_EFFECT_VOICES];
} pp_mixer;

bool pp_mixer_open(pp_mixer *mixer, pp_sd_card *card, bool threaded, pp_error *error);
void pp_mixer_close(pp_mixer *mixer);
// Call it in every frame, whether or not that counts.
void pp_mixer_tick(pp_mixer *mixer);

// Starts an asset on a stream, with only that layer on, or all for -1.
pp_stream_wish *pp_mixer_play(pp_mixer *mixer, int stream, uint32_t asset, int layer);
uint32_t pp_mixer_gaps(const pp_mixer *mixer);
// The frames of sound in so many of the game's, at 59.94 a second.
uint32_t pp_mixer_frames_in(uint32_t ticks);

#endif

// Music and effects: sequences and samples on the SPU, and one track streamed from the disc.
#ifndef CASTLE_SOUND_H
#define CASTLE_SOUND_H

#include <stdbool.h>

typedef enum Song {
    SONG_RAMPARTS,
    SONG_CHAPEL,
    SONG_CISTERN,
    SONG_BELFRY,
    SONG_MOTH,
    SONG_TITLE, // streamed, or with no disc a sequence like the others
    SONG_NONE,
} Song;

typedef enum Effect {
    EFFECT_JUMP,
    EFFECT_FLUTTER,
    EFFECT_LAND,
    EFFECT_SWORD,
    EFFECT_HIT,
    EFFECT_SLAIN,
    EFFECT_HURT,
    EFFECT_CRUMBLE,
    EFFECT_GATE,
    EFFECT_HEART,
    EFFECT_TREASURE,
    EFFECT_SHRIEK,
    EFFECT_BELL,
    EFFECT_GREAT_BELL,
    EFFECT_MENU,
} Effect;

void init_sound(void);
// A song that is playing already plays on.
void play_song(Song song);
void play_effect(Effect effect);
void switch_music(bool on);
bool music_is_on(void);

#endif

// libsnd's voices: which note has which, and what each is to tell the SPU at the next tick.
#ifndef PP_PSYQ_LIBSND_VOICES_H
#define PP_PSYQ_LIBSND_VOICES_H

#include "psx/spu/spu.h"
#include "psyq/libsnd/bank.h"
#include "psyq/libsnd/ramp.h"

enum { PP_SND_EFFECT = -1, PP_SND_NO_ONE = -2 }; // owners, besides the pieces' numbers
enum { PP_SND_FINE = 128 };                      // steps in a semitone
// From a volume of 0 to 127 to a voice's or the master's register.
enum { PP_SND_VOLUME_SCALE = 129 };

typedef struct pp_snd_note {
    int owner;
    int key, fine;
    int velocity, channel_volume, pan;
    int owner_volume[2];
    bool damped; // the pedal is down
} pp_snd_note;

typedef struct pp_snd_voice {
    pp_snd_note note;
    pp_snd_tone tone;
    pp_snd_ramp auto_volume, auto_pan;
    bool held;
    int level;        // of its envelope, at the last tick
    int silent_ticks; // in a row
    uint32_t born;    // the count of notes then
    uint16_t registers[PP_SPU_LEVEL / 2];
    uint8_t changed; // a bit for each of them
} pp_snd_voice;

// NULL for a number outside 0 to 23.
pp_snd_voice *pp_snd_voice_at(int number);
void pp_snd_reset_voices(void);

// Returns the voice, or -1 if each has a note of a higher priority.
int pp_snd_allot_voice(int priority);
void pp_snd_key_on(int number, const pp_snd_tone *tone, const pp_snd_note *note);
// Every tone of the program that answers to the note. Returns the voices, or -1 if one found none.
long pp_snd_play_note(int bank, int program, const pp_snd_note *note);
void pp_snd_key_off(int number);
// Returns how many voices had the note.
int pp_snd_end_note(int owner, int bank, int program, int key);

// Sony's library knows a note by these three, and not by its channel.
bool pp_snd_voice_is(const pp_snd_voice *voice, int owner, int bank, int program);

void pp_snd_set_register(pp_snd_voice *voice, unsigned offset, uint16_t value);
// From the voice's note and tone, as they now are.
void pp_snd_update_volume(pp_snd_voice *voice);
void pp_snd_set_pitch(pp_snd_voice *voice, int key, int fine);
void pp_snd_bend(pp_snd_voice *voice, int bend);

// A tick's work: reads the envelopes, moves the ramps, and sends what is waiting.
void pp_snd_tick_voices(void);

#endif

// The instruments and effects of music/bank.txt, synthesised. music/README.md has the language.
#ifndef CASTLE_TOOL_BANK_H
#define CASTLE_TOOL_BANK_H

#include <stdint.h>

#include "text.h"

enum { SAMPLE_RATE = 22050, MAX_SOUNDS = 64 };

typedef struct Sound {
    char name[NAME_SIZE];
    int root; // the note at which it plays as it was made
    bool loops, reverb;
    double attack, release; // seconds
    int length;
    double *samples; // their peak is 1
} Sound;

typedef struct Bank {
    Sound sounds[MAX_SOUNDS];
    int count;
} Bank;

// A note such as c4, f#5 or bb3, as a MIDI number. Moves `word` past it.
int parse_note(const Text *text, const char **word);
void read_bank(Bank *bank, const char *path);

// vab.c
// Interleaved samples from -1 to 1 as a WAV file, which if it loops says so.
void write_wav(const char *path, const double *samples, int frames, int channels, int rate,
               bool loops);
// Writes FOLDER/bank.vh, bank.vb and bank_programs.h, from each sound's FOLDER/NAME.vag.
void write_vab(const Bank *bank, const char *folder);

#endif

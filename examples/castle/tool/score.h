// A piece of music, read from a .score file. music/README.md has the language.
#ifndef CASTLE_TOOL_SCORE_H
#define CASTLE_TOOL_SCORE_H

#include "bank.h"

enum { MAX_VOICES = 16, MAX_NOTES = 4096 };

// Times are in sixteenth notes.
typedef struct Note {
    int voice, pitch, start, length;
} Note;

typedef struct Voice {
    int program, volume, pan;
} Voice;

typedef struct Score {
    int tempo; // quarter notes a minute
    int length;
    Voice voices[MAX_VOICES];
    Note notes[MAX_NOTES];
    int voice_count, note_count;
} Score;

void read_score(Score *score, const Bank *bank, const char *path);
void write_seq(const Score *score, const char *path);
// render.c: plays the piece in a stone hall, into a stereo WAV file.
void render_score(const Score *score, const Bank *bank, const char *path);

#endif

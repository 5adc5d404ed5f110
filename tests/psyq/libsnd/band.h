// A bank and scores for the tests, spelt out from the formats' descriptions.
#ifndef PP_TESTS_BAND_H
#define PP_TESTS_BAND_H

#include "psyq/libspu/ear.h"

#include <libsnd.h>
#include <libspu.h>

// Every tone has note 60 as its centre and stops at once. Program 1 has no tones.
enum {
    BAND_SQUARE = 0, // one tone, which bends 2 semitones down and 12 up
    BAND_SPLIT = 2,  // tone 0 up to note 60, with reverb; tone 1 from 60, hard left, of priority 9
    BAND_DRUMS = 3,  // tone 0 is a click, which ends by itself, and tone 1 is noise
};
enum { BAND_HEADER_SIZE = 32 + 128 * 16 + 4 * 512, BAND_BODY_SIZE = 48 };

// The header and the body in a row, in memory that cannot be written to and is not aligned.
const u_char *band_file(void);
// Starts libsnd with no ticks of its own, and opens the file as bank 0.
int band_start(void **state);
void band_tick(int count);

// A SEQ of 48 ticks a quarter note at 150 a minute, so 2 in each 60th of a second. It lasts until
// the next call.
#define SCORE(...) band_seq((const u_char[]){__VA_ARGS__}, sizeof((const u_char[]){__VA_ARGS__}))
#define END 0xFF, 0x2F, 0
const u_char *band_seq(const u_char *score, size_t size);

#endif

// The seam for sound: where the mixed samples go, and the other core that may mix them.
#ifndef PP_PLATFORM_AUDIO_H
#define PP_PLATFORM_AUDIO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PP_AUDIO_RATE = 44100 };

// Call it once, before the others. With no device the game runs silent, and this says so. True if
// there is a worker to post jobs to.
bool pp_platform_audio_open(void);

// `count` pairs, left then right. It never waits for the device. From the game's thread or from a
// job, but not from both at once.
void pp_platform_audio_write(const int16_t *frames, size_t count);

// Waits for the job before, then has the worker run this one.
void pp_platform_audio_post(void (*job)(void *argument), void *argument);
void pp_platform_audio_wait(void);

#endif

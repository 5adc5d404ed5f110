// A sound whose pitch and level are known, and a way to measure what the console plays.
#ifndef PP_TESTS_EAR_H
#define PP_TESTS_EAR_H

#include "support/test.h"

#include <stdlib.h>

#include "psyq/console/console.h"
#include "psyq/libspu/sound.h"

// One block that loops: a square wave of 28 samples, which is 1,575 Hz at a pitch of 0x1000.
#define EAR_SQUARE                                                                                 \
    2, 7, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0xCC, 0xCC, 0xCC, 0xCC, 0xCC, 0xCC, 0xCC
enum { EAR_HZ = 1575, EAR_LEVEL = 4096, EAR_SAMPLE_CYCLES = PP_CLOCK_HZ / PP_SPU_RATE };

#define assert_about(value, wanted, slack) assert_in_range(labs((long)(value) - (wanted)), 0, slack)

typedef struct heard {
    int left, right; // the peaks
    int hz;          // of the left, to within 10
    int last;
} heard;

static heard ear;

static inline void ear_take(const int16_t *frames, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ear.left = pp_max(ear.left, abs(frames[2 * i]));
        ear.right = pp_max(ear.right, abs(frames[2 * i + 1]));
        ear.hz += ear.last < 0 && frames[2 * i] >= 0 ? 10 : 0;
        ear.last = frames[2 * i];
    }
}

static inline void pass_samples(int count) {
    pp_console_wait((pp_cycles)count * EAR_SAMPLE_CYCLES);
}

// A tenth of a second, after a moment for attacks and releases.
static inline heard hear(void) {
    pass_samples(100);
    pp_sound_listen(ear_take);
    ear = (heard){0};
    pass_samples(PP_SPU_RATE / 10);
    pp_sound_listen(NULL);
    return ear;
}

static inline int voice_register(int voice, unsigned offset) {
    return pp_sound_read(pp_spu_voice_register(voice, offset));
}

#endif

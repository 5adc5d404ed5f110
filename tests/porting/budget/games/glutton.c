// A game that is over 3 MB too large for SRAM, with one variable of each kind that placement knows.
#include <libetc.h>
#include <stdio.h>

#include "glutton.h"

enum { FRAMES = 60, POOL = 2560 * 1024, SAMPLES = 400 * 1024, PARTICLES = 4096 };

unsigned char tile_pool[POOL];
unsigned short samples[SAMPLES] = {1, 2, 3, [SAMPLES / 2] = 40000, [SAMPLES - 1] = 5};
unsigned short *cues[512] = {&samples[2], &samples[SAMPLES / 2], [511] = &samples[SAMPLES - 1]};
int secrets[1024] = {7, [1023] = 9}; // written only if cross is pressed
unsigned particles[PARTICLES];
static volatile int namesake[1024] = {11};

static unsigned scratch_total(unsigned frame) {
    static volatile unsigned char scratch[64 * 1024];
    scratch[frame * 1000] = (unsigned char)frame;
    return scratch[frame / 2 * 1000] + scratch[sizeof scratch - 1];
}

int main(void) {
    unsigned total = 0;
    PadInit(0);
    for (unsigned frame = 0; frame < FRAMES; frame++) {
        for (unsigned i = 0; i < PARTICLES; i++)
            particles[i] += i + frame;
        tile_pool[frame * (POOL / FRAMES)] = (unsigned char)(frame + 1);
        if (PadRead(0) & PADRdown)
            secrets[frame % 2 * 1023] += 100;
        total = total * 31 + particles[frame] + tile_pool[frame / 2 * (POOL / FRAMES)] +
                tile_pool[POOL - 1] + *cues[frame % 3 == 2 ? 511 : frame % 3] +
                (unsigned)(secrets[frame % 2 * 1023] + namesake[frame] + count_visit()) +
                scratch_total(frame);
        VSync(0);
    }
    printf("total %u\n", total);
    return 0;
}

// The BIOS's linear congruential generator. A game that has its own keeps it.
#include <rand.h>
#include <stdint.h>

#include "base/replaceable.h"

static uint32_t state;

PP_REPLACEABLE int rand(void) {
    state = state * UINT32_C(0x41C64E6D) + 0x3039;
    return state >> 16 & RAND_MAX;
}

PP_REPLACEABLE void srand(unsigned int seed) {
    state = seed;
}

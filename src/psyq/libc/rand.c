// The BIOS's linear congruential generator.
#include <rand.h>
#include <stdint.h>

static uint32_t state;

int rand(void) {
    state = state * UINT32_C(0x41C64E6D) + 0x3039;
    return state >> 16 & RAND_MAX;
}

void srand(unsigned int seed) {
    state = seed;
}

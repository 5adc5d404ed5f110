// Does what a console forgives and the board does not. The button that is held says which.
#include <libetc.h>
#include <stdint.h>
#include <string.h>

static const short prices[64] = {1, 2, 3};
static const short *volatile table = prices;
static int *volatile nowhere;
static void (*volatile nothing)(void);
static volatile int zero, result;

// NOLINTNEXTLINE(misc-no-recursion)
static int descend(int depth) {
    volatile char room[1024];
    room[0] = (char)depth;
    return zero ? 0 : descend(depth + 1) + room[0];
}

static void go_wrong(u_long pad) {
    if (pad & PADRdown)
        ((short *)table)[5] = 9; // culprit: flash
    if (pad & PADRright)
        memset((void *)table, 0, 100 + (size_t)zero); // culprit: library
    if (pad & PADRleft)
        result = *nowhere; // culprit: null
    if (pad & PADRup)
        result = 100 / zero; // culprit: division
    if (pad & PADLup)
        nothing(); // culprit: jump
    if (pad & PADLdown)
        result = descend(0);
    if (pad & PADLleft)
        result = *(volatile int *)(uintptr_t)0x1F800010; // culprit: scratchpad
    while (pad & PADLright && !zero)
        continue;
}

int main(void) {
    PadInit(0);
    for (;;) {
        VSync(0);
        go_wrong(PadRead(0));
    }
}

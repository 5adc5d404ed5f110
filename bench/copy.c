// The limit that memory sets on a GPU: the least time that memcpy takes for a frame's pixels.
//   bench-copy [PIXELS...]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/desktop/pacer.h"

enum { MOST_PIXELS = 4 << 20, ROUNDS = 1000 };

static double least_microseconds(size_t pixels) {
    static _Alignas(64) char from[2 * MOST_PIXELS], to[2 * MOST_PIXELS];
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    memset(from, 1, 2 * pixels);
    double least = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        int64_t start = pp_pacer_now();
        copy(to, from, 2 * pixels);
        double taken = (double)(pp_pacer_now() - start) / 1e3;
        least = taken < least ? taken : least;
    }
    return least;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        size_t pixels = strtoul(argv[i], NULL, 10);
        if (pixels < 1 || pixels > MOST_PIXELS) {
            fprintf(stderr, "bench-copy: \"%s\" is not from 1 to %d\n", argv[i], MOST_PIXELS);
            return 1;
        }
        printf("%8zu pixels %7.1f us\n", pixels, least_microseconds(pixels));
    }
    return 0;
}

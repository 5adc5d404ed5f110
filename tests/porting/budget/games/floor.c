// One of twenty stages, each larger than the last.
#include <string.h>

#include "floor.h"

#ifndef NUMBER
#define NUMBER 1
#endif

static unsigned char map[NUMBER * 4096];
static _Alignas(64) short foes[NUMBER + 1] = {[NUMBER] = NUMBER};
static struct {
    unsigned char *corner;
    short *boss;
} volatile places = {&map[sizeof map - 1], &foes[NUMBER]};
int treasure = 100 + NUMBER;

// Gives the floor's number if all is as it was compiled, and leaves nothing so.
int Enter(void) {
    static int visits;
    int fresh = visits++ == 0 && treasure == 100 + NUMBER && foes[0] == 0 &&
                *places.boss == NUMBER && places.corner == &map[sizeof map - 1] &&
                (size_t)places.boss % 64 == NUMBER * sizeof(short);
    for (size_t i = 0; i < sizeof map; i++)
        fresh &= map[i] == 0;
    memset(map, 0xFF, sizeof map);
    memset(foes, 0xFF, sizeof foes);
    places.corner = map;
    treasure = -NUMBER;
    return fresh ? NUMBER : 0;
}

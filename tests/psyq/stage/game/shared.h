// What the two rooms share by inclusion, as a real game's stages do: the same global names twice.
#ifndef SHARED_H
#define SHARED_H

#include <psyq/psyz/module.h>

#include "game.h"

int hit_points = FIRST_HIT_POINTS;
int *pointer_to_data = &hit_points;
int visits;
int tentative[1000];
const char *const names[] = {ROOM};
int also_in_the_game = FIRST_HIT_POINTS + 1;

int Collide(void);

void Visit(report *seen) {
    static int calls = 10;
    *seen = (report){names[0],       Collide(), *pointer_to_data, visits,
                     tentative[999], calls,     also_in_the_game};
    hit_points--;
    pointer_to_data = &visits;
    visits++;
    tentative[999]++;
    calls++;
    visits_to_all++;
}

void Psyz_ModuleStart(void *param) {
    Visit(param);
}

void Psyz_ModuleStop(void) {
    last_stopped = FIRST_HIT_POINTS;
}

#endif

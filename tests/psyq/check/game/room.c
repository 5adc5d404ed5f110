// Both of the game's stages.
#include <pocketport/stage.h>

#include "planted.h"

int enemies[4] = {1, 2, 3, 4};
int timers[4];
const short layout[4] = {5, 6, 7, 8};
const char *const names[] = {"bat", "ghost"};
TILE floor_tile;

void Update(void) {
    timers[0]++;
}

void LeaveForTheTower(void) {
    pp_stage_load("tower"); // culprit: return_into_a_stage
    timers[1]++;
}

void Overrun(void) {
    int *enemy = opaque_pointer(enemies);
    enemy[40] = 0; // culprit: overrun_in_a_reloaded_stage
}

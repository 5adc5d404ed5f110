// The screens outside play. Each runs its own loop, and returns when the player leaves it.
#ifndef CASTLE_SCREENS_H
#define CASTLE_SCREENS_H

#include <stdbool.h>

// Sets `progress` to a new game or the saved one.
void title_screen(void);
// Returns false if the player chooses to leave the game.
bool pause_menu(void);
void ending_screen(void);

#endif

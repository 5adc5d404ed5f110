// Plays a game on the simulated board, to learn which variables it touches.
#ifndef PP_PORTING_BUDGET_PLAY_H
#define PP_PORTING_BUDGET_PLAY_H

#include "porting/budget/placement.h"
#include "porting/sim/sim.h"

// Sets `frames`, and each movable's loads and stores. It goes between gathering and choosing.
bool pp_placement_play(pp_placement *placement, pp_sim_setup setup, pp_error *error);

#endif

// Builds programs for the simulated board, and the tools for that if need be.
#ifndef PP_PORTING_SIM_BUILD_H
#define PP_PORTING_SIM_BUILD_H

#include <limits.h>

#include "base/error.h"

// `game` is a program in a CMake build folder. The same target is built in lx7/ inside that folder.
// With NULL, it is the player of dumps that is built.
bool pp_sim_build(const char *game, char program[PATH_MAX], pp_error *error);

#endif

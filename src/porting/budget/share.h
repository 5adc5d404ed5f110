// Makes a stage's object use its slot's RAM in place of its own.
//
// A linker's OVERLAY would do the same, but ESP-IDF writes its own linker script, and its image
// tool loads each section at the address where it runs. This needs nothing of either.
#ifndef PP_PORTING_BUDGET_SHARE_H
#define PP_PORTING_BUDGET_SHARE_H

#include <stdio.h>

#include "base/error.h"

// After sharing, each private symbol is named STAGE:NAME, and a variable is an absolute symbol
// whose value is its offset in the slot. The absolute symbol STAGE:in:SLOT has the size of all the
// stage's variables, and the size of the initialised ones as its value.
#define PP_STAGE_MARK "in:"

typedef struct pp_share_names {
    const char *stage; // as the game loads it
    const char *id;    // what its generated C names start with
    const char *slot;  // the array, which the object has as an undefined symbol
} pp_share_names;

// Rewrites in place an Xtensa object that cmake/stage/Link.cmake made. Its initialised variables
// become a constant image, and whatever pointed at a variable points into the slot. `header` gets
// C for the file that defines the slot: the stage's size, and its global names for places in there.
bool pp_share_stage(const char *path, const pp_share_names *names, FILE *header, pp_error *error);

#endif

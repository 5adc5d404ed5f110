// Chores that two cores take from one pile. The second may turn up late, or not at all, and is
// waited for only while it has a chore in hand.
//
//     the first core:    pp_chores_offer;  wake the second;  pp_chores_take(.., 0);
//                        while (!pp_chores_are_done(..)) {}
//     the second core:   each time that it is woken, pp_chores_take(.., 1);
#ifndef PP_HANDHELD_CHORES_H
#define PP_HANDHELD_CHORES_H

#include <stdatomic.h>
#include <stdbool.h>

#include "base/share.h"

// Zeroed, it is empty. It must lie in SRAM.
typedef struct pp_chores {
    pp_chore *chore;
    void *argument;
    int count;
    atomic_int untaken, unfinished;
} pp_chores;

void pp_chores_offer(pp_chores *chores, pp_chore *chore, void *argument, int count);
// Does chores until none is left to take.
void pp_chores_take(pp_chores *chores, int core);
bool pp_chores_are_done(pp_chores *chores);

#endif

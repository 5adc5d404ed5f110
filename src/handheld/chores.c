#include "handheld/chores.h"

void pp_chores_offer(pp_chores *chores, pp_chore *chore, void *argument, int count) {
    chores->chore = chore;
    chores->argument = argument;
    chores->count = count;
    atomic_store(&chores->unfinished, count);
    atomic_store(&chores->untaken, count);
}

// The other fields are read only with a chore in hand, and so cannot change meanwhile.
void pp_chores_take(pp_chores *chores, int core) {
    for (int untaken = atomic_load(&chores->untaken); untaken > 0;) {
        if (!atomic_compare_exchange_weak(&chores->untaken, &untaken, untaken - 1))
            continue;
        chores->chore(chores->argument, chores->count - untaken, core);
        atomic_fetch_sub(&chores->unfinished, 1);
        untaken = atomic_load(&chores->untaken);
    }
}

bool pp_chores_are_done(pp_chores *chores) {
    return atomic_load(&chores->unfinished) == 0;
}

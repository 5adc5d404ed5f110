#include "porting/budget/play.h"

// Both lists are in order of address. The model counts bytes that have no symbol as one stretch,
// and all that share in it are charged with the whole, so that none seems unwritten that was not.
static void charge(pp_placement *placement, const pp_ledger *ledger) {
    const pp_variable_counts *first = ledger->variables, *end = first + ledger->variable_count;
    for (size_t i = 0; i < placement->count; i++) {
        pp_movable *movable = &placement->movables[i];
        uint32_t start = movable->section.address;
        while (first < end && first->span.start + first->span.size <= start)
            first++;
        for (const pp_variable_counts *counts = first;
             counts < end && counts->span.start < start + movable->section.size; counts++) {
            movable->loads += counts->loads;
            movable->stores += counts->stores;
        }
    }
}

bool pp_placement_play(pp_placement *placement, pp_sim_setup setup, pp_error *error) {
    setup.allow_oversize = setup.output_to_stderr = true;
    pp_sim *sim = pp_sim_open(&setup, error);
    bool ok = sim && pp_sim_play(sim, error) &&
              (sim->status == 0 || pp_fail(error,
                                           "the game failed, with the status %d, after %u "
                                           "frames",
                                           sim->status, (unsigned)sim->frames));
    if (ok) {
        placement->frames = sim->frames > 0 ? sim->frames : 1;
        charge(placement, sim->qemu.ledger);
    }
    pp_sim_close(sim);
    return ok;
}

// Stages: the console's overlays, linked into the one program. Each keeps its global names to
// itself, and starts fresh whenever it is loaded. `pocketport_add_stage` in CMake makes one.
//
//     if (pp_stage_load("cellar")) {
//         void (*init)(Overlay *) = pp_stage_symbol("cellar", "InitStage");
//         init(&overlay);
//     }
#ifndef POCKETPORT_STAGE_H
#define POCKETPORT_STAGE_H

#include "internal/bool.h"

#ifdef __cplusplus
extern "C" {
#endif

// Unloads whichever stage is in this one's slot, itself included, then gives its variables their
// first values. For a name that no stage has, it says so on stderr, changes nothing and is false.
pp_bool pp_stage_load(const char *name);

// Leaves the stage's slot empty. It does nothing to a stage that is not loaded.
void pp_stage_unload(const char *name);

pp_bool pp_stage_is_loaded(const char *name);

// The address of a global function or variable, good until the stage leaves its slot. NULL if the
// stage is not loaded, lacks the symbol, or has a list of ENTRIES that leaves it out.
void *pp_stage_symbol(const char *name, const char *symbol);

#ifdef __cplusplus
}
#endif

#endif

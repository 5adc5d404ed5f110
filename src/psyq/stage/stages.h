// The game's stages, as the rest of the kit sees them.
#ifndef PP_PSYQ_STAGE_STAGES_H
#define PP_PSYQ_STAGE_STAGES_H

#include <pocketport/internal/stage.h>

// The head of the list of every stage.
pp_stage *pp_stages(void);
// NULL for an unknown name, after a line on stderr that lists the known ones.
pp_stage *pp_stage_require(const char *name);
// The stage that is loaded in a slot, or NULL.
pp_stage *pp_stage_in_slot(const char *slot);
// The same as pp_stage_symbol, loaded or not.
void *pp_stage_find_entry(const pp_stage *stage, const char *symbol);

#endif

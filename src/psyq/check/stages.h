// Keeps the game out of the stages that are not loaded.
#ifndef PP_PSYQ_CHECK_STAGES_H
#define PP_PSYQ_CHECK_STAGES_H

#include <stdint.h>

#include "psyq/stage/stages.h"

// Protects each stage that is not loaded, from now until the program ends or they are opened.
void pp_check_guard_stages(void);
// For a report and for the program's end, when the sanitizers read and run parts of every stage.
void pp_check_open_stages(void);
const pp_stage *pp_check_unloaded_stage_at(uintptr_t address);
// Has the next report say where this stage was unloaded, if it ever was.
void pp_check_note_unloading(const pp_stage *stage);

#endif

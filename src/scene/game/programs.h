// Runs a story's programs, one at a time, on a stack of their own, so that they can wait.
#ifndef PP_SCENE_GAME_PROGRAMS_H
#define PP_SCENE_GAME_PROGRAMS_H

#include <pocketport/story.h>

#include "formats/pack/records.h"
#include "platform/coroutine.h"

typedef struct pp_programs {
    void *memory; // of pp_coroutine_size
    pp_coroutine *coroutine;
    pp_program *running;        // NULL for none
    const pp_pack_event *event; // that started it, or NULL
    bool inside, darkens;
    int waits; // steps
} pp_programs;

// It first runs at the next pp_programs_step.
void pp_programs_start(pp_programs *programs, pp_program *program, const pp_pack_event *event);
// Runs it until it next waits.
void pp_programs_step(pp_game *game);
// Forgets it, wherever it had got to. It is not the one that calls this.
void pp_programs_stop(pp_programs *programs);

#endif

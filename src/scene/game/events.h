// Which of a stage's events is to run, and what running it does to the flags and the items.
#ifndef PP_SCENE_GAME_EVENTS_H
#define PP_SCENE_GAME_EVENTS_H

#include "formats/pack/file.h"
#include "formats/pack/records.h"
#include "scene/game/progress.h"

enum { // results; those from 3 to 5 are with the pack's records
    PP_EVENT_SETS = 1,
    PP_EVENT_CLEARS,
    PP_EVENT_SAYS = 6,
    PP_EVENT_UNLOCKS,
    PP_EVENT_LOCKED,
    PP_EVENT_JAMMED,
    PP_EVENT_SAVES
};

// What the player is doing in this step.
typedef struct pp_doing {
    pp_vec3 feet;
    float yaw;
    bool acts, can_see;
    int uses; // an item, or 0
} pp_doing;

bool pp_event_passes(const pp_pack_event *event, const pp_progress *progress,
                     const pp_doing *doing);
void pp_event_finish(const pp_pack_event *event, pp_progress *progress);

#endif

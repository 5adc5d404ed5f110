// The player's side of a fight.
#ifndef PP_SCENE_GAME_FIGHT_H
#define PP_SCENE_GAME_FIGHT_H

#include <pocketport/story.h>

#include "scene/world/player.h"

typedef enum pp_deed {
    PP_FREE,
    PP_SWINGS, // a tap, and then a hold
    PP_SWINGS_HARD,
    PP_KICKS, // the same
    PP_STOMPS,
    PP_SHOOTS,
    PP_RELOADS,
    PP_REELS,
    PP_DIES
} pp_deed;

// Zeroed, the player is free.
typedef struct pp_fight {
    pp_deed deed, readied; // the latter while the button has yet to be a tap or a hold
    int steps, length;     // of the deed, or of the press
} pp_fight;

enum { PP_HOLD_STEPS = 12 };

// It takes from the intent what the player cannot do. True if the action button was its own.
bool pp_fight_step(pp_game *game, pp_intent *intent, bool pressed);

#endif

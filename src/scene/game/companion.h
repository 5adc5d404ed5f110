// The companion, who walks where the player has walked.
#ifndef PP_SCENE_GAME_COMPANION_H
#define PP_SCENE_GAME_COMPANION_H

#include "scene/world/place.h"

enum { PP_TRAIL = 64 };

typedef struct pp_follower {
    pp_actor body;
    pp_vec3 trail[PP_TRAIL];
    uint32_t laid, reached; // marks of the trail
    float speed;
    bool touches;
} pp_follower;

// Beside the player, as on coming through a door.
void pp_follower_arrive(pp_game *game);
// The counters stand still unless the player is free.
void pp_follower_step(pp_game *game, bool counts);

#endif

// How the player gets about: walking, running, turning, sidestepping and turning about.
#ifndef PP_SCENE_WORLD_PLAYER_H
#define PP_SCENE_WORLD_PLAYER_H

#include "base/pad.h"
#include "scene/world/ground.h"
#include "scene/world/motion.h"

// What the pad asks for. Each axis runs from -1 to 1, forwards, rightwards or upwards.
typedef struct pp_intent {
    float forward, turn, sidestep, look[2];
    bool runs, turns_about, looks, aims;
} pp_intent;

pp_intent pp_intent_of(pp_pad pad, uint16_t pressed);

typedef struct pp_player {
    pp_vec3 feet;
    float yaw;
    float speed, side_speed; // units a second, forwards and rightwards
    float about;             // what is left of a turn about
    int running, spent;      // steps: of this run, and of breath
    unsigned material;       // of the floor
    pp_motion motion;
    bool posed;          // something else chooses the motion
    float steering_from; // the camera's yaw when the directions were last let go
} pp_player;

// Turns the player the way that the directions point on the screen, and makes them mean forwards.
void pp_player_steer(pp_player *player, pp_intent *intent, float camera_yaw);
// `clips` is the player's CLIP records. Returns the volume of a footstep, or 0 if none falls.
float pp_player_step(pp_player *player, const pp_intent *intent, const pp_ground *ground,
                     pp_pack_section clips, bool outdoors);

#endif

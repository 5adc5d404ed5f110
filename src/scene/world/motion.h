// Which frames of its motion a figure is at: one clip, and another that it is fading from.
#ifndef PP_SCENE_WORLD_MOTION_H
#define PP_SCENE_WORLD_MOTION_H

#include <pocketport/story.h>

#include "formats/pack/records.h"

typedef struct pp_playing {
    pp_pack_clip clip;
    float share; // of the clip that has played, from 0 to 1
} pp_playing;

typedef struct pp_motion {
    pp_playing now, before;
    float fading; // the weight of `before`
    float fade;   // how much of that goes in each step
} pp_motion;

// Two frames of the file, and how far it is from the first to the second.
typedef struct pp_frames {
    uint32_t first, second;
    float share;
} pp_frames;

// It does nothing if that clip is playing. One gait takes over from another slowly, and in step.
void pp_motion_play(pp_motion *motion, pp_pack_clip clip, bool gaits);
// One that loops goes on if it is playing, and any other starts again. One with no frames changes
// nothing.
void pp_motion_perform(pp_motion *motion, pp_move move, bool loops);
// At least 1.
int pp_move_steps(pp_move move);
void pp_motion_step(pp_motion *motion);
pp_frames pp_playing_frames(const pp_playing *track);

#endif

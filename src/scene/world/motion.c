#include "scene/world/motion.h"

#include "scene/numbers.h"

enum { FADE_FRAMES = 8, GAIT_FADE_FRAMES = 32, STEPS_A_FRAME = 2, USUAL_SPEED = 2048 };

// A loop goes on from its last frame to its first.
static uint32_t spans_of(const pp_pack_clip *clip) {
    return clip->last > clip->first ? clip->last - clip->first + (clip->loops != 0) : 0;
}

void pp_motion_play(pp_motion *motion, pp_pack_clip clip, bool gaits) {
    if (clip.id == motion->now.clip.id)
        return;
    float share = gaits ? motion->now.share : 0;
    if (motion->fading <= 0.5F) // or else the one before still shows the most
        motion->before = motion->now;
    motion->now = (pp_playing){clip, share};
    motion->fading = 1;
    motion->fade = 1.0F / (STEPS_A_FRAME * (gaits ? GAIT_FADE_FRAMES : FADE_FRAMES));
    if (gaits)
        motion->before.clip.speed =
            (int16_t)pp_limit((float)clip.speed * (float)spans_of(&motion->before.clip) /
                                  pp_most((float)spans_of(&clip), 1),
                              -INT16_MAX, INT16_MAX);
}

int pp_move_steps(pp_move move) {
    return (int)pp_limit(move.seconds / PP_TICK + 0.5F, 1, 1e6F);
}

// The pack's own clips have ids below 0x8000.
void pp_motion_perform(pp_motion *motion, pp_move move, bool loops) {
    enum { QUICK_FADE_STEPS = 7 };
    pp_pack_clip clip = {.id = (uint16_t)(0x8000 | move.first),
                         .first = (uint16_t)move.first,
                         .last = (uint16_t)move.last,
                         .loops = loops};
    if (move.last <= 0 || (loops && clip.id == motion->now.clip.id))
        return;
    clip.speed = (int16_t)pp_limit(USUAL_SPEED * STEPS_A_FRAME * (float)spans_of(&clip) /
                                       (float)pp_move_steps(move),
                                   1, INT16_MAX);
    motion->now.clip.id = 0;
    pp_motion_play(motion, clip, false);
    motion->fade = 1.0F / QUICK_FADE_STEPS;
}

static void advance(pp_playing *track) {
    uint32_t spans = spans_of(&track->clip);
    if (spans > 0)
        track->share +=
            fabsf((float)track->clip.speed) / (USUAL_SPEED * STEPS_A_FRAME * (float)spans);
    track->share =
        track->clip.loops ? track->share - (float)(int)track->share : pp_least(track->share, 1);
}

void pp_motion_step(pp_motion *motion) {
    advance(&motion->now);
    advance(&motion->before);
    motion->fading = pp_approach(motion->fading, 0, motion->fade);
}

pp_frames pp_playing_frames(const pp_playing *track) {
    const pp_pack_clip *clip = &track->clip;
    uint32_t count = clip->last > clip->first ? clip->last - clip->first + 1U : 1;
    float place = (clip->speed < 0 ? 1 - track->share : track->share) * (float)spans_of(clip);
    uint32_t whole = (uint32_t)place;
    return (pp_frames){clip->first + whole % count, clip->first + (whole + 1) % count,
                       place - (float)whole};
}

// How figures move: gaits, which are formulas, and acts, which pass through a few stances.
#include "colours.h"
#include "fogtown.h"
#include "model.h"

// How a figure carries itself through one cycle. Angles are in radians.
typedef struct Gait {
    int id, first, last, speed;
    float stride;                          // negative for backwards
    float knees, arms, elbows, lean, sway; // the last is sideways, to the right
} Gait;

// Silent Hill 2's own ids and frames, which the engine knows.
static const Gait gaits[] = {
    {101, STAND_FRAMES, 256, 0, 0, 0, 0.15F, 0, 0},
    {102, 14, 28, 1280, 0.06F, 0.45F, 0.05F, 0.2F, 0, 0.04F},
    {103, 34, 48, 1280, 0.06F, 0.45F, 0.05F, 0.2F, 0, -0.04F},
    {104, WALK_FRAMES, 1408, 0.46F, 0.85F, 0.32F, 0.3F, 0.04F, 0},
    {105, 75, 98, 1536, -0.34F, 0.7F, 0.15F, 0.4F, -0.03F, 0},
    {106, 99, 122, 1536, 0.7F, 1.5F, 0.6F, 1.3F, 0.16F, 0},
    {107, RUN_FRAMES, 1792, 0.76F, 1.6F, 0.7F, 1.4F, 0.2F, 0},
    {108, 147, 170, 2048, 0.82F, 1.7F, 0.8F, 1.5F, 0.25F, 0},
    {109, 171, 190, 2048, 0.15F, 0.7F, 0.2F, 0.6F, 0.05F, 0.08F},
    {110, 191, 210, 2048, 0.15F, 0.7F, 0.2F, 0.6F, 0.05F, -0.08F},
    {121, HURT_FRAMES, 1024, 0.1F, 0.4F, 0.1F, 1.9F, 0.5F, 0},
    {124, 516, 539, 1536, 0, 0.5F, 0.05F, 0.4F, 0.03F, 0.22F},
    {125, 540, 563, 1536, 0, 0.5F, 0.05F, 0.4F, 0.03F, -0.22F},
};
static const Gait creature_gaits[] = {{0, LURK_FRAMES, 0, 0, 0.1F, 0.06F, 0.1F, 0.55F, 0},
                                      {0, STALK_FRAMES, 0, 0.3F, 0.6F, 0.12F, 0.15F, 0.6F, 0.03F}};

// What is added to a figure that stands. `arm`, `elbow`, `thigh` and `knee` are its right ones.
typedef struct Stance {
    float arm, elbow, other_arm, lean, twist, thigh, knee;
    float fallen; // from 0 to 1
} Stance;

// Its stances are evenly spaced, so a blow lands on the third.
typedef struct Act {
    int first, last;
    Stance stances[5];
} Act;

#define RAISED                                                                                     \
    { 0.7F, 1.5F, 0.5F, 0.1F, 0.3F, 0, 0, 0 }
#define AIMED                                                                                      \
    { 1.45F, 0, 1.2F, 0.03F, -0.1F, 0, 0, 0 }
#define DOWN                                                                                       \
    { .arm = 0.5F, .other_arm = -0.1F, .lean = -0.3F, .thigh = 0.3F, .knee = 0.6F, .fallen = 1 }

// clang-format off
static const Act acts[] = {
    {RAISE_FRAMES, {RAISED, RAISED, {0.74F, 1.5F, 0.5F, 0.12F, 0.3F, 0, 0, 0}, RAISED, RAISED}},
    {SWING_FRAMES, {RAISED, {1.5F, 1.3F, 0.6F, 0, 1, 0, 0, 0}, {1.4F, 0.1F, 0.2F, 0.25F, -0.3F, 0.3F, 0.3F, 0}, {1, 0.2F, 0, 0.3F, -0.9F, 0.3F, 0.3F, 0}, RAISED}},
    {HEAVE_FRAMES, {RAISED, {2.9F, 1.1F, 2.6F, -0.3F, 0.1F, 0, 0, 0}, {1.5F, 0, 1.3F, 0.6F, -0.2F, 0.5F, 0.5F, 0}, {0.9F, 0, 0.8F, 0.8F, -0.2F, 0.5F, 0.6F, 0}, RAISED}},
    {AIM_FRAMES, {AIMED, AIMED, {1.47F, 0, 1.2F, 0.04F, -0.1F, 0, 0, 0}, AIMED, AIMED}},
    {SHOOT_FRAMES, {AIMED, {1.6F, 0.5F, 1.3F, -0.1F, 0, 0, 0, 0}, {1.5F, 0.2F, 1.2F, 0, 0, 0, 0, 0}, AIMED, AIMED}},
    {RELOAD_FRAMES, {AIMED, {0.4F, 1.4F, 0, 0.2F, 0, 0, 0, 0}, {0.4F, 1.3F, 0.9F, 0.25F, 0, 0, 0, 0}, {0.5F, 1.5F, 0.8F, 0.2F, 0, 0, 0, 0}, AIMED}},
    {KICK_FRAMES, {{.arm = 0}, {0.4F, 0.5F, -0.3F, 0.1F, 0, -0.5F, 1.1F, 0}, {-0.5F, 0.4F, 0.6F, -0.15F, 0, 1, 0.1F, 0}, {0, 0.3F, 0.2F, 0, 0, 0.5F, 0.6F, 0}, {.arm = 0}}},
    {STOMP_FRAMES, {{.arm = 0}, {0.5F, 0.9F, 0.5F, 0, 0, 1.6F, 1.7F, 0}, {-0.3F, 0.6F, -0.3F, 0.5F, 0, 0.6F, 0.3F, 0}, {-0.2F, 0.5F, -0.2F, 0.4F, 0, 0.6F, 0.3F, 0}, {.arm = 0}}},
    {DIE_FRAMES, {{.arm = 0}, {0.4F, 1.5F, 0.4F, 0.7F, 0, 0.3F, 0.5F, 0}, {0.8F, 0.8F, 0.8F, 0.3F, 0, 0.6F, 1, 0.35F}, DOWN, DOWN}},
};
static const Act creature_acts[] = {
    {CLAW_FRAMES, {{.arm = 0}, {2, 0.8F, 0, -0.4F, 0.7F, 0, 0, 0}, {0.9F, 0, 0, 0.2F, -0.5F, 0.3F, 0.2F, 0}, {0.2F, 0, 0, 0.3F, -0.7F, 0.3F, 0.2F, 0}, {.arm = 0}}},
    {LUNGE_FRAMES, {{.arm = 0}, {2.2F, 0.4F, 2.2F, -0.7F, 0, 0, 0, 0}, {1.4F, 0, 1.4F, 0.5F, 0, 0.6F, 0.5F, 0}, {0.7F, 0, 0.7F, 0.6F, 0, 0.6F, 0.5F, 0}, {.arm = 0}}},
    {FLINCH_FRAMES, {{.arm = 0}, {0.6F, 0.9F, -0.4F, -0.8F, 0.4F, 0, 0, 0}, {0.3F, 0.6F, -0.2F, -0.5F, 0.2F, 0, 0, 0}, {.lean = -0.2F}, {.arm = 0}}},
    {FALL_FRAMES, {{.arm = 0}, {0.8F, 0.6F, 0.8F, -0.6F, 0, 0.2F, 0.4F, 0.1F}, {1, 0.3F, 0.6F, -0.3F, 0, 0.5F, 0.8F, 0.55F}, DOWN, DOWN}},
    {RISE_FRAMES, {DOWN, {0.6F, 0, 0.6F, 0.9F, 0, 0.8F, 1.4F, 0.9F}, {0.3F, 0, 0.3F, 0.9F, 0, 1, 1.4F, 0.45F}, {.lean = 0.4F, .fallen = 0.1F}, {.arm = 0}}},
};
// clang-format on

// A heel comes down at frames 5 and 17 of 24.
static Pose pose_in(const Gait *gait, int frame) {
    float phase =
        2 * GLM_PIf * (float)(frame - gait->first + 1) / (float)(gait->last - gait->first + 1);
    float swing = sinf(phase), drop = 1 - cosf(gait->stride * swing);
    Pose pose = {.shift = AT(0, -0.45F * drop - 0.02F * gait->knees, 0)};
    pose.angles[HIPS].y = -0.18F * gait->stride * swing;
    pose.angles[WAIST] = AT(-gait->lean / 2, 0.18F * gait->stride * swing, 0);
    pose.angles[CHEST] = AT(-gait->lean / 2 + 0.015F * swing, 0.2F * gait->stride * swing, 0);
    pose.angles[HEAD].x = gait->lean < 0.5F ? gait->lean / 2 : -0.3F;
    for (int side = 0; side <= LEFT; side += LEFT) {
        float sign = side ? -1 : 1,
              lift = fmaxf(sign * cosf(phase + 0.4F) * (gait->stride < 0 ? -1.0F : 1.0F), 0);
        float knee = gait->knees * (0.1F + lift * lift),
              thigh = sign * gait->stride * swing + 0.3F * knee;
        pose.angles[THIGH + side] = AT(thigh, 0, -gait->sway * sign * swing);
        pose.angles[SHIN + side].x = -knee;
        pose.angles[FOOT + side].x = 0.5F * (knee - thigh) * (1 - lift);
        pose.angles[ARM + side] =
            AT(-sign * gait->arms * swing + (gait->lean > 0.5F ? gait->lean : 0), 0, -0.08F * sign);
        pose.angles[FOREARM + side].x = gait->elbows;
    }
    return pose;
}

// One that stands falls on its back, and one on all fours on its side.
static void add_stance(Pose *pose, Stance it, float weight, const Model *model, Bearing bearing) {
    float reach = bearing == ON_ALL_FOURS ? 0.45F * weight : weight, hips = model->bones->at.y;
    pose->angles[ARM].x += reach * it.arm;
    pose->angles[FOREARM].x += reach * it.elbow;
    pose->angles[ARM + LEFT].x += reach * it.other_arm;
    pose->angles[WAIST].x -= reach * it.lean;
    pose->angles[CHEST].y += reach * it.twist;
    pose->angles[THIGH].x += reach * it.thigh;
    pose->angles[SHIN].x -= reach * it.knee;
    pose->angles[HIPS].raw[bearing == ON_ALL_FOURS ? 2 : 0] += weight * it.fallen * 1.55F;
    pose->shift.y -= weight * it.fallen * hips * (bearing == ON_ALL_FOURS ? 0.5F : 0.85F);
}

static void act(Pose *pose, const Act *it, int frame, const Model *model, Bearing bearing) {
    float place = 4 * ramp((float)it->first, (float)it->last, (float)frame);
    int before = place < 4 ? (int)place : 3;
    float share = glm_smooth(place - (float)before);
    add_stance(pose, it->stances[before], 1 - share, model, bearing);
    add_stance(pose, it->stances[before + 1], share, model, bearing);
}

static void go_on_all_fours(Pose *pose, const Model *model) {
    pose->shift = step(pose->shift, AT(0, -0.3F, -0.25F), model->bones->at.y);
    pose->angles[HIPS].x -= 1.15F;
    pose->angles[HEAD].x += 1.2F;
    for (int side = 0; side <= LEFT; side += LEFT) {
        pose->angles[ARM + side].x += 1.4F - 1.5F * pose->angles[THIGH + side].x;
        pose->angles[THIGH + side].x += 2;
        pose->angles[SHIN + side].x -= 1.6F;
        pose->angles[FOOT + side].x += 0.6F;
    }
}

// The frames between two moves are those of the one before.
Pose pose_at(const Model *model, Bearing bearing, int frame) {
    const Gait *list = bearing == UPRIGHT ? gaits : creature_gaits, *gait = list;
    const Act *first = bearing == UPRIGHT ? acts : creature_acts, *now = NULL;
    while (gait + 1 < list + (bearing == UPRIGHT ? COUNT(gaits) : COUNT(creature_gaits)) &&
           frame >= gait[1].first)
        gait++;
    for (int i = 0; i < (bearing == UPRIGHT ? COUNT(acts) : COUNT(creature_acts)); i++)
        now = frame >= first[i].first ? &first[i] : now;
    Pose pose = now ? pose_in(list, 0) : pose_in(gait, frame);
    if (bearing == ON_ALL_FOURS)
        go_on_all_fours(&pose, model);
    if (now)
        act(&pose, now, frame, model, bearing);
    return pose;
}

int frame_count(Bearing bearing) {
    return 1 +
           (bearing == UPRIGHT ? acts[COUNT(acts) - 1] : creature_acts[COUNT(creature_acts) - 1])
               .last;
}

void add_clips(void) {
    for (const Gait *it = gaits; it < gaits + COUNT(gaits); it++)
        add_clip(it->id, it->first, it->last, it->speed, it->id < 109 || it->id > 121);
}

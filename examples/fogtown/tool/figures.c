// The traveller, the Mourner that haunts the town, three small things, and how the first two move.
#include "fogtown.h"
#include "model.h"

// A limb is its right side's three bones, and then its left's.
enum {
    HIPS,
    WAIST,
    CHEST,
    HEAD,
    ARM,
    FOREARM,
    HAND,
    THIGH = ARM + 6,
    SHIN,
    FOOT,
    BONES = THIGH + 6,
    LEFT = 3
};

static const Bone skeleton[BONES] = {
    {NO_PARENT, {{0, 0.98F, 0}}},
    {HIPS, {{0, 1.14F, 0}}},
    {WAIST, {{0, 1.34F, 0}}},
    {CHEST, {{0, 1.58F, 0}}},
    {CHEST, {{0.225F, 1.48F, 0}}},
    {ARM, {{0.225F, 1.18F, 0}}},
    {FOREARM, {{0.225F, 0.92F, 0}}},
    {CHEST, {{-0.225F, 1.48F, 0}}},
    {ARM + LEFT, {{-0.225F, 1.18F, 0}}},
    {FOREARM + LEFT, {{-0.225F, 0.92F, 0}}},
    {HIPS, {{0.09F, 0.94F, 0}}},
    {THIGH, {{0.09F, 0.52F, 0}}},
    {SHIN, {{0.09F, 0.1F, 0}}},
    {HIPS, {{-0.09F, 0.94F, 0}}},
    {THIGH + LEFT, {{-0.09F, 0.52F, 0}}},
    {SHIN + LEFT, {{-0.09F, 0.1F, 0}}},
};

#define RING(y, z, width, depth, bone)                                                             \
    { y##F, z##F, width##F, depth##F, bone, false }
#define JOINT(y, z, width, depth, bone)                                                            \
    { y##F, z##F, width##F, depth##F, bone, true }

static const Tube traveller[] = {
    {COAT,
     0,
     {RING(1.6, -0.01, 0.07, 0.07, CHEST), RING(1.55, 0., 0.085, 0.08, CHEST),
      RING(1.5, 0., 0.2, 0.1, CHEST), RING(1.38, 0.005, 0.19, 0.125, CHEST),
      JOINT(1.26, 0., 0.175, 0.12, CHEST), JOINT(1.12, 0., 0.165, 0.115, WAIST),
      RING(0.98, 0., 0.195, 0.135, HIPS), RING(0.78, 0., 0.215, 0.16, HIPS),
      RING(0.779, 0., 0.01, 0.01, HIPS)}},
    {COAT,
     0.225F,
     {RING(1.53, 0., 0.01, 0.01, ARM), RING(1.48, 0., 0.062, 0.068, ARM),
      RING(1.32, 0., 0.058, 0.062, ARM), JOINT(1.18, 0., 0.052, 0.056, FOREARM),
      RING(0.95, 0., 0.042, 0.045, FOREARM), RING(0.949, 0., 0.01, 0.01, FOREARM)}},
    {SKIN,
     0.225F,
     {JOINT(0.96, 0., 0.024, 0.028, HAND), RING(0.87, 0.005, 0.022, 0.042, HAND),
      RING(0.79, 0.01, 0.01, 0.025, HAND)}},
    {TROUSERS,
     0.09F,
     {JOINT(0.92, 0., 0.085, 0.09, THIGH), RING(0.72, 0., 0.08, 0.086, THIGH),
      JOINT(0.52, 0.005, 0.064, 0.068, SHIN), RING(0.36, -0.005, 0.06, 0.066, SHIN),
      RING(0.12, 0., 0.05, 0.054, SHIN)}},
    {LEATHER,
     0.09F,
     {JOINT(0.15, 0., 0.045, 0.05, FOOT), RING(0.08, 0.015, 0.048, 0.075, FOOT),
      RING(0.045, 0.055, 0.052, 0.13, FOOT), RING(0., 0.055, 0.054, 0.135, FOOT),
      RING(-0.001, 0.055, 0.01, 0.01, FOOT)}},
    {FACE,
     0,
     {RING(1.83, 0., 0.02, 0.02, HEAD), RING(1.79, 0.005, 0.07, 0.085, HEAD),
      RING(1.72, 0.01, 0.08, 0.1, HEAD), RING(1.65, 0.018, 0.07, 0.09, HEAD),
      RING(1.6, 0.025, 0.048, 0.066, HEAD), JOINT(1.56, 0., 0.046, 0.05, HEAD)}},
    {HAIR,
     0,
     {RING(1.855, -0.005, 0.005, 0.005, HEAD), RING(1.84, -0.003, 0.055, 0.065, HEAD),
      RING(1.79, 0.002, 0.086, 0.102, HEAD), RING(1.72, 0.002, 0.092, 0.113, HEAD),
      RING(1.61, -0.01, 0.082, 0.095, HEAD)}},
};

static const Tube mourner[] = {
    {SHROUD,
     0,
     {RING(1.92, 0.05, 0.01, 0.01, HEAD), RING(1.82, 0.04, 0.085, 0.11, HEAD),
      RING(1.66, 0.03, 0.09, 0.12, HEAD), JOINT(1.56, 0., 0.09, 0.09, HEAD),
      RING(1.47, -0.02, 0.2, 0.14, CHEST), JOINT(1.26, -0.02, 0.14, 0.12, CHEST),
      JOINT(1.1, 0., 0.1, 0.085, WAIST), RING(0.92, 0., 0.17, 0.12, HIPS),
      RING(0.8, 0., 0.02, 0.02, HIPS)}},
    {SHROUD,
     0.225F,
     {RING(1.52, 0., 0.01, 0.01, ARM), RING(1.46, 0., 0.05, 0.055, ARM),
      JOINT(1.18, 0., 0.036, 0.04, FOREARM), JOINT(0.92, 0., 0.026, 0.028, HAND),
      RING(0.74, 0., 0.02, 0.05, HAND), RING(0.5, 0.03, 0.004, 0.01, HAND)}},
    {SHROUD,
     0.09F,
     {JOINT(0.94, 0., 0.075, 0.08, THIGH), JOINT(0.52, 0.01, 0.05, 0.055, SHIN),
      RING(0.34, -0.01, 0.046, 0.052, SHIN), JOINT(0.1, 0., 0.03, 0.034, FOOT),
      RING(0., 0.05, 0.045, 0.12, FOOT)}},
};

static const Bone one_bone = {NO_PARENT, {{0, 0, 0}}};
static const Tube tonic[] = {{LABEL,
                              0,
                              {RING(0.2, 0., 0.002, 0.002, 0), RING(0.199, 0., 0.014, 0.014, 0),
                               RING(0.15, 0., 0.015, 0.015, 0), RING(0.12, 0., 0.038, 0.038, 0),
                               RING(0., 0., 0.038, 0.038, 0)}}};
static const Tube barrel[] = {
    {RUST,
     0,
     {RING(0.9, 0., 0.01, 0.01, 0), RING(0.899, 0., 0.28, 0.28, 0), RING(0.6, 0., 0.31, 0.31, 0),
      RING(0.3, 0., 0.31, 0.31, 0), RING(0., 0., 0.28, 0.28, 0)}}};
static const Tube lantern[] = {
    {RUST,
     0,
     {RING(0.34, 0., 0.01, 0.01, 0), RING(0.26, 0., 0.08, 0.08, 0), RING(0.25, 0., 0.01, 0.01, 0)}},
    {GLOW,
     0,
     {RING(0.26, 0., 0.045, 0.045, 0), RING(0.15, 0., 0.065, 0.065, 0),
      RING(0.06, 0., 0.045, 0.045, 0)}},
    {RUST, 0, {RING(0.07, 0., 0.04, 0.04, 0), RING(0., 0., 0.08, 0.08, 0)}}};

const Model person = {skeleton, BONES, traveller, COUNT(traveller)};
static const Model haunter = {skeleton, BONES, mourner, COUNT(mourner)};

// How a figure carries itself through one cycle. Angles are in radians.
typedef struct Gait {
    int id, first, last, speed;
    float stride;                          // negative for backwards
    float knees, arms, elbows, lean, sway; // the last is sideways, to the right
} Gait;

// Silent Hill 2's own ids and frames, which the engine knows.
static const Gait gaits[] = {
    {101, 1, 10, 256, 0, 0, 0, 0.15F, 0, 0},
    {102, 14, 28, 1280, 0.06F, 0.45F, 0.05F, 0.2F, 0, 0.04F},
    {103, 34, 48, 1280, 0.06F, 0.45F, 0.05F, 0.2F, 0, -0.04F},
    {104, 51, 74, 1408, 0.46F, 0.85F, 0.32F, 0.3F, 0.04F, 0},
    {105, 75, 98, 1536, -0.34F, 0.7F, 0.15F, 0.4F, -0.03F, 0},
    {106, 99, 122, 1536, 0.7F, 1.5F, 0.6F, 1.3F, 0.16F, 0},
    {107, 123, 146, 1792, 0.76F, 1.6F, 0.7F, 1.4F, 0.2F, 0},
    {108, 147, 170, 2048, 0.82F, 1.7F, 0.8F, 1.5F, 0.25F, 0},
    {109, 171, 190, 2048, 0.15F, 0.7F, 0.2F, 0.6F, 0.05F, 0.08F},
    {110, 191, 210, 2048, 0.15F, 0.7F, 0.2F, 0.6F, 0.05F, -0.08F},
    {121, 453, 470, 1024, 0.1F, 0.4F, 0.1F, 1.9F, 0.5F, 0},
    {124, 516, 539, 1536, 0, 0.5F, 0.05F, 0.4F, 0.03F, 0.22F},
    {125, 540, 563, 1536, 0, 0.5F, 0.05F, 0.4F, 0.03F, -0.22F},
};
static const Gait mourner_gaits[] = {{0, 0, 14, 0, 0, 0.1F, 0.06F, 0.1F, 0.55F, 0},
                                     {0, 15, 45, 0, 0.3F, 0.6F, 0.12F, 0.15F, 0.6F, 0.03F}};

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

// The frames between two gaits are those of the one before.
static void save_figure(const Model *model, const Gait *list, int count, const char *path) {
    Bytes file = {0};
    put_model(&file, model, NULL, 0);
    save(&file, "%s.mdl", path);
    for (int frame = 0, at = 0; count > 0 && frame <= list[count - 1].last; frame++) {
        at += at + 1 < count && frame == list[at + 1].first;
        Pose pose = pose_in(&list[at], frame);
        put_frame(&file, model, &pose);
    }
    if (count > 0)
        save(&file, "%s.anm", path);
    save_shadow(model, path);
}

void make_figures(void) {
    save_figure(&person, gaits, COUNT(gaits), "data/chr/you/you");
    for (const Gait *it = gaits; it < gaits + COUNT(gaits); it++)
        add_clip(it->id, it->first, it->last, it->speed, it->id < 109 || it->id > 121);
    save_figure(&haunter, mourner_gaits, COUNT(mourner_gaits), "data/chr/mrn/mrn");
    save_figure(&(Model){&one_bone, 1, tonic, COUNT(tonic)}, NULL, 0, "data/chr/item/tonic");
    save_figure(&(Model){&one_bone, 1, barrel, COUNT(barrel)}, NULL, 0, "data/chr/item/barrel");
    save_figure(&(Model){&one_bone, 1, lantern, COUNT(lantern)}, NULL, 0, "data/chr/item/lantern");
}

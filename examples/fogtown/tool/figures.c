// The traveller, Wren, and the three kinds of creature. They share one skeleton, at several sizes.
#include "fogtown.h"
#include "model.h"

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

static const Tube traveller[] = {
    {COAT, 0,
     .rings = {RING(1.6, -0.01, 0.07, 0.07, CHEST), RING(1.55, 0., 0.085, 0.08, CHEST),
               RING(1.5, 0., 0.2, 0.1, CHEST), RING(1.38, 0.005, 0.19, 0.125, CHEST),
               JOINT(1.26, 0., 0.175, 0.12, CHEST), JOINT(1.12, 0., 0.165, 0.115, WAIST),
               RING(0.98, 0., 0.195, 0.135, HIPS), RING(0.78, 0., 0.215, 0.16, HIPS),
               RING(0.779, 0., 0.01, 0.01, HIPS)}},
    {COAT, 0.225F,
     .rings = {RING(1.53, 0., 0.01, 0.01, ARM), RING(1.48, 0., 0.062, 0.068, ARM),
               RING(1.32, 0., 0.058, 0.062, ARM), JOINT(1.18, 0., 0.052, 0.056, FOREARM),
               RING(0.95, 0., 0.042, 0.045, FOREARM), RING(0.949, 0., 0.01, 0.01, FOREARM)}},
    {SKIN, 0.225F,
     .rings = {JOINT(0.96, 0., 0.024, 0.028, HAND), RING(0.87, 0.005, 0.022, 0.042, HAND),
               RING(0.79, 0.01, 0.01, 0.025, HAND)}},
    {TROUSERS, 0.09F,
     .rings = {JOINT(0.92, 0., 0.085, 0.09, THIGH), RING(0.72, 0., 0.08, 0.086, THIGH),
               JOINT(0.52, 0.005, 0.064, 0.068, SHIN), RING(0.36, -0.005, 0.06, 0.066, SHIN),
               RING(0.12, 0., 0.05, 0.054, SHIN)}},
    {LEATHER, 0.09F,
     .rings = {JOINT(0.15, 0., 0.045, 0.05, FOOT), RING(0.08, 0.015, 0.048, 0.075, FOOT),
               RING(0.045, 0.055, 0.052, 0.13, FOOT), RING(0., 0.055, 0.054, 0.135, FOOT),
               RING(-0.001, 0.055, 0.01, 0.01, FOOT)}},
    {FACE, 0,
     .rings = {RING(1.83, 0., 0.02, 0.02, HEAD), RING(1.79, 0.005, 0.07, 0.085, HEAD),
               RING(1.72, 0.01, 0.08, 0.1, HEAD), RING(1.65, 0.018, 0.07, 0.09, HEAD),
               RING(1.6, 0.025, 0.048, 0.066, HEAD), JOINT(1.56, 0., 0.046, 0.05, HEAD)}},
    {HAIR, 0,
     .rings = {RING(1.855, -0.005, 0.005, 0.005, HEAD), RING(1.84, -0.003, 0.055, 0.065, HEAD),
               RING(1.79, 0.002, 0.086, 0.102, HEAD), RING(1.72, 0.002, 0.092, 0.113, HEAD),
               RING(1.61, -0.01, 0.082, 0.095, HEAD)}},
};

static const Tube mourner[] = {
    {SHROUD, 0,
     .rings = {RING(1.92, 0.05, 0.01, 0.01, HEAD), RING(1.82, 0.04, 0.085, 0.11, HEAD),
               RING(1.66, 0.03, 0.09, 0.12, HEAD), JOINT(1.56, 0., 0.09, 0.09, HEAD),
               RING(1.47, -0.02, 0.2, 0.14, CHEST), JOINT(1.26, -0.02, 0.14, 0.12, CHEST),
               JOINT(1.1, 0., 0.1, 0.085, WAIST), RING(0.92, 0., 0.17, 0.12, HIPS),
               RING(0.8, 0., 0.02, 0.02, HIPS)}},
    {SHROUD, 0.225F,
     .rings = {RING(1.52, 0., 0.01, 0.01, ARM), RING(1.46, 0., 0.05, 0.055, ARM),
               JOINT(1.18, 0., 0.036, 0.04, FOREARM), JOINT(0.92, 0., 0.026, 0.028, HAND),
               RING(0.74, 0., 0.02, 0.05, HAND), RING(0.5, 0.03, 0.004, 0.01, HAND)}},
    {SHROUD, 0.09F,
     .rings = {JOINT(0.94, 0., 0.075, 0.08, THIGH), JOINT(0.52, 0.01, 0.05, 0.055, SHIN),
               RING(0.34, -0.01, 0.046, 0.052, SHIN), JOINT(0.1, 0., 0.03, 0.034, FOOT),
               RING(0., 0.05, 0.045, 0.12, FOOT)}},
};

static const Tube bell_hood = {
    BRASS, 0,
    .rings = {RING(2.02, 0.03, 0.005, 0.005, HEAD), RING(1.97, 0.03, 0.09, 0.09, HEAD),
              RING(1.85, 0.03, 0.13, 0.13, HEAD), RING(1.65, 0.03, 0.16, 0.16, HEAD),
              RING(1.53, 0.03, 0.25, 0.25, HEAD), RING(1.6, 0.03, 0.05, 0.05, HEAD)}};

// A figure made from another's tubes, in other clothes.
typedef struct Variant {
    Bone bones[BONES];
    Tube tubes[COUNT(traveller)];
} Variant;

const Model person = {skeleton, BONES, traveller, COUNT(traveller)};
static const Model haunter = {skeleton, BONES, mourner, COUNT(mourner)};
Model wren, sexton;

// What has the texture of its trunk gets the clothes.
static Model vary(Variant *it, const Model *of, Texture clothes, float size, float girth) {
    for (int i = 0; i < BONES; i++)
        it->bones[i] = (Bone){skeleton[i].parent, glms_vec3_scale(skeleton[i].at, size)};
    for (int i = 0; i < of->tube_count; i++) {
        Tube *tube = &it->tubes[i];
        *tube = of->tubes[i];
        tube->texture = tube->texture == of->tubes->texture ? clothes : tube->texture;
        tube->x *= size;
        for (Ring *ring = tube->rings; ring < tube->rings + MAX_RINGS; ring++)
            *ring = (Ring){ring->y * size,      ring->z * size, ring->width * girth,
                           ring->depth * girth, ring->bone,     ring->at_joint};
    }
    return (Model){it->bones, BONES, it->tubes, of->tube_count};
}

static void save_figure(Model model, Bearing bearing, const char *path) {
    Bytes file = {0};
    put_model(&file, &model, NULL, 0);
    save(&file, "%s.mdl", path);
    for (int frame = 0; frame < frame_count(bearing); frame++) {
        Pose pose = pose_at(&model, bearing, frame);
        put_frame(&file, &model, &pose);
    }
    save(&file, "%s.anm", path);
    save_shadow(&model, path);
}

void make_figures(void) {
    static Variant girl, stray, giant;
    const Tube hooded[] = {mourner[0], mourner[1], mourner[2], bell_hood};
    sexton = vary(&giant, &(Model){skeleton, BONES, hooded, COUNT(hooded)}, RUST, 1.3F, 1.65F);
    wren = vary(&girl, &person, RAINCOAT, 0.91F, 0.9F);
    add_clips();
    save_figure(person, UPRIGHT, "data/chr/you/you");
    save_figure(wren, UPRIGHT, "data/chr/wrn/wrn");
    save_figure(haunter, STOOPED, "data/chr/mrn/mrn");
    save_figure(vary(&stray, &haunter, HIDE_OF_STRAY, 0.8F, 1), ON_ALL_FOURS, "data/chr/sty/sty");
    save_figure(sexton, STOOPED, "data/chr/sxt/sxt");
}

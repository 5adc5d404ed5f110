// A model is tubes, each a stack of level rings. Places are in metres with Y up; it faces +Z.
#ifndef FOGTOWN_MODEL_H
#define FOGTOWN_MODEL_H

#include "place.h"

enum { NO_PARENT = 255, MAX_RINGS = 9, MAX_BONES = 48 };

typedef struct Bone {
    int parent;
    vec3s at;
} Bone;

typedef struct Ring {
    float y, z, width, depth; // the last two are radii
    int bone;
    bool at_joint; // then it follows that bone's parent as much
} Ring;

// From the top down. The list of rings ends at one with no width.
typedef struct Tube {
    Texture texture;
    float x; // each is mirrored if this is not 0, and the mirror's bones follow its own by three
    Ring rings[MAX_RINGS];
} Tube;

typedef struct Model {
    const Bone *bones;
    int bone_count;
    const Tube *tubes;
    int tube_count;
} Model;

// Of one frame.
typedef struct Pose {
    vec3s shift;             // of the root
    vec3s angles[MAX_BONES]; // about the game's axes: X swings a hanging limb forwards
} Pose;

// It takes over `textures`, a chunk's body of `texture_count`; or with NULL, paints its own.
void put_model(Bytes *to, const Model *model, Bytes *textures, int texture_count);
void put_frame(Bytes *to, const Model *model, const Pose *pose);
void save_shadow(const Model *model, const char *path);

// figures.c
extern const Model person;

#endif

// A model is tubes, each a stack of level rings. Places are in metres with Y up; it faces +Z.
#ifndef FOGTOWN_MODEL_H
#define FOGTOWN_MODEL_H

#include "place.h"

enum { NO_PARENT = 255, MAX_RINGS = 9, MAX_BONES = 48 };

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

typedef struct Bone {
    int parent;
    vec3s at;
} Bone;

typedef struct Ring {
    float y, z, width, depth; // the last two are radii
    int bone;
    bool at_joint; // then it follows that bone's parent as much
} Ring;

#define RING(y, z, width, depth, bone)                                                             \
    { y##F, z##F, width##F, depth##F, bone, false }
#define JOINT(y, z, width, depth, bone)                                                            \
    { y##F, z##F, width##F, depth##F, bone, true }

// From the top down. The list of rings ends at one with no width.
typedef struct Tube {
    Texture texture;
    float x; // each is mirrored if this is not 0, and the mirror's bones follow its own by three
    Ring rings[MAX_RINGS];
    bool lies; // on its side, just above the ground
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
extern Model wren, sexton;

// moves.c. The last two have a creature's moves.
typedef enum Bearing { UPRIGHT, STOOPED, ON_ALL_FOURS } Bearing;
Pose pose_at(const Model *model, Bearing bearing, int frame);
int frame_count(Bearing bearing);
void add_clips(void);

#endif

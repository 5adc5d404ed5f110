// A model made ready to draw: its parts cut into batches of few enough bones, and its skeleton.
#ifndef PP_SCENE_PICTURE_RIG_H
#define PP_SCENE_PICTURE_RIG_H

#include "scene/pack/store.h"
#include "scene/world/motion.h"

typedef struct pp_rig_bone {
    pp_affine unbind; // from the model's space to the bone's
    pp_affine rest;   // from the bone's to its parent's, when bound
    uint32_t parent;
} pp_rig_bone;

// A vertex's bones are places in `bones`.
typedef struct pp_rig_batch {
    pp_pack_part part; // with this batch's vertices and indices
    uint8_t bones[PP_BONES_A_DRAW];
    int bone_count;
} pp_rig_batch;

typedef struct pp_rig {
    pp_rig_bone *bones;
    pp_rig_batch *batches;
    uint32_t bone_count, batch_count;
    uint8_t order[PP_PACK_ROOT]; // parents first
    float radius;                // about its feet
    pp_vec3 low, high;           // of a box round it and its feet, as bound
    pp_pack_skin_vertex *vertices;
    uint16_t *indices;
    uint32_t vertex_count, index_count;
} pp_rig;

// Makes a model's rig its `prepared`, and fills its mesh, unless that is done. It may be absent.
void pp_rig_prepare(pp_store *store, pp_asset *model);
// Gives each bone's place in the world. A file for another skeleton, or none, leaves it as bound.
void pp_rig_pose(const pp_rig *rig, const pp_pack_file *motion_file, const pp_motion *motion,
                 const pp_affine *place, pp_affine *bones);

#endif

#include "scene/picture/rig.h"

#include <string.h>

#include "scene/numbers.h"

// It runs twice: first to count, when the rig's arrays are NULL.
typedef struct cutter {
    pp_rig *rig;
    const pp_pack_skin_vertex *vertices;
    struct copy {
        uint32_t batch, number; // of the vertex's last copy; the former counts from 1
    } * copies;
    pp_rig_batch batch;
} cutter;

// The bone's place in the batch, which it joins if need be; or -1 if that is full.
static int seat(pp_rig_batch *batch, uint8_t bone) {
    const uint8_t *found = memchr(batch->bones, bone, (size_t)batch->bone_count);
    if (found || batch->bone_count == PP_BONES_A_DRAW)
        return found ? (int)(found - batch->bones) : -1;
    batch->bones[batch->bone_count] = bone;
    return batch->bone_count++;
}

static bool seat_triangle(cutter *it, uint32_t first_vertex, const uint16_t *corners) {
    int before = it->batch.bone_count;
    for (int corner = 0; corner < 3; corner++) {
        uint32_t source = first_vertex + corners[corner];
        const pp_pack_skin_vertex *vertex = &it->vertices[source];
        for (int i = 0; i < 4 && it->copies[source].batch != it->rig->batch_count + 1; i++) {
            if (vertex->weights[i] && seat(&it->batch, vertex->bones[i]) < 0) {
                it->batch.bone_count = before;
                return false;
            }
        }
    }
    return true;
}

static void take_in(pp_rig *rig, pp_vec3 point) {
    pp_vec3 low = rig->low, high = rig->high;
    rig->radius = pp_most(rig->radius, pp_length(point));
    rig->low =
        (pp_vec3){pp_least(low.x, point.x), pp_least(low.y, point.y), pp_least(low.z, point.z)};
    rig->high =
        (pp_vec3){pp_most(high.x, point.x), pp_most(high.y, point.y), pp_most(high.z, point.z)};
}

static void add_corner(cutter *it, uint32_t source) {
    pp_rig *rig = it->rig;
    struct copy *copy = &it->copies[source];
    if (copy->batch != rig->batch_count + 1) {
        pp_pack_skin_vertex vertex = it->vertices[source];
        for (int i = 0; i < 4; i++)
            vertex.bones[i] = vertex.weights[i] ? (uint8_t)seat(&it->batch, vertex.bones[i]) : 0;
        if (rig->vertices)
            rig->vertices[rig->vertex_count] = vertex;
        take_in(rig, pp_vec(vertex.position));
        *copy =
            (struct copy){rig->batch_count + 1, rig->vertex_count++ - it->batch.part.first_vertex};
    }
    if (rig->indices)
        rig->indices[rig->index_count] = (uint16_t)copy->number;
    rig->index_count++;
    it->batch.part.index_count++;
}

static void cut(cutter *it, const pp_pack_file *file) {
    pp_rig *rig = it->rig;
    pp_pack_section parts = pp_pack_find(file, "PART");
    memset(it->copies, 0, pp_pack_find(file, "SKIN").count * sizeof *it->copies);
    rig->batch_count = rig->vertex_count = rig->index_count = 0;
    for (size_t i = 0; i < parts.count; i++) {
        pp_pack_part part = PP_PACK_RECORD(pp_pack_part, parts, i);
        const uint16_t *next =
            (const uint16_t *)pp_pack_find(file, "INDX").bytes + part.first_index;
        for (const uint16_t *end = next + part.index_count; next < end; rig->batch_count++) {
            it->batch = (pp_rig_batch){.part = part};
            it->batch.part.first_vertex = rig->vertex_count;
            it->batch.part.first_index = rig->index_count;
            it->batch.part.index_count = 0;
            for (; next < end && seat_triangle(it, part.first_vertex, next); next += 3) {
                for (int corner = 0; corner < 3; corner++)
                    add_corner(it, part.first_vertex + next[corner]);
            }
            if (rig->batches)
                rig->batches[rig->batch_count] = it->batch;
        }
    }
}

static void take_skeleton(pp_rig *rig, pp_pack_section bones) {
    bool placed[PP_PACK_ROOT + 1] = {[PP_PACK_ROOT] = true};
    for (uint32_t count = 0, i = 0; count < rig->bone_count; i = (i + 1) % rig->bone_count) {
        pp_pack_bone bone = PP_PACK_RECORD(pp_pack_bone, bones, i);
        if (placed[i] || !placed[bone.parent])
            continue;
        pp_affine bind = pp_affine_from_columns(bone.bind);
        rig->bones[i] = (pp_rig_bone){pp_affine_inverse(&bind),
                                      bone.parent == PP_PACK_ROOT
                                          ? bind
                                          : pp_affine_join(&rig->bones[bone.parent].unbind, &bind),
                                      bone.parent};
        rig->order[count++] = (uint8_t)i;
        placed[i] = true;
    }
}

void pp_rig_prepare(pp_store *store, pp_asset *model) {
    if (!model || model->prepared)
        return;
    const pp_pack_file *file = pp_asset_file(model);
    pp_pack_section skin = pp_pack_find(file, "SKIN"), bones = pp_pack_find(file, "BONE");
    uint32_t number = model->holding.read.asset;
    pp_rig counted = {.bone_count = bones.count}, *rig = NULL;
    cutter it = {&counted, (const pp_pack_skin_vertex *)skin.bytes,
                 .copies = pp_store_take(store, skin.count * sizeof(struct copy), number)};
    if (it.copies) {
        cut(&it, file);
        rig = pp_store_take(store,
                            sizeof *rig + bones.count * sizeof *rig->bones +
                                counted.batch_count * sizeof *rig->batches +
                                counted.vertex_count * sizeof *rig->vertices +
                                counted.index_count * sizeof *rig->indices,
                            number);
    }
    if (rig) {
        *rig = counted;
        rig->bones = (pp_rig_bone *)(rig + 1);
        rig->batches = (pp_rig_batch *)(rig->bones + rig->bone_count);
        rig->vertices = (pp_pack_skin_vertex *)(rig->batches + rig->batch_count);
        rig->indices = (uint16_t *)(rig->vertices + rig->vertex_count);
        model->prepared = it.rig = rig;
        cut(&it, file);
        take_skeleton(rig, bones);
        model->mesh = (pp_render_mesh){PP_MESH_SKIN,      rig->vertices,    rig->indices,
                                       rig->vertex_count, rig->index_count, {0}};
    }
    pp_store_give_back(store, it.copies);
}

typedef struct joint {
    pp_rotation rotation;
    pp_vec3 offset;
} joint;

static joint joint_between(joint from, joint to, float share) {
    return (joint){pp_rotation_between(from.rotation, to.rotation, share),
                   pp_between(from.offset, to.offset, share)};
}

static joint joint_at(const pp_rig *rig, pp_pack_section poses, uint32_t frame, uint32_t bone) {
    uint32_t last = poses.count / rig->bone_count - 1;
    const pp_pack_pose *pose =
        PP_ROW(pp_pack_pose, poses, (frame < last ? frame : last) * rig->bone_count + bone);
    return (joint){pp_rotation_of(pp_times(
                       (pp_vec3){pose->angles[0], pose->angles[1], pose->angles[2]}, 1.0F / 4096)),
                   pose->translated ? pp_vec(pose->translation)
                                    : pp_apply(&rig->bones[bone].rest, (pp_vec3){0})};
}

static joint joint_in(const pp_rig *rig, pp_pack_section poses, pp_frames frames, uint32_t bone) {
    return joint_between(joint_at(rig, poses, frames.first, bone),
                         joint_at(rig, poses, frames.second, bone), frames.share);
}

void pp_rig_pose(const pp_rig *rig, const pp_pack_file *motion_file, const pp_motion *motion,
                 const pp_affine *place, pp_affine *bones) {
    pp_pack_section poses = pp_pack_find(motion_file, "POSE");
    bool moves = poses.count > 0 &&
                 PP_PACK_RECORD(pp_pack_motion, pp_pack_find(motion_file, "MOTN"), 0).bones ==
                     rig->bone_count;
    pp_frames now = pp_playing_frames(&motion->now), before = pp_playing_frames(&motion->before);
    for (uint32_t i = 0; i < rig->bone_count; i++) {
        uint32_t bone = rig->order[i], parent = rig->bones[bone].parent;
        pp_affine local = rig->bones[bone].rest;
        if (moves) {
            joint it = joint_in(rig, poses, now, bone);
            if (motion->fading > 0)
                it = joint_between(it, joint_in(rig, poses, before, bone), motion->fading);
            local = pp_affine_of(it.rotation, it.offset);
        }
        bones[bone] = pp_affine_join(parent == PP_PACK_ROOT ? place : &bones[parent], &local);
    }
}

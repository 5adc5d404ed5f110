// .mdl, .anm and .kg1. A tube of hair is a transparent part, and any other an opaque one.
#include "model.h"

#include <stdlib.h>

enum { SIDES = 10, HEADER = 0x40 };

// What one of the two passes has.
typedef struct Pass {
    Bytes parts, vertices, indices;
    uint32_t part_count, vertex_count;
} Pass;

static vec3s in_game(vec3s at) {
    return glms_vec3_scale(AT(at.x, -at.y, at.z), METRE);
}

static int ring_count(const Tube *tube) {
    int count = 0;
    while (count < MAX_RINGS && tube->rings[count].width > 0)
        count++;
    return count;
}

static vec3s on_ring(const Tube *tube, int number, int side, bool mirror) {
    const Ring *ring = &tube->rings[number];
    float angle = 2 * GLM_PIf * (float)side / SIDES;
    vec3s at = AT((mirror ? -tube->x : tube->x) + ring->width * sinf(angle), ring->y,
                  ring->z - ring->depth * cosf(angle));
    return in_game(tube->lies ? AT(at.z, at.x + 0.035F, at.y) : at);
}

// Pair N is bone N and its parent.
static void put_vertex(Pass *pass, const Model *model, const Tube *tube, int number, int side,
                       bool mirror) {
    int last = ring_count(tube) - 1,
        bone = (tube->rings[number].bone + LEFT * mirror) % model->bone_count;
    bool shared = tube->rings[number].at_joint;
    vec3s down = glms_vec3_sub(on_ring(tube, number + (number < last), side, mirror),
                               on_ring(tube, number - (number > 0), side, mirror));
    vec3s round = glms_vec3_sub(on_ring(tube, number, side + 1, mirror),
                                on_ring(tube, number, side - 1, mirror));
    vec3s inward = glms_vec3_normalize(glms_vec3_cross(round, down));
    vec3s at = glms_vec3_sub(on_ring(tube, number, side, mirror), in_game(model->bones[bone].at));
    float u = (float)side / SIDES,
          v = (tube->rings[0].y - tube->rings[number].y) / (tube->rings[0].y - tube->rings[last].y);
    float own = shared ? 0.5F : 1;
    if (tube->texture == HAIR) {
        F32(&pass->vertices, at.x, at.y, at.z, 1, own, 1 - own, 0, 0, inward.x, inward.y, inward.z,
            0, u, v, 0, 0);
        U16(&pass->vertices, bone, shared ? bone : -1, -1, -1);
    } else {
        F32(&pass->vertices, at.x, at.y, at.z, own, 1 - own, 0, 0);
        U16(&pass->vertices, lrintf(inward.x * 32767), lrintf(inward.y * 32767),
            lrintf(inward.z * 32767), 0);
        F32(&pass->vertices, u, v);
        U8(&pass->vertices, bone, shared ? model->bone_count + bone : 0, 0, 0);
    }
    pass->vertex_count++;
}

// Every part lists every bone and pair. A texture's slot is its id less 1.
static void put_part(Pass *pass, const Model *model, const Tube *tube, uint32_t first_index) {
    Bytes part = {0};
    uint32_t bones = (uint32_t)model->bone_count, count = pass->indices.size / 2 - first_index;
    if (tube->texture == HAIR) {
        U32(&part, 0, 0, 1, 0x70, 0x80, 2, 1, 0, 0, 0, 0, 0, 0);
        F32(&part, 0.7F, 0.7F, 0.7F, 0, 0.3F, 0.3F, 0.3F, 0, 0, 0, 0, 0);
        U32(&part, first_index, count, 0);
    } else {
        U32(&part, 0, 0, bones, 0x80, bones, 0x80 + 2 * bones, 1, 0x80 + 4 * bones,
            0x82 + 4 * bones);
        U32(&part,
            tube->texture == LEATHER || (tube->texture >= LABEL && tube->texture <= STEEL) ? 4
            : tube->texture == GLOW                                                        ? 1
                                                                                           : 2,
            1, 0, 0, 0, 0, 0, 0);
        F32(&part, 0.7F, 0.7F, 0.7F, 0, 0.3F, 0.3F, 0.3F, 0, 40, 40, 40, 0);
        U32(&part, first_index, count, 0);
        for (uint32_t i = 0; i < 2 * bones; i++)
            U16(&part, i % bones);
    }
    U16(&part, tube->texture - 1);
    if (tube->texture == HAIR)
        align(&part, 16);
    U8(&part, 3, 3, 2, 2);
    align(&part, 16);
    patch(&part, 0, part.size);
    append(&pass->parts, &part);
    pass->part_count++;
}

static void put_tube(Pass *pass, const Model *model, const Tube *tube, bool mirror) {
    int64_t first = pass->vertex_count;
    uint32_t first_index = pass->indices.size / 2;
    for (int i = 0; i < ring_count(tube) * (SIDES + 1); i++)
        put_vertex(pass, model, tube, i / (SIDES + 1), i % (SIDES + 1), mirror);
    for (int ring = 1; ring < ring_count(tube); ring++, first += SIDES + 1) {
        U16(&pass->indices, first, first);
        for (int side = 0; side <= SIDES; side++)
            U16(&pass->indices, first + side, first + SIDES + 1 + side);
        U16(&pass->indices, first + 2 * SIDES + 1, first + 2 * SIDES + 1);
    }
    put_part(pass, model, tube, first_index);
}

// Gives a field of the model's header the offset of what comes next.
static void mark(Bytes *to, uint32_t field) {
    align(to, 16);
    patch(to, HEADER + field, to->size - HEADER);
}

static void put_list(Bytes *to, uint32_t field, uint32_t count, Bytes *list) {
    patch(to, HEADER + field, count);
    mark(to, field + 4);
    append(to, list);
}

static void put_skeleton(Bytes *to, const Model *model) {
    Bytes parents = {0}, pairs = {0}, matrices = {0};
    mark(to, 0x08);
    for (int i = 0; i < model->bone_count; i++) {
        const Bone *bone = &model->bones[i];
        int second = bone->parent == NO_PARENT ? i : bone->parent;
        put_floats(to, glms_translate_make(in_game(bone->at)).raw[0], 16);
        U8(&parents, bone->parent);
        U8(&pairs, i, second);
        put_floats(
            &matrices,
            glms_translate_make(in_game(glms_vec3_sub(bone->at, model->bones[second].at))).raw[0],
            16);
    }
    put_list(to, 0x0C, (uint32_t)model->bone_count, &parents);
    put_list(to, 0x14, (uint32_t)model->bone_count, &pairs);
    mark(to, 0x1C);
    append(to, &matrices);
}

static void put_slots(Bytes *to) {
    Bytes ids = {0}, slots = {0};
    for (int id = 1; id < TEXTURE_END; id++) {
        U32(&ids, id);
        U32(&slots, id - 1, 1);
    }
    put_list(to, 0x30, TEXTURE_END - 1, &ids);
    put_list(to, 0x38, TEXTURE_END - 1, &slots);
    mark(to, 0x40);
    mark(to, 0x48);
    mark(to, 0x50);
    mark(to, 0xA0);
}

void put_model(Bytes *to, const Model *model, Bytes *textures, int texture_count) {
    Pass passes[2] = {0};
    bool wanted[TEXTURE_END] = {false};
    for (const Tube *tube = model->tubes; tube < model->tubes + model->tube_count; tube++) {
        wanted[tube->texture] = true;
        for (int mirror = 0; mirror <= (tube->x != 0); mirror++)
            put_tube(&passes[tube->texture == HAIR], model, tube, mirror);
    }
    U32(to, 0, 0x100, 0, 0, HEADER);
    align(to, HEADER);
    U32(to, 0xFFFF0003, 4);
    put_zeros(to, 0xB0 - 8);
    put_skeleton(to, model);
    put_slots(to);
    for (uint32_t i = 0; i < 2; i++) {
        put_list(to, 0x20 + 8 * i, passes[i].part_count, &passes[i].parts);
        mark(to, 0x90 + 4 * i);
        append(to, &passes[i].indices);
        put_list(to, 0x80 + 8 * i, passes[i].vertex_count, &passes[i].vertices);
    }
    align(to, 16);
    patch(to, 0x0C, to->size);
    if (textures)
        append(to, textures);
    patch(to, 0x08, (uint32_t)(textures ? texture_count : put_textures(to, wanted)));
}

// The root has code 2, a place and angles. The others have code 1, angles alone.
void put_frame(Bytes *to, const Model *model, const Pose *pose) {
    for (int bone = 0; bone < model->bone_count; bone++) {
        int left = model->bone_count - bone;
        if (bone % 8 == 0)
            U32(to, (0x11111111 >> 4 * (left < 8 ? 8 - left : 0)) + (bone == 0));
        if (bone == 0)
            put_floats(to, in_game(glms_vec3_add(model->bones->at, pose->shift)).raw, 3);
        for (int axis = 0; axis < 3; axis++)
            U16(to, lrintf(pose->angles[bone].raw[axis] * 4096));
    }
}

// A box for each bone, a little inside the rings that end on it, so that it does not shade its own
// skin.
void save_shadow(const Model *model, const char *path) {
    Bytes hulls = {0};
    int count = 0;
    for (int bone = 0; bone < model->bone_count; bone++) {
        vec3s low = glms_vec3_broadcast(FLT_MAX), high = glms_vec3_broadcast(-FLT_MAX),
              origin = in_game(model->bones[bone].at);
        for (int i = 0; i < model->tube_count * MAX_RINGS * 2; i++) {
            const Tube *tube = &model->tubes[i / 2 / MAX_RINGS];
            int number = i / 2 % MAX_RINGS, mirror = i % 2;
            const Ring *ring = &tube->rings[number];
            if (ring->width == 0 || (mirror && tube->x == 0) ||
                (ring->bone + 3 * mirror != bone && ring[-(number > 0)].bone + 3 * mirror != bone))
                continue;
            vec3s middle =
                glms_vec3_sub(in_game(AT(mirror ? -tube->x : tube->x, ring->y, ring->z)), origin);
            low =
                glms_vec3_minv(low, step(middle, AT(ring->width, 0, ring->depth), -0.65F * METRE));
            high =
                glms_vec3_maxv(high, step(middle, AT(ring->width, 0, ring->depth), 0.65F * METRE));
        }
        if (low.y < high.y) {
            put_hull(&hulls, bone, low, high, NULL);
            count++;
        }
    }
    save_hulls(&hulls, count, path, "kg1");
}

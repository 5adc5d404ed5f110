// .mdl: a skeleton, skinned parts, morph targets and textures.
#include <math.h>
#include <string.h>

#include "formats/pc/image.h"
#include "formats/pc/mesh.h"

// Where the fields of a part are, and of the model's header, for each of the two passes.
typedef struct layout {
    uint8_t parts, vertices, indices, vertex_size;
    uint8_t slots, material, pose, cull, diffuse, strip;
} layout;

static const layout layouts[] = {
    [PP_PACK_OPAQUE] = {0x20, 0x80, 0x90, 48, 0x18, 0x24, 0x26, 0x28, 0x44, 0x74},
    [PP_PACK_TRANSPARENT] = {0x28, 0x88, 0x94, 72, 0x08, 0x14, 0x16, 0x18, 0x34, 0x64},
};

typedef struct list {
    uint64_t at;
    uint32_t count;
} list;

typedef struct model_reader {
    pp_pc_input *in;
    pp_pack_writer *out;
    uint64_t header;
    const pp_pack_bone *bones;
    uint32_t bone_count;
    list pairs, ids, slots;
} model_reader;

// A count and then an offset from `base`.
static list read_list(pp_pc_input *in, uint64_t base, unsigned field, size_t stride,
                      const char *what) {
    list found = {.count = pp_pc_u32(in, base + field)};
    found.at = base + pp_pc_u32(in, base + field + 4);
    return pp_pc_span(in, found.at, found.count, stride, what) ? found : (list){0};
}

// Where record `index` is, which the field at `at` names.
static uint64_t item(pp_pc_input *in, list from, uint32_t index, size_t stride, uint64_t at,
                     const char *what) {
    if (index >= from.count)
        pp_pc_break(in, at, "this must name one of %u %s, not %u", from.count, what, index);
    return from.at + (uint64_t)index * stride;
}

static void read_bones(model_reader *model) {
    pp_pc_input *in = model->in;
    list parents = read_list(in, model->header, 0x0C, 1, "the bones' parents");
    uint64_t matrices = model->header + pp_pc_u32(in, model->header + 8);
    if (!pp_pc_rule(in, parents.count - 1 < PP_PACK_ROOT, model->header + 0x0C,
                    "a model must have 1 to 255 bones, not %u", parents.count))
        return;
    for (uint32_t i = 0; i < parents.count; i++) {
        pp_pack_bone bone = {.parent = pp_pc_u8(in, parents.at + i)};
        pp_pc_floats(in, matrices + 64 * i, bone.bind, 16);
        uint32_t above = bone.parent;
        for (uint32_t steps = 0; above < parents.count && steps < parents.count; steps++)
            above = pp_pc_u8(in, parents.at + above);
        if (above != PP_PACK_ROOT)
            pp_pc_break(in, parents.at + i, "a bone's parents must lead to a root");
        PP_PACK_ADD(model->out, "BONE", bone);
    }
    model->bones = pp_pack_records(model->out, "BONE");
    model->bone_count = pp_pack_count(model->out, "BONE");
}

static uint32_t second_of_pair(model_reader *model, uint32_t pair, uint64_t at) {
    return pp_pc_u8(model->in, item(model->in, model->pairs, pair, 2, at, "bone pairs") + 1);
}

typedef struct loose_vertex {
    float position[3], normal[3], uv[2], weights[4];
    uint32_t bones[4];
} loose_vertex;

static loose_vertex read_opaque_vertex(model_reader *model, uint64_t at, list bones, list pairs) {
    pp_pc_input *in = model->in;
    loose_vertex vertex = {0};
    pp_pc_floats(in, at, vertex.position, 3);
    pp_pc_floats(in, at + 0x0C, vertex.weights, 4);
    pp_pc_floats(in, at + 0x24, vertex.uv, 2);
    for (int i = 0; i < 3; i++)
        vertex.normal[i] = (float)(int16_t)pp_pc_u16(in, at + 0x1C + 2 * i) / -32768;
    at += 0x2C;
    vertex.bones[0] = pp_pc_u16(in, item(in, bones, pp_pc_u8(in, at), 2, at, "bones of its part"));
    for (int i = 1; i < 4; i++) {
        uint32_t code = pp_pc_u8(in, at + i);
        if (code == 0 || code == 255) {
            vertex.weights[i] = 0;
            continue;
        }
        uint64_t pair = item(in, pairs, code - bones.count, 2, at + i, "pairs of its part");
        vertex.bones[i] = second_of_pair(model, pp_pc_u16(in, pair), pair);
    }
    return vertex;
}

static loose_vertex read_transparent_vertex(model_reader *model, uint64_t at) {
    pp_pc_input *in = model->in;
    loose_vertex vertex = {.bones = {pp_pc_u16(in, at + 0x40)}};
    pp_pc_floats(in, at, vertex.position, 3);
    pp_pc_floats(in, at + 0x10, vertex.weights, 4);
    pp_pc_copy(in, at + 0x20, vertex.normal, sizeof vertex.normal, "a vertex");
    pp_pc_floats(in, at + 0x30, vertex.uv, 2);
    bool ended = false;
    for (int i = 1; i < 4; i++) {
        uint16_t pair = pp_pc_u16(in, at + 0x40 + 2 * i);
        ended |= pair == UINT16_MAX;
        if (ended)
            vertex.weights[i] = 0;
        else
            vertex.bones[i] = second_of_pair(model, pair, at + 0x40 + 2 * i);
        vertex.normal[i - 1] = -vertex.normal[i - 1]; // as the opaque ones are
    }
    return vertex;
}

// Rounds the running total, so that the shares add up to 255 exactly.
static void store_weights(const float weights[4], uint8_t to[4]) {
    double sums[5] = {0};
    for (int i = 0; i < 4; i++)
        sums[i + 1] = sums[i] + fmaxf(weights[i], 0);
    long given = 0;
    for (int i = 0; i < 4; i++) {
        long due = sums[4] > 0 ? lrint(sums[i + 1] / sums[4] * 255) : 255;
        to[i] = (uint8_t)(due - given);
        given = due;
    }
}

static void store_vertex(model_reader *model, const loose_vertex *from, uint64_t at,
                         pp_pack_skin_vertex *to) {
    for (int i = 0; i < 4; i++) {
        if (!pp_pc_rule(model->in, from->bones[i] < model->bone_count, at,
                        "a vertex must name one of %u bones, not %u", model->bone_count,
                        from->bones[i]))
            return;
        to->bones[i] = (uint8_t)from->bones[i];
    }
    const float *m = model->bones[from->bones[0]].bind, *p = from->position, *n = from->normal;
    float normal[3];
    for (int i = 0; i < 3; i++) {
        to->position[i] = m[i] * p[0] + m[4 + i] * p[1] + m[8 + i] * p[2] + m[12 + i];
        normal[i] = m[i] * n[0] + m[4 + i] * n[1] + m[8 + i] * n[2];
    }
    pp_pc_store_normal(normal, to->normal);
    to->uv[0] = from->uv[0];
    to->uv[1] = 1 - from->uv[1];
    store_weights(from->weights, to->weights);
}

// A vertex names its bones through its part's lists, so it is read when a part first uses it.
static void read_part_vertices(model_reader *model, uint64_t at, const pp_pack_part *part,
                               list vertices) {
    pp_pc_input *in = model->in;
    bool opaque = part->pass == PP_PACK_OPAQUE;
    list bones = opaque ? read_list(in, at, 0x08, 2, "a part's bones") : (list){0};
    list pairs = opaque ? read_list(in, at, 0x10, 2, "a part's pairs") : (list){0};
    const uint16_t *indices = pp_pack_records(model->out, "INDX");
    pp_pack_skin_vertex *stored = pp_pack_records(model->out, "SKIN");
    for (size_t i = 0; i < part->index_count && in->ok && !model->out->full; i++) {
        size_t index = indices[part->first_index + i];
        pp_pack_skin_vertex *to = &stored[part->first_vertex + index];
        if (to->weights[0] | to->weights[1] | to->weights[2] | to->weights[3])
            continue;
        uint64_t from = vertices.at + index * layouts[part->pass].vertex_size;
        loose_vertex vertex = opaque ? read_opaque_vertex(model, from, bones, pairs)
                                     : read_transparent_vertex(model, from);
        store_vertex(model, &vertex, from, to);
    }
}

static void read_material(model_reader *model, uint64_t at, pp_pack_part *part) {
    pp_pc_input *in = model->in;
    const layout *fields = &layouts[part->pass];
    part->material = pp_pc_u8(in, at + fields->material);
    part->pose = pp_pc_u8(in, at + fields->pose);
    part->cull = pp_pc_u32(in, at + fields->cull) != 0;
    pp_pc_floats(in, at + fields->diffuse, part->diffuse, 3);
    if (part->pass == PP_PACK_OPAQUE) {
        pp_pc_copy(in, at + pp_pc_u32(in, at + 0x20), part->sampler, 4, "a part's sampler");
        pp_pc_floats(in, at + 0x54, part->ambient, 3);
        pp_pc_floats(in, at + 0x64, part->specular, 3);
    }
    list slots = read_list(in, at, fields->slots, 2, "a part's texture slots");
    if (slots.count == 0)
        return;
    uint64_t slot = item(in, model->slots, pp_pc_u16(in, slots.at), 8, slots.at, "texture slots");
    part->texture_id =
        pp_pc_u32(in, item(in, model->ids, pp_pc_u32(in, slot), 4, slot, "textures"));
}

static void read_pass(model_reader *model, uint8_t pass) {
    pp_pc_input *in = model->in;
    const layout *fields = &layouts[pass];
    list vertices = read_list(in, model->header, fields->vertices, fields->vertex_size, "vertices");
    list parts = read_list(in, model->header, fields->parts, fields->strip + 8, "the parts");
    uint64_t indices = model->header + pp_pc_u32(in, model->header + fields->indices);
    uint32_t first_vertex = pp_pack_count(model->out, "SKIN");
    pp_pack_grow(model->out, "SKIN", sizeof(pp_pack_skin_vertex), vertices.count);
    uint64_t at = parts.at;
    for (uint32_t i = 0; i < parts.count; i++) {
        uint32_t size = pp_pc_u32(in, at);
        if (!pp_pc_rule(in, size >= fields->strip + 8u, at, "a part must hold its header"))
            return;
        pp_pack_part part = {.pass = pass, .sampler = {3, 3, 2, 2}, .first_vertex = first_vertex};
        read_material(model, at, &part);
        part.first_index = pp_pack_count(model->out, "INDX");
        uint64_t strip = indices + 2 * (uint64_t)pp_pc_u32(in, at + fields->strip);
        pp_pc_read_strip(in, strip, pp_pc_u32(in, at + fields->strip + 4), vertices.count,
                         model->out);
        part.index_count = pp_pack_count(model->out, "INDX") - part.first_index;
        read_part_vertices(model, at, &part, vertices);
        if (part.index_count > 0)
            PP_PACK_ADD(model->out, "PART", part);
        at += size;
    }
}

static void read_morphs(model_reader *model) {
    pp_pc_input *in = model->in;
    uint64_t header = model->header;
    list nodes = read_list(in, header, 0x44, 6, "the morph nodes");
    pp_pack_add(model->out, "MNOD", pp_pc_span(in, nodes.at, nodes.count, 6, "the morph nodes"), 6,
                nodes.count);
    list targets = read_list(in, header, 0x4C, 8, "the morph targets");
    for (uint64_t i = 0; i < targets.count && in->ok; i++) {
        pp_pack_run run = {pp_pack_count(model->out, "MDLT"), pp_pc_u32(in, targets.at + 8 * i)};
        uint64_t at = header + pp_pc_u32(in, targets.at + 8 * i + 4);
        const uint8_t *deltas = pp_pc_span(in, at, run.count, 8, "a morph target");
        for (uint32_t j = 0; j < run.count && in->ok; j++, at += 8)
            item(in, nodes, pp_pc_u16(in, at + 6), 6, at + 6, "morph nodes");
        pp_pack_add(model->out, "MDLT", deltas, 8, run.count);
        PP_PACK_ADD(model->out, "MTGT", run);
    }
    uint64_t at = header + pp_pc_u32(in, header + 0xA0);
    uint32_t first_vertex = 0;
    for (unsigned pass = 0; pass < 2; pass++) {
        uint32_t vertices = pp_pc_u32(in, header + layouts[pass].vertices);
        for (uint32_t left = pp_pc_u32(in, header + 0x98 + 4 * pass); left > 0; left--, at += 6) {
            uint16_t row[3];
            pp_pc_copy(in, at, row, sizeof row, "the morph map");
            pp_pack_morph_map map = {row[0], first_vertex + row[1], row[2]};
            if (!pp_pc_rule(in, row[0] + map.count <= nodes.count && row[1] + map.count <= vertices,
                            at, "the morph map must name nodes and vertices that exist"))
                return;
            PP_PACK_ADD(model->out, "MMAP", map);
        }
        first_vertex += vertices;
    }
}

bool pp_pc_read_model(pp_pc_input *in, pp_pack_writer *out) {
    model_reader model = {.in = in, .out = out, .header = pp_pc_u32(in, 0x10)};
    pp_pc_span(in, model.header, 1, 0xB0, "the model's header");
    pp_pc_expect(in, model.header, 0xFFFF0003, "a model's magic number");
    pp_pc_expect(in, model.header + 4, 4, "a PC model's version");
    read_bones(&model);
    model.pairs = read_list(in, model.header, 0x14, 2, "the bone pairs");
    model.ids = read_list(in, model.header, 0x30, 4, "the texture ids");
    model.slots = read_list(in, model.header, 0x38, 8, "the texture slots");
    read_pass(&model, PP_PACK_OPAQUE);
    read_pass(&model, PP_PACK_TRANSPARENT);
    read_morphs(&model);
    uint32_t textures = pp_pc_u8(in, 0) ? 0 : pp_pc_u32(in, 8);
    if (textures > 0)
        pp_pc_read_images(in, pp_pc_u32(in, 0x0C), textures, out);
    return in->ok;
}

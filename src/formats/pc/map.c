// .map: a room's or a tile's textures and geometry.
#include <math.h>
#include <string.h>

#include "formats/pack/space.h"
#include "formats/pc/image.h"
#include "formats/pc/mesh.h"

enum { MAX_SECTIONS = 4, MAX_VERTICES = 65536 };

typedef struct map_reader {
    pp_pc_input *in;
    pp_pack_writer *out;
    uint64_t materials;
    uint32_t material_count;
    pp_pack_draw draw;                  // the one being read
    pp_pack_run sections[MAX_SECTIONS]; // of the mesh being read
    uint32_t section_count, vertex_count;
    uint64_t indices, indices_end;
} map_reader;

static void from_bgra(const uint8_t *bgra, uint8_t rgba[4]) {
    memcpy(rgba, (uint8_t[]){bgra[2], bgra[1], bgra[0], bgra[3]}, 4);
}

static int16_t fixed_uv(float value) {
    float scaled = value * PP_PACK_UV_ONE;
    return (int16_t)(scaled > INT16_MAX   ? INT16_MAX
                     : scaled > INT16_MIN ? lrintf(scaled)
                                          : INT16_MIN);
}

static void read_vertices(map_reader *map, uint64_t at, uint32_t stride, uint32_t count) {
    const uint8_t *from = pp_pc_span(map->in, at, count, stride, "a section's vertices");
    pp_pack_vertex *to = from ? pp_pack_grow(map->out, "VERT", sizeof *to, count) : NULL;
    for (size_t i = 0; to && i < count; i++, from += stride) {
        float normal[3] = {0}, uv[2];
        pp_pc_floats(map->in, at + i * stride, to[i].position, 3);
        if (stride >= 0x20)
            memcpy(normal, from + 12, sizeof normal);
        pp_pc_store_normal(normal, to[i].normal);
        memset(to[i].colour, 255, 4);
        if (stride == 0x18 || stride == 0x24)
            from_bgra(from + stride - 12, to[i].colour);
        memcpy(uv, from + stride - 8, sizeof uv);
        to[i].uv[0] = fixed_uv(uv[0]);
        to[i].uv[1] = fixed_uv(1 - uv[1]);
    }
}

static void read_sections(map_reader *map, uint64_t at) {
    pp_pc_input *in = map->in;
    uint32_t total = pp_pc_u32(in, at), count = pp_pc_u32(in, at + 4);
    if (!pp_pc_rule(in, count <= MAX_SECTIONS, at + 4,
                    "a mesh must have at most 4 vertex sections, not %u", count))
        return;
    map->section_count = count;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t row = at + 8 + 12 * i;
        uint64_t start = pp_pc_u32(in, row);
        uint32_t stride = pp_pc_u32(in, row + 4), size = pp_pc_u32(in, row + 8);
        bool known = stride == 0x14 || stride == 0x18 || stride == 0x20 || stride == 0x24;
        if (!pp_pc_rule(in, known, row + 4, "a vertex must be 20, 24, 32 or 36 bytes, not %u",
                        stride) ||
            !pp_pc_rule(in, size % stride == 0 && size / stride < MAX_VERTICES, row + 8,
                        "a section must hold whole vertices, and fewer than 65536") ||
            !pp_pc_rule(in, start + size <= total, row, "a section must lie within its vertices"))
            return;
        map->sections[i] = (pp_pack_run){pp_pack_count(map->out, "VERT"), size / stride};
        read_vertices(map, at + 8 + 12 * count + start, stride, size / stride);
    }
}

// A batch and a decal's run both start with a material and a section.
static bool begin_draw(map_reader *map, uint64_t at) {
    pp_pc_input *in = map->in;
    uint32_t material = pp_pc_u32(in, at), section = pp_pc_u32(in, at + 4);
    if (!pp_pc_span(in, at, 1, 12, "a batch") ||
        !pp_pc_rule(in, material < map->material_count, at,
                    "a batch must name one of %u materials, not %u", map->material_count,
                    material) ||
        !pp_pc_rule(in, section < map->section_count, at + 4,
                    "a batch must name one of %u sections, not %u", map->section_count, section))
        return false;
    uint64_t row = map->materials + 16 * (uint64_t)material;
    uint16_t mode = pp_pc_u16(in, row);
    uint8_t colours[8];
    pp_pc_copy(in, row + 4, colours, sizeof colours, "a material");
    pp_pack_draw *draw = &map->draw;
    draw->mode = (uint8_t)mode;
    draw->texture_id = pp_pc_u16(in, row + 2);
    from_bgra(colours, draw->diffuse);
    from_bgra(colours + 4, draw->highlight);
    draw->highlight_power = mode == 2 ? pp_pc_f32(in, row + 12) : 0;
    draw->first_vertex = map->sections[section].first;
    draw->first_index = pp_pack_count(map->out, "INDX");
    map->vertex_count = map->sections[section].count;
    return pp_pc_rule(in, mode <= 4 || mode == 6, row,
                      "a material's mode must be 0 to 4 or 6, not %u", mode);
}

static void end_draw(map_reader *map) {
    map->draw.index_count = pp_pack_count(map->out, "INDX") - map->draw.first_index;
    if (map->draw.index_count > 0)
        PP_PACK_ADD(map->out, "DRAW", map->draw);
}

static void read_strips(map_reader *map, uint64_t at, uint32_t length, uint32_t count) {
    if (!pp_pc_rule(map->in, (uint64_t)length * count <= (map->indices_end - map->indices) / 2, at,
                    "a mesh's parts must not need more indices than it has"))
        return;
    for (uint32_t i = 0; length > 0 && i < count && map->in->ok; i++) {
        pp_pc_read_strip(map->in, map->indices, length, map->vertex_count, map->out);
        map->indices += 2 * (uint64_t)length;
    }
}

static void read_batches(map_reader *map, uint64_t at, uint32_t count) {
    pp_pc_input *in = map->in;
    for (uint32_t i = 0; i < count && begin_draw(map, at); i++) {
        uint32_t parts = pp_pc_u32(in, at + 8);
        at += 12;
        pp_pc_span(in, at, parts, 8, "a batch's parts");
        for (uint32_t part = 0; part < parts && in->ok; part++, at += 8) {
            uint32_t a = pp_pc_u16(in, at), b = pp_pc_u8(in, at + 3);
            bool swap = pp_pc_u8(in, at + 2) != 0;
            read_strips(map, at, swap ? b : a, swap ? a : b);
        }
        end_draw(map);
    }
}

static void read_runs(map_reader *map, uint64_t at, uint32_t count) {
    for (uint32_t i = 0; i < count && begin_draw(map, at); i++, at += 16) {
        uint32_t length = pp_pc_u32(map->in, at + 8);
        read_strips(map, at + 8, length, pp_pc_u32(map->in, at + 12));
        end_draw(map);
    }
}

static void read_mesh(map_reader *map, uint64_t at) {
    pp_pc_input *in = map->in;
    pp_pc_span(in, at, 1, 0x30, "a mesh");
    read_sections(map, at + pp_pc_u32(in, at + 0x20));
    map->indices = at + pp_pc_u32(in, at + 0x24);
    map->indices_end = map->indices + pp_pc_u32(in, at + 0x28);
    if (map->draw.pass == PP_PACK_DECAL)
        read_runs(map, at + 0x30, pp_pc_u32(in, at + 0x2C));
    else
        read_batches(map, at + 0x34, pp_pc_u32(in, at + 0x30));
    if (map->indices != map->indices_end)
        pp_pc_break(in, at + 0x28, "a mesh's parts must use up its indices, but leave %u bytes",
                    (unsigned)(map->indices_end - map->indices));
}

static void read_object(map_reader *map, uint64_t at) {
    pp_pc_input *in = map->in;
    map->draw.variant = pp_pc_u8(in, at);
    map->draw.group = pp_pc_u8(in, at + 1);
    for (int pass = PP_PACK_OPAQUE; pass <= PP_PACK_DECAL; pass++) {
        uint64_t list = at + pp_pc_u32(in, at + 8 + 4 * pass);
        uint32_t meshes = list == at ? 0 : pp_pc_u32(in, list);
        pp_pc_span(in, list + 4, meshes, 4, "a list of meshes");
        map->draw.pass = pass;
        for (uint64_t i = 0; i < meshes && in->ok; i++)
            read_mesh(map, list + pp_pc_u32(in, list + 4 + 4 * i));
    }
}

static void read_geometry(pp_pc_input *in, uint64_t body, uint64_t end, pp_pack_writer *out) {
    pp_pc_expect(in, body, 0x20010730, "the geometry's magic number");
    map_reader map = {.in = in, .out = out, .materials = body + pp_pc_u32(in, body + 8)};
    map.material_count = pp_pc_u32(in, body + 12);
    if (!pp_pc_rule(in, map.materials + 16 * (uint64_t)map.material_count <= end, body + 8,
                    "the materials must lie within their chunk"))
        return;
    uint64_t at = body + 16;
    for (uint32_t left = pp_pc_u32(in, body + 4); left > 0; left--) {
        uint32_t size = pp_pc_u32(in, at + 4);
        if (!pp_pc_rule(in, size >= 20 && at + size <= end, at + 4,
                        "an object must hold its header and lie within its chunk"))
            return;
        read_object(&map, at);
        at += size;
    }
}

// Moves the map to an origin of its own, which the 3DS's 24-bit floats need, and finds the boxes,
// since those of an edited map may be stale.
static void place(pp_pack_writer *out) {
    pp_pack_vertex *vertices = pp_pack_records(out, "VERT");
    const uint16_t *indices = pp_pack_records(out, "INDX");
    pp_pack_draw *draws = pp_pack_records(out, "DRAW");
    if (!draws || !vertices || !indices || out->full)
        return;
    size_t vertex_count = pp_pack_count(out, "VERT"), draw_count = pp_pack_count(out, "DRAW");
    pp_pack_box world = pp_pack_no_box;
    for (size_t i = 0; i < vertex_count; i++)
        pp_pack_widen(&world, vertices[i].position);
    pp_pack_place where = {.box = pp_pack_no_box};
    for (int axis = 0; axis < 3; axis++) {
        where.origin[axis] = 1024 * rintf(world.low[axis] / 2048 + world.high[axis] / 2048);
        for (size_t i = 0; i < vertex_count; i++)
            vertices[i].position[axis] -= where.origin[axis];
    }
    for (pp_pack_draw *draw = draws; draw < draws + draw_count; draw++) {
        draw->box = pp_pack_no_box;
        for (size_t i = 0; i < draw->index_count; i++)
            pp_pack_widen(&draw->box,
                          vertices[draw->first_vertex + indices[draw->first_index + i]].position);
        pp_pack_widen(&where.box, draw->box.low);
        pp_pack_widen(&where.box, draw->box.high);
    }
    PP_PACK_ADD(out, "PLAC", where);
}

bool pp_pc_read_map(pp_pc_input *in, pp_pack_writer *out) {
    pp_pc_expect(in, 0, 0x20010510, "a map's magic number");
    pp_pc_expect(in, 4, (uint32_t)in->cursor.size, "the file's length");
    uint64_t at = 16;
    for (uint32_t left = pp_pc_u32(in, 8); left > 0; left--) {
        uint32_t type = pp_pc_u32(in, at), size = pp_pc_u32(in, at + 4);
        if (!pp_pc_rule(in, type == 1 || type == 2, at, "a chunk's type must be 1 or 2, not %u",
                        type) ||
            !pp_pc_span(in, at + 16, size, 1, "a chunk"))
            return false;
        at += 16;
        if (type == 1)
            read_geometry(in, at, at + size, out);
        else
            pp_pc_read_images(in, at, PP_PC_UNTIL_MARK, out);
        at += size;
    }
    if (pp_pc_rule(in, at + 16 > in->cursor.size, at, "the chunks must end where the file does"))
        place(out);
    return in->ok;
}

// A map or a model as glTF. That has Y up and counts metres, so the game's space is turned over
// about X, and divided by 500.
#include <cglm/cglm.h>
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formats/pc/image.h"
#include "pack/job.h"
#include "pack/tools/conversions.h"
#include "pack/tools/gltf.h"

static const float scales[3] = {1 / 500.0F, -1 / 500.0F, -1 / 500.0F};

typedef struct exporter {
    pp_pc_file files[2]; // the one to convert, and its area's shared map
    pp_gltf gltf;
    pp_pack_writer scratch; // MADE: pairs of a texture's id and its number
    cJSON *primitives;
} exporter;

// -1 if neither file has it.
static int texture_for(exporter *it, uint32_t id) {
    const uint32_t(*made)[2] = (const uint32_t(*)[2])pp_pack_records(&it->scratch, "MADE");
    for (size_t i = 0; i < pp_pack_count(&it->scratch, "MADE"); i++) {
        if (made[i][0] == id)
            return (int)made[i][1];
    }
    for (const pp_pc_file *file = it->files; file < it->files + 2; file++) {
        const pp_pc_image *image = pp_pack_records(&file->sections, PP_PC_IMAGES);
        for (size_t left = pp_pack_count(&file->sections, PP_PC_IMAGES); left > 0;
             left--, image++) {
            uint8_t *rgba =
                image->id == id ? malloc(4 * (size_t)image->width * image->height) : NULL;
            if (!rgba)
                continue;
            pp_pc_image_decode(image, file->bytes.data + image->offset, rgba);
            uint32_t pair[2] = {id,
                                (uint32_t)pp_gltf_add_texture(&it->gltf, rgba, (int)image->width,
                                                              (int)image->height, true)};
            free(rgba);
            PP_PACK_ADD(&it->scratch, "MADE", pair);
            return (int)pair[1];
        }
    }
    return -1;
}

static int add_material(exporter *it, uint32_t texture_id, uint8_t pass, bool cull) {
    int number = 0, texture = texture_for(it, texture_id);
    cJSON *material = pp_gltf_add(&it->gltf, "materials", &number),
          *surface = cJSON_AddObjectToObject(material, "pbrMetallicRoughness");
    cJSON_AddNumberToObject(surface, "metallicFactor", 0);
    if (texture >= 0)
        cJSON_AddNumberToObject(cJSON_AddObjectToObject(surface, "baseColorTexture"), "index",
                                texture);
    cJSON_AddStringToObject(material, "alphaMode", pass == PP_PACK_OPAQUE ? "MASK" : "BLEND");
    cJSON_AddBoolToObject(material, "doubleSided", !cull);
    return number;
}

static void add_vertex(pp_pack_writer *to, const float position[3], const int8_t normal[4], float u,
                       float v) {
    vec3 place, facing;
    for (int i = 0; i < 3; i++) {
        place[i] = position[i] * scales[i];
        facing[i] = (float)normal[i] * scales[i];
    }
    glm_vec3_normalize(facing);
    PP_PACK_ADD(to, "POSI", place);
    PP_PACK_ADD(to, "NORM", facing);
    pp_pack_add(to, "TEXC", (float[]){u, 1 - v}, 2 * sizeof(float), 1);
}

// Takes the vertices that have been gathered, which start at `lowest` of the indices.
static void add_primitive(exporter *it, pp_pack_writer *vertices, uint16_t *indices, uint32_t count,
                          uint16_t lowest, int material) {
    static const struct {
        const char *tag, *name;
        int width, type;
    } attributes[] = {{"POSI", "POSITION", 3, PP_GLTF_FLOAT},
                      {"NORM", "NORMAL", 3, PP_GLTF_FLOAT},
                      {"TEXC", "TEXCOORD_0", 2, PP_GLTF_FLOAT},
                      {"JOIN", "JOINTS_0", 4, PP_GLTF_U8},
                      {"WEIG", "WEIGHTS_0", 4, PP_GLTF_FLOAT}};
    cJSON *primitive = cJSON_CreateObject(),
          *list = cJSON_AddObjectToObject(primitive, "attributes");
    cJSON_AddItemToArray(it->primitives, primitive);
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        uint32_t length = pp_pack_count(vertices, attributes[i].tag);
        if (length > 0)
            cJSON_AddNumberToObject(
                list, attributes[i].name,
                pp_gltf_add_accessor(&it->gltf, pp_pack_records(vertices, attributes[i].tag),
                                     length, attributes[i].width, attributes[i].type,
                                     PP_GLTF_VERTICES));
    }
    for (size_t i = 0; i < count; i++)
        indices[i] -= lowest;
    cJSON_AddNumberToObject(
        primitive, "indices",
        pp_gltf_add_accessor(&it->gltf, indices, count, 1, PP_GLTF_U16, PP_GLTF_INDICES));
    cJSON_AddNumberToObject(primitive, "material", material);
    it->gltf.buffer.full |= vertices->full;
    pp_pack_drop(vertices, 0);
}

static pp_pack_run span_of(const uint16_t *indices, uint32_t count) {
    uint32_t lowest = UINT16_MAX, highest = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = indices[i] < lowest ? indices[i] : lowest;
        highest = indices[i] > highest ? indices[i] : highest;
    }
    return (pp_pack_run){lowest, highest - lowest + 1};
}

static void add_draw(exporter *it, const pp_pack_draw *draw) {
    const pp_pack_writer *sections = &it->files[0].sections;
    uint16_t *indices = (uint16_t *)pp_pack_records(sections, "INDX") + draw->first_index;
    pp_pack_run span = span_of(indices, draw->index_count);
    const pp_pack_vertex *vertex =
        (pp_pack_vertex *)pp_pack_records(sections, "VERT") + draw->first_vertex + span.first;
    pp_pack_writer gathered = {0};
    for (uint32_t i = 0; i < span.count; i++, vertex++)
        add_vertex(&gathered, vertex->position, vertex->normal,
                   (float)vertex->uv[0] / PP_PACK_UV_ONE, (float)vertex->uv[1] / PP_PACK_UV_ONE);
    add_primitive(it, &gathered, indices, draw->index_count, (uint16_t)span.first,
                  add_material(it, draw->texture_id, draw->pass, true));
}

static void add_part(exporter *it, const pp_pack_part *part) {
    const pp_pack_writer *sections = &it->files[0].sections;
    uint16_t *indices = (uint16_t *)pp_pack_records(sections, "INDX") + part->first_index;
    pp_pack_run span = span_of(indices, part->index_count);
    const pp_pack_skin_vertex *vertex =
        (pp_pack_skin_vertex *)pp_pack_records(sections, "SKIN") + part->first_vertex + span.first;
    pp_pack_writer gathered = {0};
    for (uint32_t i = 0; i < span.count; i++, vertex++) {
        const uint8_t *shares = vertex->weights;
        bool used = shares[0] | shares[1] | shares[2] | shares[3];
        float weights[4] = {used ? (float)shares[0] / 255 : 1, (float)shares[1] / 255,
                            (float)shares[2] / 255, (float)shares[3] / 255};
        add_vertex(&gathered, vertex->position, used ? vertex->normal : (int8_t[4]){127},
                   vertex->uv[0], vertex->uv[1]);
        PP_PACK_ADD(&gathered, "JOIN", vertex->bones);
        PP_PACK_ADD(&gathered, "WEIG", weights);
    }
    add_primitive(it, &gathered, indices, part->index_count, (uint16_t)span.first,
                  add_material(it, part->texture_id, part->pass, part->cull));
}

static void bind_matrix(const pp_pack_bone *bone, mat4 matrix) {
    glm_mat4_identity(matrix);
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 3; row++)
            matrix[column][row] =
                bone->bind[4 * column + row] * scales[row] / (column < 3 ? scales[column] : 1);
    }
}

// Node 0 holds the mesh, and node 1 the roots. The bones follow.
static void add_skeleton(exporter *it, cJSON *mesh_node) {
    const pp_pack_bone *bones = pp_pack_records(&it->files[0].sections, "BONE");
    int count = (int)pp_pack_count(&it->files[0].sections, "BONE");
    cJSON *skin = pp_gltf_add(&it->gltf, "skins", NULL),
          *joints = cJSON_AddArrayToObject(skin, "joints");
    cJSON *nodes[PP_PACK_ROOT + 1] = {[PP_PACK_ROOT] = pp_gltf_add(&it->gltf, "nodes", NULL)};
    mat4 inverses[PP_PACK_ROOT];
    for (int i = 0; i < count; i++) {
        nodes[i] = pp_gltf_add(&it->gltf, "nodes", NULL);
        bind_matrix(&bones[i], inverses[i]);
        glm_mat4_inv(inverses[i], inverses[i]);
        inverses[i][3][3] = 1;
        cJSON_AddItemToArray(joints, cJSON_CreateNumber(2 + i));
    }
    for (int i = 0; i < count; i++) {
        mat4 local;
        bind_matrix(&bones[i], local);
        if (bones[i].parent != PP_PACK_ROOT)
            glm_mat4_mul(inverses[bones[i].parent], local, local);
        cJSON_AddItemToObject(nodes[i], "matrix", cJSON_CreateFloatArray(local[0], 16));
        cJSON *children = cJSON_GetObjectItem(nodes[bones[i].parent], "children");
        cJSON_AddItemToArray(children ? children
                                      : cJSON_AddArrayToObject(nodes[bones[i].parent], "children"),
                             cJSON_CreateNumber(2 + i));
    }
    cJSON_AddNumberToObject(skin, "inverseBindMatrices",
                            pp_gltf_add_accessor(&it->gltf, inverses, (size_t)count, 16,
                                                 PP_GLTF_FLOAT, PP_GLTF_NO_TARGET));
    cJSON_AddNumberToObject(mesh_node, "skin", 0);
    cJSON_AddItemToArray(
        cJSON_GetObjectItem(cJSON_GetArrayItem(cJSON_GetObjectItem(it->gltf.root, "scenes"), 0),
                            "nodes"),
        cJSON_CreateNumber(1));
}

// ap38.map takes textures from ap.map beside it, in any letter case.
static bool open_shared_map(exporter *it, const char *path, pp_error *error) {
    size_t folder = pp_folder_length(path), area = strcspn(path + folder, "0123456789.");
    char wanted[PATH_MAX], found[2 * PATH_MAX];
    snprintf(wanted, sizeof wanted, "%.*s.map", (int)area, path + folder);
    snprintf(found, sizeof found, "%.*s.", (int)folder, path);
    DIR *listing = opendir(found);
    const struct dirent *entry = NULL;
    while (listing && (entry = readdir(listing)) && strcasecmp(entry->d_name, wanted) != 0)
        continue;
    snprintf(found, sizeof found, "%.*s%s", (int)folder, path, entry ? entry->d_name : "");
    if (listing)
        closedir(listing);
    return !entry || pp_pc_file_open(&it->files[1], found, pp_pc_read_map, error);
}

// A map is left about its own origin, where a viewer will look for it.
static bool export_file(exporter *it, const pp_convert_job *job, pp_error *error) {
    const pp_pack_writer *sections = &it->files[0].sections;
    const pp_pack_draw *draws = pp_pack_records(sections, "DRAW");
    const pp_pack_part *parts = pp_pack_records(sections, "PART");
    if (!draws && !parts)
        return pp_fail(error, "%s has nothing to draw", job->in);
    it->gltf = pp_gltf_start();
    cJSON *node = pp_gltf_add(&it->gltf, "nodes", NULL);
    cJSON_AddNumberToObject(node, "mesh", 0);
    it->primitives = cJSON_AddArrayToObject(pp_gltf_add(&it->gltf, "meshes", NULL), "primitives");
    for (size_t i = 0; draws && i < pp_pack_count(sections, "DRAW"); i++)
        add_draw(it, &draws[i]);
    for (size_t i = 0; parts && i < pp_pack_count(sections, "PART"); i++)
        add_part(it, &parts[i]);
    if (parts)
        add_skeleton(it, node);
    return pp_gltf_finish(&it->gltf, job->out, error);
}

static bool convert(const pp_convert_job *job, pp_pc_reader *read, pp_error *error) {
    exporter it = {0};
    bool ok = pp_pc_file_open(&it.files[0], job->in, read, error) &&
              (read != pp_pc_read_map || open_shared_map(&it, job->in, error)) &&
              export_file(&it, job, error);
    pp_pc_file_close(&it.files[0]);
    pp_pc_file_close(&it.files[1]);
    pp_pack_drop(&it.scratch, 0);
    return ok;
}

bool pp_convert_map_to_gltf(const pp_convert_job *job, pp_error *error) {
    return convert(job, pp_pc_read_map, error);
}

bool pp_convert_model_to_gltf(const pp_convert_job *job, pp_error *error) {
    return convert(job, pp_pc_read_model, error);
}

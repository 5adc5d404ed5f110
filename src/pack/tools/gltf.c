#include "pack/tools/gltf.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/store.h"

enum { CLAMP_TO_EDGE = 33071, REPEAT = 10497 };

pp_gltf pp_gltf_start(void) {
    return (pp_gltf){
        .root = cJSON_Parse("{\"asset\": {\"version\": \"2.0\", \"generator\": \"Pocketport\"},"
                            "\"scene\": 0, \"scenes\": [{\"nodes\": [0]}]}")};
}

cJSON *pp_gltf_add(pp_gltf *gltf, const char *list, int *number) {
    cJSON *array = cJSON_GetObjectItem(gltf->root, list), *object = cJSON_CreateObject();
    array = array ? array : cJSON_AddArrayToObject(gltf->root, list);
    if (number && array)
        *number = array->valueint++; // counting the list each time would be slow
    else if (array)
        array->valueint++;
    cJSON_AddItemToArray(array, object);
    return object;
}

static void append(void *buffer, void *bytes, int size) {
    pp_pack_add(buffer, "DATA", bytes, 1, (size_t)size);
}

// Of what has been added since `offset`.
static int end_view(pp_gltf *gltf, uint32_t offset, int target) {
    int number = 0;
    cJSON *view = pp_gltf_add(gltf, "bufferViews", &number);
    uint32_t end = pp_pack_count(&gltf->buffer, "DATA");
    cJSON_AddNumberToObject(view, "buffer", 0);
    cJSON_AddNumberToObject(view, "byteOffset", offset);
    cJSON_AddNumberToObject(view, "byteLength", end - offset);
    if (target)
        cJSON_AddNumberToObject(view, "target", target);
    pp_pack_grow(&gltf->buffer, "DATA", 1, -end % 4);
    return number;
}

static void add_bounds(cJSON *accessor, const float *points, size_t count) {
    float low[3] = {points[0], points[1], points[2]}, high[3] = {points[0], points[1], points[2]};
    for (size_t i = 0; i < 3 * count; i++) {
        low[i % 3] = points[i] < low[i % 3] ? points[i] : low[i % 3];
        high[i % 3] = points[i] > high[i % 3] ? points[i] : high[i % 3];
    }
    cJSON_AddItemToObject(accessor, "min", cJSON_CreateFloatArray(low, 3));
    cJSON_AddItemToObject(accessor, "max", cJSON_CreateFloatArray(high, 3));
}

int pp_gltf_add_accessor(pp_gltf *gltf, const void *elements, size_t count, int width, int type,
                         int target) {
    static const char *const shapes[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    size_t size = (size_t)width * (type == PP_GLTF_FLOAT ? 4 : type == PP_GLTF_U16 ? 2 : 1);
    uint32_t offset = pp_pack_count(&gltf->buffer, "DATA");
    int number = 0;
    pp_pack_add(&gltf->buffer, "DATA", elements, 1, size * count);
    cJSON *accessor = pp_gltf_add(gltf, "accessors", &number);
    cJSON_AddNumberToObject(accessor, "bufferView", end_view(gltf, offset, target));
    cJSON_AddNumberToObject(accessor, "componentType", type);
    cJSON_AddNumberToObject(accessor, "count", (double)count);
    cJSON_AddStringToObject(accessor, "type", shapes[width]);
    if (type == PP_GLTF_FLOAT && width == 3 && count > 0)
        add_bounds(accessor, elements, count);
    return number;
}

int pp_gltf_add_texture(pp_gltf *gltf, const uint8_t *rgba, int width, int height, bool clamped) {
    int number = 0;
    uint32_t offset = pp_pack_count(&gltf->buffer, "DATA");
    gltf->buffer.full |= !stbi_write_png_to_func(append, &gltf->buffer, width, height, 4, rgba, 0);
    cJSON *image = pp_gltf_add(gltf, "images", NULL),
          *sampler = pp_gltf_add(gltf, "samplers", NULL);
    cJSON *texture = pp_gltf_add(gltf, "textures", &number);
    cJSON_AddNumberToObject(image, "bufferView", end_view(gltf, offset, PP_GLTF_NO_TARGET));
    cJSON_AddStringToObject(image, "mimeType", "image/png");
    cJSON_AddNumberToObject(sampler, "wrapS", clamped ? CLAMP_TO_EDGE : REPEAT);
    cJSON_AddNumberToObject(sampler, "wrapT", clamped ? CLAMP_TO_EDGE : REPEAT);
    cJSON_AddNumberToObject(texture, "source", number);
    cJSON_AddNumberToObject(texture, "sampler", number);
    return number;
}

static bool add_uri(cJSON *buffer, const uint8_t *bytes, size_t size) {
    static const char start[] = "data:application/octet-stream;base64,";
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *uri = calloc(sizeof start + (size + 2) / 3 * 4, 1), *to = uri ? stpcpy(uri, start) : NULL;
    for (size_t at = 0; to && at < size; at += 3) {
        uint32_t three = (uint32_t)bytes[at] << 16 | (at + 1 < size ? bytes[at + 1] << 8 : 0) |
                         (at + 2 < size ? bytes[at + 2] : 0);
        for (size_t i = 0; i < 4; i++)
            *to++ = at + i > size ? '=' : digits[three >> (18 - 6 * i) & 63];
    }
    bool ok = uri && cJSON_AddStringToObject(buffer, "uri", uri);
    free(uri);
    return ok;
}

static void write_binary(FILE *stream, const char *json, const uint8_t *bytes, uint32_t size) {
    uint32_t length = (uint32_t)strlen(json), padded = (length + 3) & ~3U;
    uint8_t head[20], *to = pp_store_le(pp_store_text(head, "glTF"), 2, 4);
    pp_store_text(pp_store_le(pp_store_le(to, 28 + padded + size, 4), padded, 4), "JSON");
    fwrite(head, 1, sizeof head, stream);
    fprintf(stream, "%-*s", (int)padded, json);
    pp_store_le(pp_store_text(pp_store_le(head, size, 4), "BIN"), 0, 1);
    fwrite(head, 1, 8, stream);
    fwrite(bytes, 1, size, stream);
}

bool pp_gltf_finish(pp_gltf *gltf, const char *path, pp_error *error) {
    const uint8_t *bytes = pp_pack_records(&gltf->buffer, "DATA");
    uint32_t size = pp_pack_count(&gltf->buffer, "DATA");
    bool binary = strncasecmp(strrchr(path, '.'), ".glb", 4) == 0;
    cJSON *buffer = pp_gltf_add(gltf, "buffers", NULL);
    cJSON_AddNumberToObject(buffer, "byteLength", size);
    char *json = bytes && !gltf->buffer.full && (binary || add_uri(buffer, bytes, size))
                     ? cJSON_PrintUnformatted(gltf->root)
                     : NULL;
    pp_output out;
    bool ok = (json || pp_fail(error, "out of memory")) && pp_output_open(&out, path, error);
    if (ok && binary)
        write_binary(out.stream, json, bytes, size);
    else if (ok)
        fprintf(out.stream, "%s\n", json);
    cJSON_free(json);
    cJSON_Delete(gltf->root);
    pp_pack_drop(&gltf->buffer, 0);
    return ok && pp_output_commit(&out, error);
}

// A .map: one object, with a mesh for each batch.
#include <stdlib.h>
#include <string.h>

#include "place.h"

static uint32_t stride_of(const Batch *batch) {
    return batch->finish.mode == UNLIT ? 0x14 : batch->finish.mode == BAKED ? 0x24 : 0x20;
}

static void put_bounds(Bytes *to, const Batch *batch) {
    vec3s low = glms_vec3_broadcast(FLT_MAX), high = glms_vec3_broadcast(-FLT_MAX), at;
    for (uint32_t offset = 0; offset < batch->vertices.size; offset += stride_of(batch)) {
        memcpy(&at, batch->vertices.data + offset, sizeof at);
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    F32(to, low.x, low.y, low.z, 0, high.x, high.y, high.z, 0);
}

// A decal's quads are strips of four. The others are one strip, joined by repeated indices.
static void put_mesh(Bytes *to, Batch *batch, int material) {
    uint32_t start = to->size, size = batch->vertices.size, quads = size / stride_of(batch) / 4;
    bool decal = batch->finish.pass == DECAL;
    Bytes indices = {0};
    for (int64_t first = 0; first < 4 * (int64_t)quads; first += 4) {
        if (!decal && first > 0)
            U16(&indices, first - 1, first);
        U16(&indices, first, first + 1, first + 2, first + 3);
    }
    put_bounds(to, batch);
    U32(to, 0, 0, indices.size);
    if (decal) {
        U32(to, 1, material, 0, 4, quads);
    } else {
        U32(to, 0, 1, material, 0, 1);
        U16(to, indices.size / 2, 1 << 8, 0, 4 * quads - 1);
    }
    patch(to, start + 0x20, to->size - start);
    U32(to, size, 1, 0, stride_of(batch), size);
    append(to, &batch->vertices);
    patch(to, start + 0x24, to->size - start);
    append(to, &indices);
    if (!decal) // its purpose is unknown, but editors expect about the mesh's size here
        patch(to, start + 0x2C, to->size - start);
    align(to, 16);
}

static void put_list(Bytes *to, Place *place, int pass, uint32_t object) {
    uint32_t start = to->size, count = 0;
    for (int i = 0; i < place->batch_count; i++)
        count += place->batches[i].finish.pass == pass;
    if (count == 0)
        return;
    patch(to, object + 8 + 4 * (uint32_t)pass, start - object);
    U32(to, count);
    put_zeros(to, 4 * (size_t)count);
    for (int i = 0, listed = 0; i < place->batch_count; i++) {
        if (place->batches[i].finish.pass != pass)
            continue;
        patch(to, start + 4 * (uint32_t)++listed, to->size - start);
        put_mesh(to, &place->batches[i], i);
    }
}

static void put_geometry(Bytes *to, Place *place) {
    U32(to, 1, 0, 0, 0);
    uint32_t body = to->size, object = body + 16;
    U32(to, 0x20010730, 1, 0, place->batch_count, 0, 0, 0, 0, 0);
    for (int pass = 0; pass < PASSES; pass++)
        put_list(to, place, pass, object);
    patch(to, object + 4, to->size - object);
    patch(to, body + 8, to->size - body);
    for (const Batch *it = place->batches; it < place->batches + place->batch_count; it++) {
        U16(to, it->finish.mode, it->finish.texture);
        U32(to, it->finish.mode == BAKED ? 0xFF000000 : 0xFFB2B2B2,
            it->finish.mode == SHINY ? 0xFF808080 : 0);
        F32(to, it->finish.mode == SHINY ? 24.0F : 0);
    }
    patch(to, body - 12, to->size - body);
}

void save_map(Place *place, Bytes *textures, const char *path) {
    Bytes file = {0};
    U32(&file, 0x20010510, 0, (textures->size > 0) + (place->batch_count > 0), 0);
    if (textures->size > 0)
        U32(&file, 2, textures->size, 0, 0);
    append(&file, textures);
    if (place->batch_count > 0)
        put_geometry(&file, place);
    patch(&file, 4, file.size);
    save(&file, "%s.map", path);
}

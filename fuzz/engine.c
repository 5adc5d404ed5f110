// The scene engine, on a pack that is changed but whose checksums are right. The input is where to
// start, and then changes of 12 bytes: a file, a section, a place in it, and a word to put there.
// This file stands in for the platform's card and renderer.
#include <stdlib.h>
#include <string.h>

#include "base/cursor.h"
#include "base/file.h"
#include "fuzz.h"
#include "platform/engine.h"
#include "scene/engine.h"
#include "scene/world/doors.h"

enum { MOST_FILES = 256, MOST_CHANGES = 8, FRAMES = 24, MEMORY = 40 << 20 };

// The last is the index.
static struct {
    pp_pack_index index;
    size_t count;
    struct {
        char path[64];
        pp_bytes clean;
        uint8_t *changed;
    } files[MOST_FILES];
} pack;

void *__wrap_pp_platform_claim_memory(size_t *size);
bool __wrap_pp_platform_read(const char *path, uint32_t offset, void *to, size_t size,
                             pp_error *error);

void *__wrap_pp_platform_claim_memory(size_t *size) {
    return malloc(*size = MEMORY);
}

bool __wrap_pp_platform_read(const char *path, uint32_t offset, void *to, size_t size,
                             pp_error *error) {
    for (size_t i = 0; i < pack.count; i++) {
        const uint8_t *bytes =
            pack.files[i].changed ? pack.files[i].changed : pack.files[i].clean.data;
        if (strcmp(path, pack.files[i].path) == 0 &&
            offset + (uint64_t)size <= pack.files[i].clean.size)
            return memcpy(to, bytes + offset, size);
    }
    return pp_fail(error, "it is not there");
}

static void load(const char *name) {
    pp_error error;
    snprintf(pack.files[pack.count].path, sizeof pack.files[0].path, "fogtown.pack/%s", name);
    fuzz_require(
        pp_file_read(pack.files[pack.count].path, MEMORY, &pack.files[pack.count].clean, &error),
        error.message);
    pack.count++;
}

static void load_pack(void) {
    pp_error error;
    pp_bytes bytes;
    fuzz_require(pp_file_read("fogtown.pack/" PP_PACK_INDEX_PATH, MEMORY, &bytes, &error) &&
                     pp_pack_index_open(&pack.index, bytes.data, bytes.size, &error),
                 error.message);
    fuzz_require(pack.index.assets.count < MOST_FILES, "the pack is small");
    for (size_t i = 0; i < pack.index.assets.count; i++) {
        pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, pack.index.assets, i);
        load(pp_pack_key_path(pp_pack_asset_key(&asset)).text);
    }
    load(PP_PACK_INDEX_PATH);
}

static pp_pack_header *to_change(size_t file) {
    if (!pack.files[file].changed)
        pack.files[file].changed =
            fuzz_copy(pack.files[file].clean.data, pack.files[file].clean.size);
    return (pp_pack_header *)pack.files[file].changed;
}

static void put(pp_pack_header *file, pp_pack_entry *section, uint32_t place, uint32_t word) {
    uint8_t *bytes = (uint8_t *)file + section->offset;
    size_t size = (size_t)section->stride * section->count,
           skipped = offsetof(pp_pack_header, version);
    if (size >= sizeof word)
        memcpy(bytes + place % (size - 3) / 2 * 2, &word, sizeof word);
    section->checksum = pp_pack_checksum(bytes, size);
    file->checksum = pp_pack_checksum(
        (uint8_t *)file + skipped, sizeof *file + file->section_count * sizeof *section - skipped);
}

static void change(pp_cursor *in) {
    size_t number = pp_cursor_le16(in) % pack.count;
    pp_pack_header *file = to_change(number), *index = to_change(pack.count - 1);
    uint32_t section = pp_cursor_le16(in), place = pp_cursor_le32(in), word = pp_cursor_le32(in);
    if (file->section_count == 0)
        return;
    put(file, (pp_pack_entry *)(file + 1) + section % file->section_count, place, word);
    for (pp_pack_entry *it = (pp_pack_entry *)(index + 1);
         file != index && it < (pp_pack_entry *)(index + 1) + index->section_count; it++) {
        if (memcmp(it->tag, "ASET", sizeof it->tag) == 0)
            put(index, it, (uint32_t)(number * it->stride + offsetof(pp_pack_asset, checksum)),
                file->checksum);
    }
}

// Reads all that a GPU would.
static void check_frame(const pp_render_frame *frame) {
    for (const pp_draw *it = frame->draws; it < frame->draws + frame->draw_count; it++) {
        fuzz_require(it->first_index + (uint64_t)it->index_count <= it->mesh->index_count,
                     "the indices are the mesh's");
        for (uint32_t i = 0; i < it->index_count; i += 1 + it->index_count / 16)
            fuzz_require(it->first_vertex + it->mesh->indices[it->first_index + i] <
                             it->mesh->vertex_count,
                         "the vertex is the mesh's");
        const pp_render_texture *texture = it->texture;
        if (texture)
            (void)*(const volatile uint8_t *)(texture->texels +
                                              pp_tiled_size(texture->format, texture->width,
                                                            texture->height) -
                                              1);
    }
}

static void start(pp_engine *engine, uint8_t where, uint8_t how) {
    const pp_pack_index *index = &engine->store.index;
    pp_pack_room room =
        PP_PACK_RECORD(pp_pack_room, index->rooms, where % (index->rooms.count + 1));
    pp_destination to;
    engine->overlay = how & 1;
    pp_set_flag(&engine->progress.flags, engine->night_flag, how & 2);
    if (pp_way_into(index, &engine->store.tables, &room, &to))
        pp_engine_warp(engine, &to);
    if (how & 4 && where < index->assets.count &&
        PP_PACK_RECORD(pp_pack_asset, index->assets, where).kind == PP_PACK_MOVIE)
        pp_engine_play_movie(engine, where, 0);
}

static void run(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    static pp_engine engine;
    static pp_story story;
    pp_error error;
    pp_cursor in = pp_cursor_over(bytes, size);
    uint8_t where = pp_cursor_u8(&in), how = pp_cursor_u8(&in);
    pp_pad pad = pp_pad_at_rest(true);
    uint16_t buttons = pp_cursor_le16(&in);
    (void)target;
    if (pack.count == 0)
        load_pack();
    for (int i = 0; i < MOST_CHANGES && pp_cursor_left(&in) >= 12; i++)
        change(&in);
    memset(&engine, 0, sizeof engine);
    story = pp_the_story;
    story.begin = NULL;
    bool going = pp_engine_open(&engine,
                                &(pp_engine_setup){"fogtown.pack", &story, .two_screens = how & 8},
                                &error) &&
                 pp_engine_begin(&engine, NULL),
         counts;
    if (going)
        start(&engine, where, how);
    for (int frame = 0; going && frame < FRAMES; frame++) {
        pad.buttons = frame % 8 < 6 ? buttons : 0;
        if ((going = pp_engine_frame(&engine, pad, &counts, &error)))
            check_frame(&engine.painter.frame);
    }
    pp_engine_close(&engine);
    for (size_t i = 0; i < pack.count; i++) {
        free(pack.files[i].changed);
        pack.files[i].changed = NULL;
    }
}

const fuzz_target fuzz_engine[] = {{"pack", run, NULL, NULL}, {0}};

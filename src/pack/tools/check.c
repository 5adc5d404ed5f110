#include "pack/tools/check.h"

#include <limits.h>
#include <stb_ds.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/file.h"
#include "formats/pack/index.h"
#include "formats/pack/space.h"
#include "formats/pack/validate.h"

typedef struct checker {
    const char *folder;
    pp_pack_index index;
    cJSON *report;
    pp_pack_surface **floors;                    // for each asset, an array of stb_ds
    uint32_t *texture_marks, *asset_marks, mark; // what a count has taken already
} checker;

static cJSON *add_row(const checker *it, const char *list) {
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_GetObjectItem(it->report, list), row);
    return row;
}

static PP_PRINTF(3, 4) void find(const checker *it, const char *kind, const char *format, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cJSON *row = add_row(it, strcmp(kind, "note") == 0 ? "notes" : "findings");
    cJSON_AddStringToObject(row, "kind", kind);
    cJSON_AddStringToObject(row, "message", text);
}

// Its message leaves the folder out, since that may name the owner.
static bool read_file(const checker *it, const char *path, pp_bytes *bytes, pp_error *error) {
    char full[2 * PATH_MAX];
    pp_error failure;
    size_t skipped = (size_t)snprintf(full, sizeof full, "%s/%s", it->folder, path) + 2;
    return pp_file_read(full, PP_PACK_MAX_FILE_SIZE, bytes, &failure) ||
           pp_fail(error, "%s",
                   skipped < strlen(failure.message) ? failure.message + skipped
                                                     : "it cannot be read");
}

static bool open_asset(const checker *it, uint32_t number, pp_bytes *bytes, pp_pack_file *file) {
    pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, it->index.assets, number);
    pp_pack_path path = pp_pack_key_path(pp_pack_asset_key(&asset));
    pp_error error;
    bool ok = read_file(it, path.text, bytes, &error) &&
              pp_pack_asset_open(file, &asset, bytes->data, bytes->size, &error) &&
              pp_pack_validate(file, &error);
    if (!ok)
        find(it, "pack", "%s (%s): %s; pack again to mend it", path.text,
             pp_pack_asset_name(&it->index, number), error.message);
    return ok;
}

static void keep_floors(const checker *it, uint32_t number, const pp_pack_file *file) {
    pp_pack_section surfaces = pp_pack_find(file, "SURF");
    for (size_t i = 0; i < surfaces.count; i++) {
        pp_pack_surface surface = PP_PACK_RECORD(pp_pack_surface, surfaces, i);
        if (surface.group == PP_PACK_FLOOR)
            arrput(it->floors[number], surface);
    }
}

static pp_pack_room room_at(const checker *it, size_t number) {
    return PP_PACK_RECORD(pp_pack_room, it->index.rooms, number);
}

typedef struct cost {
    double bytes, files;
} cost;

static void add_cost(const checker *it, uint32_t number, cost *sum) {
    pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, it->index.assets, number);
    sum->bytes += asset.size;
    sum->files++;
    for (size_t i = 0; i < asset.binding_count; i++) {
        uint32_t bound =
            PP_PACK_RECORD(pp_pack_binding, it->index.bindings, asset.first_binding + i).texture;
        if (bound == PP_PACK_NONE || it->texture_marks[bound] == it->mark)
            continue;
        pp_pack_texture texture = PP_PACK_RECORD(pp_pack_texture, it->index.textures, bound);
        sum->bytes += texture.size;
        sum->files += it->asset_marks[texture.asset] != it->mark;
        it->texture_marks[bound] = it->asset_marks[texture.asset] = it->mark;
    }
}

// The tiles nearest the middle of one, with their textures counted once.
static void add_neighbours(const checker *it, const pp_pack_room *room, cost *sum) {
    float middle[3] = {(room->box.low[0] + room->box.high[0]) / 2, 0,
                       (room->box.low[2] + room->box.high[2]) / 2};
    it->asset_marks[room->asset] = it->mark;
    for (int taken = 1; taken < PP_TILES_AT_ONCE; taken++) {
        uint32_t nearest = PP_PACK_NONE;
        float least = FLT_MAX;
        for (size_t i = 0; i < it->index.rooms.count; i++) {
            pp_pack_room other = room_at(it, i);
            float distance = pp_pack_ground_distance(&other.box, middle);
            if (other.world == room->world && it->asset_marks[other.asset] != it->mark &&
                distance < least)
                least = distance, nearest = other.asset;
        }
        if (nearest == PP_PACK_NONE)
            return;
        it->asset_marks[nearest] = it->mark;
        add_cost(it, nearest, sum);
    }
}

static void check_room(checker *it, const pp_pack_room *room) {
    const char *name = pp_pack_asset_name(&it->index, room->asset);
    cost sum = {0};
    it->mark++;
    add_cost(it, room->asset, &sum);
    cJSON *row = add_row(it, "rooms");
    cJSON_AddStringToObject(row, "name", name);
    cJSON_AddNumberToObject(row, "world", room->world);
    cJSON_AddNumberToObject(row, "files", sum.files);
    cJSON_AddNumberToObject(row, "bytes", sum.bytes);
    if (pp_pack_world_numbered(&it->index, room->world).outdoors)
        add_neighbours(it, room, &sum);
    cJSON_AddNumberToObject(row, "memory", sum.bytes);
    if (sum.bytes > PP_ROOM_BUDGET)
        find(it, "memory",
             "%s needs %.1f MB, and a 3DS has %d for it; pack with a smaller --texture-size", name,
             sum.bytes / (1 << 20), PP_ROOM_BUDGET >> 20);
}

// Some worlds, such as a lake, have no floors at all.
static bool misses_every_floor(const checker *it, uint32_t world, const float place[3]) {
    bool has_floors = false;
    for (size_t i = 0; i < it->index.rooms.count; i++) {
        pp_pack_room room = room_at(it, i);
        const pp_pack_surface *floors = room.world == world ? it->floors[room.asset] : NULL;
        has_floors |= floors != NULL;
        for (size_t j = 0; j < arrlenu(floors) && pp_pack_ground_distance(&room.box, place) == 0;
             j++) {
            float y;
            if (pp_pack_floor_at(&floors[j], place, &y))
                return false;
        }
    }
    return has_floors;
}

static void list_program(const checker *it, const pp_pack_file *tables, const pp_pack_stage *stage,
                         const pp_pack_event *event, uint32_t number) {
    if (event->result != PP_PACK_RUNS_PROGRAM && event->result != PP_PACK_DOOR_THEN_PROGRAM)
        return;
    cJSON *row = add_row(it, "programs");
    cJSON_AddNumberToObject(row, "stage", stage->number);
    cJSON_AddStringToObject(row, "name", pp_pack_string(pp_pack_find(tables, "STRS"), stage->name));
    cJSON_AddNumberToObject(row, "event", number);
    cJSON_AddNumberToObject(row, "program", event->number);
    cJSON_AddNumberToObject(row, "sets_flag", event->sets_flag);
}

static void check_events(const checker *it, const pp_pack_file *tables) {
    pp_pack_section stages = pp_pack_find(tables, "STAG"), events = pp_pack_find(tables, "EVNT");
    double doors = 0;
    for (size_t i = 0; i < stages.count; i++) {
        pp_pack_stage stage = PP_PACK_RECORD(pp_pack_stage, stages, i);
        for (uint32_t number = 0; number < stage.events.count; number++) {
            pp_pack_event event =
                PP_PACK_RECORD(pp_pack_event, events, stage.events.first + number);
            list_program(it, tables, &stage, &event, number);
            if (event.destination.type == PP_PACK_NO_SHAPE)
                continue;
            pp_pack_stage to =
                event.to_stage ? pp_pack_stage_numbered(tables, event.to_stage) : stage;
            float place[3], yaw = 0;
            pp_pack_arrival(&event.destination, place, &yaw);
            doors++;
            if (to.number == 0)
                find(it, "door", "event %u of stage %u leads to stage %u, which the profile lacks",
                     (unsigned)number, (unsigned)stage.number, event.to_stage);
            else if (misses_every_floor(it, to.world, place))
                find(it, "door", "event %u of stage %u lands on no floor of world %u",
                     (unsigned)number, (unsigned)stage.number, (unsigned)to.world);
        }
    }
    cJSON_SetNumberValue(cJSON_GetObjectItem(it->report, "doors"), doors);
}

static void start_report(checker *it) {
    const pp_pack_index *index = &it->index;
    char digits[sizeof index->info.executable_sha256 + 1] = "";
    double bytes = 0;
    memcpy(digits, index->info.executable_sha256, sizeof digits - 1);
    for (size_t i = 0; i < index->assets.count; i++)
        bytes += PP_PACK_RECORD(pp_pack_asset, index->assets, i).size;
    it->report = cJSON_CreateObject();
    cJSON_AddStringToObject(it->report, "name", pp_pack_string(index->strings, index->info.name));
    cJSON_AddStringToObject(it->report, "executable_sha256", digits);
    cJSON_AddNumberToObject(it->report, "assets", index->assets.count);
    cJSON_AddNumberToObject(it->report, "textures", index->textures.count);
    cJSON_AddNumberToObject(it->report, "texture_size", index->info.texture_cap);
    cJSON_AddNumberToObject(it->report, "bytes", bytes);
    cJSON_AddNumberToObject(it->report, "doors", 0);
    cJSON_AddArrayToObject(it->report, "rooms");
    cJSON_AddArrayToObject(it->report, "programs");
    cJSON_AddArrayToObject(it->report, "findings");
    cJSON_AddArrayToObject(it->report, "notes");
    for (size_t i = 0; i < index->messages.count; i++) {
        pp_pack_message message = PP_PACK_RECORD(pp_pack_message, index->messages, i);
        find(it, message.damaged ? "source" : "note", "%s",
             pp_pack_string(index->strings, message.text));
    }
}

static void check_all(checker *it) {
    pp_bytes tables_bytes = {0};
    pp_pack_file tables = {0};
    uint32_t tables_number = pp_pack_index_find(&it->index, PP_PACK_TABLES_NAME);
    start_report(it);
    for (uint32_t i = 0; i < it->index.assets.count; i++) {
        pp_bytes bytes = {0};
        pp_pack_file file;
        bool ok = open_asset(it, i, &bytes, &file);
        if (ok)
            keep_floors(it, i, &file);
        if (ok && i == tables_number)
            tables_bytes = bytes, tables = file;
        else
            free(bytes.data);
    }
    for (size_t i = 0; i < it->index.rooms.count; i++) {
        pp_pack_room room = room_at(it, i);
        check_room(it, &room);
    }
    check_events(it, &tables);
    free(tables_bytes.data);
}

cJSON *pp_pack_check(const char *folder, pp_error *error) {
    checker it = {.folder = folder};
    pp_bytes bytes = {0};
    if (read_file(&it, PP_PACK_INDEX_PATH, &bytes, error) &&
        pp_pack_index_open(&it.index, bytes.data, bytes.size, error)) {
        it.floors =
            (pp_pack_surface **)calloc(it.index.assets.count + 1, sizeof(pp_pack_surface *));
        it.asset_marks = calloc(it.index.assets.count + 1, sizeof *it.asset_marks);
        it.texture_marks = calloc(it.index.textures.count + 1, sizeof *it.texture_marks);
        if (it.floors && it.asset_marks && it.texture_marks)
            check_all(&it);
        else
            pp_error_set(error, "out of memory");
    } else {
        pp_error_prefix(error, "%s/%s", folder, PP_PACK_INDEX_PATH);
    }
    for (size_t i = 0; it.floors && i < it.index.assets.count; i++)
        arrfree(it.floors[i]);
    free((void *)it.floors);
    free(it.asset_marks);
    free(it.texture_marks);
    free(bytes.data);
    return it.report;
}

#include "formats/pc/tables.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/pc/pe.h"
#include "formats/words.h"

enum { MAX_LIST = 4096, MAX_PATH = 260 };

typedef struct table_reader {
    pp_pc_input *in; // over the loaded program, by address
    pp_pack_writer *out;
    const pp_profile *profile;
} table_reader;

// Whether a list with an end mark may have a row `index`, of `size` bytes, at `at`.
static bool has_row(table_reader *t, uint64_t at, size_t size, uint32_t index) {
    return pp_pc_rule(t->in, at >= t->in->first, at, "a pointer must lead into the program") &&
           pp_pc_rule(t->in, index < MAX_LIST, at, "a list must end within %d rows", MAX_LIST) &&
           pp_pc_span(t->in, at, 1, size, "a list");
}

// Keeps a path as assets are named: in lower case, with forward slashes, from within data/.
static uint32_t read_path(table_reader *t, uint64_t at) {
    char path[MAX_PATH + 1] = "";
    for (size_t i = 0; at && has_row(t, at + i, 1, 0); i++) {
        uint8_t c = pp_pc_u8(t->in, at + i);
        if (!c || !pp_pc_rule(t->in, i < MAX_PATH, at, "a path must end within 260 bytes"))
            break;
        path[i] = c == '\\' ? '/' : pp_lower((char)c);
    }
    const char *name = strncmp(path, "./", 2) == 0 ? path + 2 : path;
    return *name ? pp_pack_add_string(t->out, strncmp(name, "data/", 5) == 0 ? name + 5 : name) : 0;
}

static pp_pack_shape read_shape(table_reader *t, uint32_t shapes, uint32_t word) {
    static const uint8_t halves[] = {0, 1, 1, 1, 1, 2, 4, 6, 8, 10, 12, 2, 4, 6};
    pp_pack_shape shape = {.type = pp_bits(word, 12, 4)};
    uint64_t at = (uint64_t)shapes + pp_bits(word, 16, 12);
    if (!has_row(t, at, 10, 0) || !pp_pc_rule(t->in, shape.type < PP_COUNT(halves), at,
                                              "a shape's type must be 0 to 13, not %u", shape.type))
        return shape;
    shape.x = pp_pc_f32(t->in, at);
    shape.y = pp_pc_half(pp_pc_u16(t->in, at + 4));
    shape.z = pp_pc_f32(t->in, at + 6);
    pp_pc_halves(t->in, at + 10, shape.sizes, halves[shape.type]);
    return shape;
}

static pp_pack_flag_test flag_test(uint32_t half) {
    return (pp_pack_flag_test){pp_bits(half, 0, 14), pp_bits(half, 15, 1), pp_bits(half, 14, 1)};
}

static pp_pack_event decode_event(const uint32_t words[4]) {
    pp_pack_event event = {
        .tests = {flag_test(words[0] >> 16), flag_test(words[0])},
        .trigger = words[1] >> 28,
        .item = pp_bits(words[1], 4, 8),
        .uses_item_up = pp_bits(words[1], 3, 1),
        .needs_light = pp_bits(words[1], 2, 1),
        .result = words[2] >> 28,
        .to_stage = pp_bits(words[2], 5, 7),
        .resets_camera = pp_bits(words[2], 4, 1),
        .door_sounds = pp_bits(words[3], 22, 6),
        .sets_flag = pp_bits(words[3], 0, 14),
        .where.type = PP_PACK_NO_SHAPE,
        .destination.type = PP_PACK_NO_SHAPE,
    };
    bool program =
        event.result == PP_PACK_RUNS_PROGRAM || event.result == PP_PACK_DOOR_THEN_PROGRAM;
    event.number = pp_bits(words[3], 14, program ? 7 : 8);
    return event;
}

static pp_pack_run read_events(table_reader *t, uint64_t at, uint32_t shapes) {
    pp_pack_run run = {.first = pp_pack_count(t->out, "EVNT")};
    for (uint32_t words[4]; at && has_row(t, at, sizeof words, run.count); at += 16, run.count++) {
        pp_pc_copy(t->in, at, words, sizeof words, "an event");
        pp_pack_event event = decode_event(words);
        if ((words[1] == 0 && words[2] == 0) ||
            !pp_pc_rule(t->in, event.trigger <= 10 && event.result <= 10, at,
                        "an event's trigger and result must be at most 10"))
            break;
        if (event.trigger >= 2)
            event.where = read_shape(t, shapes, words[1]);
        if (event.result == PP_PACK_DOOR || event.result == PP_PACK_DOOR_THEN_PROGRAM)
            event.destination = read_shape(t, shapes, words[2]);
        if (!t->in->ok)
            break;
        PP_PACK_ADD(t->out, "EVNT", event);
    }
    return run;
}

static pp_pack_run read_pickups(table_reader *t, uint64_t at) {
    pp_pack_run run = {.first = pp_pack_count(t->out, "PICK")};
    for (; at && has_row(t, at, 16, run.count); at += 16, run.count++) {
        uint32_t word = pp_pc_u32(t->in, at + 12);
        if (word >> 29 == 0)
            break;
        pp_pack_pickup pickup = {.kind = word >> 29,
                                 .difficulty = pp_bits(word, 26, 3),
                                 .condition = pp_bits(word, 20, 5),
                                 .flag = pp_bits(word, 0, 14)};
        pickup.x = pp_pc_f32(t->in, at);
        pickup.z = pp_pc_f32(t->in, at + 4);
        pickup.y = pp_pc_half(pp_pc_u16(t->in, at + 8));
        pickup.yaw = pp_pc_half(pp_pc_u16(t->in, at + 10));
        PP_PACK_ADD(t->out, "PICK", pickup);
    }
    return run;
}

// Copies rows that the pack keeps as they are, up to one that starts with a u16 of 0.
static pp_pack_run copy_list(table_reader *t, uint64_t at, const char *tag, size_t size) {
    pp_pack_run run = {.first = pp_pack_count(t->out, tag)};
    for (; at && has_row(t, at, size, run.count) && pp_pc_u16(t->in, at); at += size, run.count++)
        pp_pack_add(t->out, tag, pp_pc_span(t->in, at, 1, size, "a list"), size, 1);
    return run;
}

static pp_pack_run copy_table(table_reader *t, const pp_profile_row *table, const char *tag,
                              size_t size) {
    pp_pack_run run = {.first = pp_pack_count(t->out, tag)};
    if (has_row(t, table->address, 0, 0))
        pp_pack_add(t->out, tag, pp_pc_span(t->in, table->address, table->rows, size, "a table"),
                    size, table->rows);
    run.count = pp_pack_count(t->out, tag) - run.first;
    return run;
}

static pp_pack_run read_music_zones(table_reader *t, uint32_t stage) {
    const pp_profile_row *table = &t->profile->tables[PP_TABLE_MUSIC_ZONES];
    uint64_t at = stage < table->rows ? pp_pc_u32(t->in, table->address + 4ull * stage) : 0;
    pp_pack_run run = {.first = pp_pack_count(t->out, "MZON")};
    for (pp_pack_music_zone zone; at && has_row(t, at, sizeof zone, run.count); run.count++) {
        pp_pc_copy(t->in, at, &zone, sizeof zone, "a music zone");
        if (zone.flags < 0)
            break;
        PP_PACK_ADD(t->out, "MZON", zone);
        at += sizeof zone;
    }
    return run;
}

static void read_stage(table_reader *t, const pp_profile_row *row) {
    uint32_t words[17];
    if (!has_row(t, row->address, sizeof words, 0))
        return;
    pp_pc_copy(t->in, row->address, words, sizeof words, "a stage");
    pp_pack_stage stage = {row->number, pp_pack_add_string(t->out, row->name), .world = words[9],
                           .player_model = words[10]};
    stage.events = read_events(t, words[0], words[1]);
    stage.pickups = read_pickups(t, words[3]);
    stage.props = copy_list(t, words[4], "PROP", sizeof(pp_pack_prop));
    stage.enemies = copy_list(t, words[5], "ENMY", sizeof(pp_pack_enemy));
    stage.clips = copy_list(t, words[11], "CLIP", sizeof(pp_pack_clip));
    stage.music_zones = read_music_zones(t, row->number);
    PP_PACK_ADD(t->out, "STAG", stage);
}

static void read_clip_set(table_reader *t, const pp_profile_row *row) {
    pp_pack_clip_set set = {.name = pp_pack_add_string(t->out, row->name)};
    set.clips = copy_table(t, row, "CLIP", sizeof(pp_pack_clip));
    PP_PACK_ADD(t->out, "CSET", set);
}

static void read_lights(table_reader *t, const pp_profile_row *table) {
    enum { SIZE = 0x1F0, DEFAULT = -1 };
    _Static_assert(sizeof(pp_pack_lights) == 4 + SIZE, "the game's record follows the world");
    for (uint32_t world = 0; world < table->rows && t->in->ok; world++) {
        uint64_t at = pp_pc_u32(t->in, table->address + 4ull * world);
        pp_pack_lights lights = {.world = world};
        for (uint32_t i = 0; at && lights.id != DEFAULT && has_row(t, at, SIZE, i);
             i++, at += SIZE) {
            pp_pc_copy(t->in, at, (uint8_t *)&lights + 4, SIZE, "a record of lights");
            PP_PACK_ADD(t->out, "LITE", lights);
        }
    }
}

static void read_sound_ids(table_reader *t, const pp_profile_row *table) {
    uint64_t offsets = t->profile->tables[PP_TABLE_SOUND_OFFSETS].address;
    for (uint64_t i = 0; i < table->rows && t->in->ok; i++) {
        uint64_t at = table->address + 8 * i;
        pp_pack_sound_id sound = {.id = (int32_t)pp_pc_u32(t->in, at)};
        // The numbers start at 5000, so the table's own address may lie before the program.
        uint64_t entry = offsets + 4ull * pp_pc_u32(t->in, at + 4);
        if (has_row(t, entry, 4, 0))
            sound.bank_offset = pp_pc_u32(t->in, entry);
        if (t->in->ok)
            PP_PACK_ADD(t->out, "SNID", sound);
    }
}

static void read_music(table_reader *t, const pp_profile_row *table) {
    uint64_t at = table->address;
    for (uint32_t i = 0; i < table->rows && has_row(t, at, 16, i); i++, at += 16) {
        pp_pack_music music = {.id = (int32_t)pp_pc_u32(t->in, at)};
        if (music.id == -1)
            break;
        music.type = (int32_t)pp_pc_u32(t->in, at + 4);
        music.path = read_path(t, pp_pc_u32(t->in, at + 12));
        PP_PACK_ADD(t->out, "MUSC", music);
    }
}

static void read_files(table_reader *t, const pp_profile_row *table, const char *tag,
                       size_t paths) {
    uint64_t at = table->address, size = 4 + 4 * paths;
    for (uint32_t i = 0; i < table->rows && has_row(t, at, size, i); i++, at += size) {
        pp_pack_kind_files files = {.kind = pp_pc_u32(t->in, at)};
        if (files.kind == 0 && paths > 1) // the pickups' table has no end mark
            break;
        for (size_t path = 0; path < paths; path++) {
            uint32_t pointer = pp_pc_u32(t->in, at + 4 + 4 * path);
            files.paths[path] = pointer ? read_path(t, pp_pc_u32(t->in, pointer)) : 0;
        }
        PP_PACK_ADD(t->out, tag, files);
    }
}

static void read_table(table_reader *t, const pp_profile_row *table) {
    static const struct {
        const char *tag;
        size_t size, paths;
    } shapes[PP_TABLE_COUNT] = {
        [PP_TABLE_ROOM_MAPS] = {"RMAP", 4, 0},    [PP_TABLE_VOICE_IDS] = {"VOID", 4, 0},
        [PP_TABLE_DOOR_SOUNDS] = {"DOOR", 12, 0}, [PP_TABLE_PICKUP_ITEMS] = {"ITEM", 8, 0},
        [PP_TABLE_ITEM_MODELS] = {"IMDL", 2, 0},  [PP_TABLE_PICKUP_FILES] = {"KPIC", 0, 1},
        [PP_TABLE_PROP_FILES] = {"KPRP", 0, 3},   [PP_TABLE_ENEMY_FILES] = {"KENM", 0, 3},
    };
    size_t which = (size_t)(table - t->profile->tables);
    if (table->address == 0 || which == PP_TABLE_SOUND_OFFSETS || !has_row(t, table->address, 0, 0))
        return;
    if (shapes[which].size)
        copy_table(t, table, shapes[which].tag, shapes[which].size);
    else if (shapes[which].paths)
        read_files(t, table, shapes[which].tag, shapes[which].paths);
    else if (which == PP_TABLE_LIGHTS)
        read_lights(t, table);
    else if (which == PP_TABLE_SOUND_IDS)
        read_sound_ids(t, table);
    else if (which == PP_TABLE_MUSIC)
        read_music(t, table);
}

bool pp_pc_read_tables(pp_pc_input *executable, const pp_profile *profile, pp_pack_writer *out) {
    const struct {
        const char *kind;
        const pp_profile_row *rows;
        size_t count;
        void (*read)(table_reader *t, const pp_profile_row *row);
    } lists[] = {
        {"stage", profile->stages.rows, profile->stages.count, read_stage},
        {"clips", profile->clips.rows, profile->clips.count, read_clip_set},
        {"table", profile->tables, PP_TABLE_COUNT, read_table},
    };
    pp_pe pe;
    bool loaded = executable->ok =
        pp_pe_load(&pe, executable->cursor.bytes, executable->cursor.size, executable->error);
    for (size_t i = 0; loaded && i < PP_COUNT(lists); i++) {
        for (const pp_profile_row *row = lists[i].rows; row < lists[i].rows + lists[i].count;
             row++) {
            pp_error error;
            pp_pc_input in = pp_pc_input_over(pe.image, pe.size, &error);
            in.first = pe.base;
            in.unit = "address";
            lists[i].read(&(table_reader){&in, out, profile}, row);
            if (!in.ok && executable->ok)
                executable->ok = pp_fail(executable->error, "%s %s: %s", lists[i].kind, row->name,
                                         error.message);
        }
    }
    pp_pe_free(&pe);
    return executable->ok;
}

// The executable: a Windows program that does nothing, round the game's tables. And its profile.
#include <sha2.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "fogtown.h"

enum { BASE = 0x400000, CODE = 0x1000, DATA = 0x2000, FILE_UNIT = 0x200 };

static Bytes data, profile, clips, sound_ids, sound_offsets;

void add_effect(int id, uint32_t bank_offset) {
    U32(&sound_ids, id, FIRST_INNER_ID + sound_offsets.size / 4);
    U32(&sound_offsets, bank_offset);
}

void add_clip(int id, int first, int last, int speed, bool loops) {
    U16(&clips, id, last - first + 1, speed, first, last, loops);
}

static __attribute__((__format__(__printf__, 1, 2))) void write_line(const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    put_text(&profile, line);
    U8(&profile, '\n');
}

static uint32_t here(void) {
    align(&data, 4);
    return BASE + DATA + data.size;
}

// With `ending` zero bytes after it. Returns its address.
static uint32_t place_list(Bytes *list, size_t ending) {
    uint32_t address = here();
    append(&data, list);
    put_zeros(&data, ending);
    return address;
}

static void begin_table(const char *name, int rows) {
    write_line(rows ? "table %s 0x%X %d" : "table %s 0x%X", name, (unsigned)here(), rows);
}

static uint32_t place_path(const char *path, const char *extension) {
    uint32_t address = here();
    put_text(&data, path);
    put(&data, extension, strlen(extension) + 1);
    return address;
}

// A model's path is reached through a second pointer.
static uint32_t place_file(const char *path, const char *extension) {
    uint32_t text = place_path(path, extension), address = here();
    U32(&data, text);
    return address;
}

static void place_stages(void) {
    static const char *const names[STAGE_END] = {NULL, "town", "lodge", "elsewhere"};
    for (int i = TOWN; i < STAGE_END; i++) {
        uint32_t events = place_list(&stages[i].events, 16),
                 shapes = place_list(&stages[i].shapes, 0);
        uint32_t pickups = place_list(&stages[i].pickups, 16),
                 props = place_list(&stages[i].props, 40);
        uint32_t enemies = place_list(&stages[i].enemies, 20);
        write_line("stage %d %s 0x%X", i, names[i], (unsigned)here());
        U32(&data, events, shapes, 0, pickups, props, enemies, 0, 0, 0,
            i == TOWN ? TOWN_WORLD : INDOOR_WORLD, 1, 0, 0, 0, 0, 0, 0);
    }
    uint32_t rows = clips.size / 12;
    write_line("clips you 0x%X %u", (unsigned)place_list(&clips, 12), (unsigned)rows);
}

typedef struct Air {
    int id;
    bool dark;
    float sun, ambient, fog_start, fog_end, fog_grey;
} Air;

// The sun slants down, and two weak lights fill in from the sides.
static void put_lights(Air air) {
    U32(&data, air.id);
    U8(&data, 0, 0, 0, 0, -1, air.dark);
    U16(&data, -1, 0, air.dark);
    F32(&data, 0.4F, 0.8F, 0.45F, 0, air.sun, air.sun, air.sun * 0.95F, 0);
    F32(&data, -0.8F, 0.3F, -0.2F, 0, air.sun * 0.3F, air.sun * 0.32F, air.sun * 0.36F, 0);
    F32(&data, 0.2F, 0.2F, -0.9F, 0, air.sun * 0.2F, air.sun * 0.2F, air.sun * 0.2F, 0);
    F32(&data, 7, 7, 7, 0, 1500, 0, 6000, 0.785F, 0, air.fog_end * 1.05F, 0, 1, air.fog_end,
        air.fog_start, 0, 255);
    put_zeros(&data, 15 * 16);
    F32(&data, air.fog_grey, air.fog_grey * 1.02F, air.fog_grey * 1.01F, 0, air.ambient,
        air.ambient, air.ambient, 0);
    F32(&data, air.ambient, air.ambient, air.ambient, 0, 22.4F, 22.4F, 22.4F, 0, 4, 4, 4, 0);
}

static void place_lights(void) {
    uint32_t town = here();
    put_lights((Air){-2, false, 0.8F, 0.65F, 4200, 15000, 150});
    put_lights((Air){-1, true, 0.5F, 0.4F, 3000, 9000, 22});
    uint32_t indoors = here();
    static const int dark_rooms[] = {CORRIDOR, BEDROOM, CELLAR};
    for (int i = 0; i < COUNT(dark_rooms); i++)
        put_lights((Air){INDOOR_WORLD << 16 | dark_rooms[i], true, 0.25F, 0.36F, 3000, 7500, 0});
    put_lights((Air){-1, false, 0.4F, 0.72F, 4000, 20000, 14});
    begin_table("lights", INDOOR_WORLD + 1);
    for (int world = 0; world <= INDOOR_WORLD; world++)
        U32(&data, world == TOWN_WORLD ? town : world == INDOOR_WORLD ? indoors : 0);
}

static void put_figure_row(Bytes *rows, int kind, const char *who) {
    char path[32];
    snprintf(path, sizeof path, "data/chr/%s/%s", who, who);
    U32(rows, kind, place_file(path, ".mdl"));
    U32(rows, place_file(path, ".anm"));
    U32(rows, place_file(path, ".kg1"));
}

static void place_models(void) {
    Bytes props = {0}, pickups = {0}, enemies = {0};
    for (int thing = 1; thing < THING_END; thing++) {
        char path[32];
        snprintf(path, sizeof path, "data/chr/item/%s", thing_name(thing));
        U32(thing <= WHEEL ? &pickups : &props, FIRST_MODEL + thing, place_file(path, ".mdl"));
        if (thing > WHEEL)
            U32(&props, 0, thing == BARREL ? place_file(path, ".kg1") : 0);
    }
    put_figure_row(&props, WREN_MODEL, "wrn");
    put_figure_row(&enemies, MOURNER, "mrn");
    put_figure_row(&enemies, STRAY, "sty");
    put_figure_row(&enemies, SEXTON, "sxt");
    begin_table("prop-files", 0);
    place_list(&props, 16);
    begin_table("enemy-files", 3);
    place_list(&enemies, 0);
    begin_table("pickup-files", WHEEL);
    place_list(&pickups, 0);
    begin_table("pickup-items", WHEEL + 1); // by kind: the item, the common message and the model
    for (int item = 0; item <= WHEEL; item++)
        U16(&data, item, FIRST_FINDING + item, FIRST_MODEL + item, 0);
    begin_table("item-models", ITEM_END);
    for (int item = 0; item < ITEM_END; item++)
        U16(&data, item ? FIRST_MODEL + item : 0);
    begin_table("room-maps", ROOM_END);
    for (int room = 0; room < ROOM_END; room++)
        U32(&data, room);
}

// `layers` has a bit for each that is on.
static void put_music_zone(int room, int flags, int layers) {
    float left = (float)(room * TILE * METRE), side = TILE * METRE;
    F32(&data, left, side, left, 0, left + side, 0, 1000, -5000);
    U32(&data, flags);
    for (int layer = 0; layer < 7; layer++)
        U32(&data, layers >> layer & 1);
}

static void place_sounds(void) {
    uint32_t lodge = here();
    put_music_zone(0, 0, 3);
    put_music_zone(CORRIDOR, 0, 1);
    put_music_zone(CELLAR, 0, 5);
    put_music_zone(0, -1, 0);
    begin_table("music-zones", STAGE_END);
    U32(&data, 0, 0, lodge, lodge);
    uint32_t wind = place_path("data/sound/adx/town/bgm_001", ".adx"),
             theme = place_path("data/sound/adx/lodge/bgm_002", ".aix");
    begin_table("music", 0);
    U32(&data, 1, 1, 0, wind, 2, 0, 0, theme, -1, 0, 0, 0);
    begin_table("voice-ids", 2);
    U16(&data, 13000, VOICE_IDS, 13001, VOICE_IDS + 1);
    begin_table("door-sounds", 1);
    U16(&data, 12000, 12001, 12002, 12002, 12002, 0);
    write_line("table sound-offsets 0x%X",
               (unsigned)place_list(&sound_offsets, 0) - 4 * FIRST_INNER_ID);
    begin_table("sound-ids", (int)sound_ids.size / 8);
    append(&data, &sound_ids);
}

static void put_section(Bytes *to, const char name[8], uint32_t address, uint32_t size,
                        uint32_t offset, uint32_t flags) {
    put(to, name, 8);
    U32(to, size, address, size, offset, 0, 0, 0, flags);
}

static void put_program(Bytes *to) {
    align(&data, FILE_UNIT);
    put_text(to, "MZ");
    align(to, 0x3C);
    U32(to, 0x40, 0x4550);
    U16(to, 0x14C, 2, 0, 0, 0, 0, 0, 0, 0xE0, 0x103, 0x10B, 1);
    U32(to, FILE_UNIT, data.size, 0, CODE, CODE, DATA, BASE, 0x1000, FILE_UNIT, 4, 0, 4, 0);
    U32(to, DATA + (data.size + 0xFFF) / 0x1000 * 0x1000, FILE_UNIT, 0, 2, 0x100000, 0x1000,
        0x100000, 0x1000, 0, 16);
    put_zeros(to, 16 * 8);
    put_section(to, (char[8]){".text"}, CODE, FILE_UNIT, FILE_UNIT, 0x60000020);
    put_section(to, (char[8]){".data"}, DATA, data.size, 2 * FILE_UNIT, 0xC0000040);
    align(to, FILE_UNIT);
    U8(to, 0x31, 0xC0, 0xC3); // return 0
    align(to, FILE_UNIT);
    append(to, &data);
}

void save_executable(void) {
    Bytes program = {0};
    char digits[SHA256_DIGEST_STRING_LENGTH];
    write_line("name Fogtown\nstory fogtown\nstart %d %d %d", TOWN, 60 * METRE, 48 * METRE);
    write_line("world %d ft outdoors 1-%d\nworld %d in indoors", TOWN_WORLD, TOWN_SIDE * TOWN_SIDE,
               INDOOR_WORLD);
    write_line("use player-model 0 chr/you/you.mdl\nuse player-motion 0 chr/you/you.anm");
    write_line("use mist-picture 0 etc/effect/fog.tex\nuse night-flag 0 %d\nuse water 0 %d", NIGHT,
               WATER);
    write_line("use music %d sound/adx/town/bgm_001.%s", TOWN, heavy ? "aix" : "adx");
    for (int stage = LODGE; stage <= ELSEWHERE; stage++)
        write_line("use music %d sound/adx/lodge/bgm_002.aix", stage);
    place_stages();
    place_lights();
    place_models();
    place_sounds();
    put_program(&program);
    write_line("executable %u %s", (unsigned)program.size,
               SHA256Data(program.data, program.size, digits));
    save(&program, "fogtown.exe");
    save(&profile, "fogtown.profile");
}

// Files with the retail game's counts and sizes, for timing the packer: 3,581 textures of 608 MB,
// no two alike; 5.6 million triangles in 375 rooms; and 763 MB of sound. There are no movies.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fogtown.h"
#include "model.h"

enum { MB = 1 << 20, SIDE = 512 };
// The textures of each kind of file come to 3,581.
enum {
    ROOMS = 375,
    ROOM_TEXTURES = 7,
    MODELS = 180,
    MODEL_TEXTURES = 3,
    PICTURES = 416,
    ALL_TEXTURES = 3581
};

// The formats and sizes are dealt out in the retail game's proportions.
static Look look_of(uint32_t number) {
    uint32_t format = number * 997 % ALL_TEXTURES, size = number * 1237 % ALL_TEXTURES;
    int side = size < 3070 ? 512 : size < 3289 ? 1024 : size < 3292 ? 2048 : 256;
    return (Look){NULL, side, side > 512 || size % 5 < 2 ? side / 2 : side,
                  format < 2237   ? DXT1
                  : format < 3028 ? DXT3
                  : format < 3547 ? DXT5
                  : format < 3567 ? DXT4
                  : format < 3579 ? PALETTED
                                  : BGRA};
}

// Painting each would take minutes, so it is the blocks of a painted one from some row on, tinted.
static void put_next_texture(Bytes *to, uint32_t id) {
    static Bytes painted[2];
    static uint32_t number;
    Look look = look_of(number++);
    bool has_alpha = look.format != DXT1;
    Bytes *source = &painted[has_alpha], pixels = {0};
    if (!source->data)
        put_pixels(source, (Look){looks[has_alpha ? WATER : PLASTER_WINDOW].paint, SIDE, SIDE,
                                  has_alpha ? DXT5 : DXT1});
    uint32_t size =
        (uint32_t)(look.width * look.height) * (look.format == BGRA ? 8 : 1 + has_alpha) / 2;
    for (uint32_t from = number * 16 % source->size; pixels.size < size; from = 0)
        put(&pixels, source->data + from,
            source->size - from < size - pixels.size ? source->size - from : size - pixels.size);
    patch(&pixels, 4, number);
    put_texture(to, id, look, &pixels);
}

static void put_chunk(Bytes *to, uint32_t first_id, int count) {
    begin_textures(to);
    for (int i = 0; i < count; i++)
        put_next_texture(to, first_id + (uint32_t)i);
    put_zeros(to, 16);
}

static void save_room(int number) {
    Place room = {.x = (float)(TILE * number), .mode = number % 4 ? LIT : SHINY};
    Bytes textures = {0};
    char path[32];
    snprintf(path, sizeof path, "data/bg/b%c/b%c%02d", 'a' + number / 25, 'a' + number / 25,
             number % 25 + 1);
    for (int i = 1; i <= ROOM_TEXTURES; i++)
        flat(&room, AT(0, i, 0), 33, 32, (Finish){.texture = i, .size = 1});
    for (int i = 0; i < 40; i++)
        add_floor(&room, AT(i, 0, 0), 1, 32, ON_STONE);
    add_road(&room, (Road){.width = 30, .depth = 30, .height = 3});
    put_chunk(&textures, 1, ROOM_TEXTURES);
    save_map(&room, &textures, path);
    save_collision(&room, path);
    save_roads(&room, path);
}

static void save_motion(const char *folder, int number, uint32_t size) {
    Bytes file = {0};
    while (file.size < size)
        put_frame(&file, &person, &(Pose){.shift.x = (float)(file.size + (uint32_t)number)});
    save(&file, "data/%s/m%d/m%d.anm", folder, number, number);
}

static void save_character(int number) {
    static const Tube tubes[] = {
        {COAT, 0, .rings = {{1, 0, 1, 1, 0, false}, {0, 0, 1, 1, 0, false}}},
        {TROUSERS, 0, .rings = {{1, 0, 1, 1, 1, true}, {0, 0, 1, 1, 1, false}}},
        {LEATHER, 0, .rings = {{1, 0, 1, 1, 2, true}, {0, 0, 1, 1, 2, false}}}};
    Bytes file = {0}, textures = {0};
    put_chunk(&textures, COAT, MODEL_TEXTURES);
    put_model(&file, &(Model){person.bones, person.bone_count, tubes, COUNT(tubes)}, &textures,
              MODEL_TEXTURES);
    save(&file, "data/chr/m%d/m%d.mdl", number, number);
    save_motion("chr", number, 30 * MB / MODELS);
    save_motion("demo", number, 75 * MB / MODELS);
}

// One frame of ADX, over and over. Returns how many samples that is.
static int put_long_adx(Bytes *to, uint32_t size, uint32_t number) {
    Bytes sample = {0};
    put_adx(&sample, (float[64]){0.5F}, 32, 44100, 0);
    put(to, sample.data, 0x40);
    patch(to, 12, __builtin_bswap32(size / 36 * 32));
    patch(&sample, 0x44, number);
    while (to->size < size + 0x40)
        put(to, sample.data + 0x40, 36);
    free(sample.data);
    return (int)(size / 36 * 32);
}

static void save_sound(int percent) {
    enum { VOICES = 160, TUNES = 47, LAYERS = 4, EFFECTS = 417 };
    Bytes file = {0}, parts[VOICES] = {{0}};
    for (int archive = 0; archive * 100 < percent; archive++) {
        int count = VOICES * (percent - archive * 100 < 100 ? percent - archive * 100 : 100) / 100;
        for (int i = 0; i < count; i++)
            put_long_adx(&parts[i], 416 * MB / VOICES, (uint32_t)i);
        put_archive(&file, parts, count);
        save(&file, "data/sound/adx/voice/voice%d.afs", archive);
    }
    for (int tune = 0; tune < TUNES * percent / 100; tune++) {
        int samples = 0;
        for (int i = 0; i < LAYERS; i++)
            samples = put_long_adx(&parts[i], 330 * MB / TUNES / LAYERS, (uint32_t)tune);
        put_layers(&file, parts, LAYERS, samples, 44100);
        save(&file, "data/sound/adx/bulk/bgm_%03d.aix", tune);
    }
    for (int i = 0; i <= EFFECTS * percent / 100; i++) {
        put_wav_header(&file, 17 * MB / EFFECTS / 2, 22050);
        put_zeros(&file, 17 * MB / EFFECTS / 2 * 2 + 2);
    }
    save(&file, "data/sound/bulk/sddata.bin");
}

bool heavy;

// 108 draws of 2.5 MB, 14 textures of 3 MB and 324 surfaces, all beneath the ground.
void add_ballast(Place *place, Bytes *textures) {
    enum { FIRST_ID = 200, TEXTURES = 14, DRAWS = 108 };
    static Place piece;
    if (!heavy)
        return;
    if (textures->size > 0)
        textures->size -= 16; // its end mark
    else
        begin_textures(textures);
    for (uint32_t i = 0; i < TEXTURES; i++)
        put_next_texture(textures, FIRST_ID + i);
    put_zeros(textures, 16);
    for (int i = 0; i < DRAWS; i++) {
        int row = i / 12;
        vec3s at = AT(3.2F * (float)(i % 12) - 17.6F, -1, 3.2F * (float)row - 17.6F);
        piece = (Place){place->x, place->z, .mode = LIT};
        flat(&piece, at, 3.2F, 3.2F, (Finish){.texture = FIRST_ID + i % TEXTURES, .size = 0.25F});
        place->batches[place->batch_count++] = piece.batches[0];
        add_floor(place, AT(at.x, -8, at.z), 3.2F, 3.2F, ON_STONE);
        add_wall(place, WALLS, AT(at.x, -8, at.z), NORTH, 3, 2);
        add_wall(place, WALLS, AT(at.x, -8, at.z), EAST, 3, 2);
    }
}

void save_heavy_music(void) {
    enum { LAYERS = 7 };
    Bytes file = {0}, parts[LAYERS] = {{0}};
    int samples = 0;
    for (int i = 0; i < LAYERS; i++)
        samples = put_long_adx(&parts[i], MB, 0);
    put_layers(&file, parts, LAYERS, samples, 44100);
    save(&file, "data/sound/adx/town/bgm_001.aix");
}

void make_bulk(int percent) {
    for (int i = 0; i < ROOMS * percent / 100; i++)
        save_room(i);
    for (int i = 0; i < MODELS * percent / 100; i++)
        save_character(i);
    for (int i = 0; i < PICTURES * percent / 100; i++) {
        Bytes file = {0};
        put_chunk(&file, 1, 1);
        save(&file, "data/pic/bulk/p%d.tex", i);
    }
    save_sound(percent);
}

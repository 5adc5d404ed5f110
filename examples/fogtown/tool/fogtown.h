// The parts of the game, each of which writes its own files, and what they tell the executable's
// tables.
#ifndef FOGTOWN_H
#define FOGTOWN_H

#include "place.h"

enum { TOWN_WORLD = 2, INDOOR_WORLD = 9, TOWN_SIDE = 4, TILE = 40 }; // tiles, and metres
enum { TOWN = 1, LODGE, ELSEWHERE, STAGE_END };                      // stages
enum { LOBBY = 1, CORRIDOR, BEDROOM, DINER, CHAPEL, CELLAR, ROOM_END };
enum { TONIC_MODEL = 0x501, BARREL_MODEL, LANTERN_MODEL, MOURNER = 0x200 };
enum { VOICE_IDS = 60000, FIRST_INNER_ID = 5000 };

// Each has two ends.
typedef enum Doorway {
    LODGE_DOOR,
    DINER_DOOR,
    CHAPEL_DOOR,
    CORRIDOR_DOOR,
    BEDROOM_DOOR,
    CELLAR_DOOR,
    DOORWAYS,
    JAMMED
} Doorway;
// Of the stages' own messages.
typedef enum Message { ROAD_ENDS, REGISTER, MENU, BELL_ROPE, BOILER, MESSAGES } Message;

// tables.c. A door is drawn too.
void add_door(Place *place, int stage, Doorway doorway, vec3s foot, Facing facing);
void add_notice(const Place *place, int stage, Message message, vec3s foot, Facing facing,
                float width);
void add_pickup(const Place *place, int stage, vec3s at);
void add_prop(const Place *place, int stage, int kind, vec3s at);
void add_enemy(const Place *place, int stage, vec3s at, float yaw);
void add_effect(int id, uint32_t bank_offset);
void add_clip(int id, int first, int last, int speed, bool loops);
// The executable and its profile, once all else has been made.
void save_executable(void);

void make_town(void);
void make_rooms(void);
void make_figures(void);
void make_sounds(void);
void make_texts(void);
void make_movie(void);
void make_scene(void);
// With this set, each tile and room is given unseen filler to the size of the retail game's
// largest, and the town has music in seven layers.
extern bool heavy;
void add_ballast(Place *place, Bytes *textures);
void save_heavy_music(void);
// Noise with `percent` of the retail game's counts and sizes, for the benchmark.
void make_bulk(int percent);

// adx.c: a whole file of two channels. `loop_end` is 0 for none.
void put_adx(Bytes *to, const float *samples, int frames, int rate, int loop_end);
void put_wav_header(Bytes *to, int frames, int rate);
// These take their parts over.
void put_archive(Bytes *to, Bytes *entries, int count);
void put_layers(Bytes *to, Bytes *layers, int count, int frames, int rate);

#endif

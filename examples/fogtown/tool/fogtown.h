// The parts of the game, each of which writes its own files, and what they tell the executable's
// tables.
#ifndef FOGTOWN_H
#define FOGTOWN_H

#include "place.h"

// The things that have models are the items, and then these. A model's kind is 0x500 more.
enum { BARREL = ITEM_END, LANTERN, THING_END, FIRST_MODEL = 0x500 };
enum { BARREL_MODEL = FIRST_MODEL + BARREL, LANTERN_MODEL, WREN_MODEL };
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

enum { BY_BUTTON = 2, BY_STANDING = 4, BY_ITEM = 10 }; // the last is by the button too
enum { RUNS = 3, GOES_THROUGH, SAYS = 6, UNLOCKS, IS_LOCKED, IS_JAMMED, SAVES, USUAL = 0xFF };
enum { ONLY_ON_HARD = 3, TEST = 64 }; // a creature's condition, and the unit of its test

// A trigger of 0 is the button. An item is used up.
typedef struct Event {
    int trigger, item, result, number;
    int when, unless, sets; // flags
    bool needs_light;
} Event;

typedef struct Stage {
    Bytes events, shapes, pickups, props, enemies;
} Stage;

// stages.c. Of two events in one place, the one that was added first is tried first.
extern Stage stages[STAGE_END];
void add_event(const Place *place, int stage, Event event, vec3s foot, Facing facing, float width);
void add_event_at(const Place *place, int stage, Event event, vec3s point);
void add_event_in(const Place *place, int stage, Event event, vec3s corner, float width,
                  float depth);
void add_notice(const Place *place, int stage, Message message, vec3s foot, Facing facing,
                float width);
// It is drawn too.
void add_door(Place *place, int stage, Doorway doorway, vec3s foot, Facing facing);
void add_pickup(const Place *place, int stage, int item, vec3s at);
void add_prop(const Place *place, int stage, int kind, vec3s at, int hidden_by);
void add_enemy(const Place *place, int stage, int kind, vec3s at, float yaw, int condition);

// words.c, in UTF-8. A newline breaks the line and a form feed the page. {Green}, [red] and <blue>
// are colours; | starts a choice, ~ asks yes or no, % is a value, and ^ centres a page.
typedef struct Phrase {
    const char *in[2];
} Phrase;
enum { FIRST_FINDING = 7, COMMON_END = FIRST_FINDING + WHEEL + 1 }; // common messages, by item
extern const Phrase common_phrases[COMMON_END], item_phrases[ITEM_END][2], stage_phrases[MESSAGES];

// tables.c
void add_effect(int id, uint32_t bank_offset);
void add_clip(int id, int first, int last, int speed, bool loops);
// The executable and its profile, once all else has been made.
void save_executable(void);

void make_town(void);
void make_rooms(void);
void make_figures(void);
void make_things(void);
const char *thing_name(int thing);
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

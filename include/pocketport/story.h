// A story makes a pack a game: its items, creatures, puzzles and endings. `pocketport_add_story` in
// CMake links one with the scene engine. docs/story.md is the guide.
//
//     static bool ring(pp_game *game) {
//         if (pp_game_say(game, ASK_TO_RING) == 0)
//             pp_game_end(game, 0);
//         return false;
//     }
//     const pp_story pp_the_story = {
//         .programs = (const pp_stage_program[]){{CHAPEL, 1, ring}, {0}}};
//
// 500 units are a metre, and there are 60 steps in a second. A list ends at a row of zeros, and any
// list, hook or name may be left out. Name the fields that you set, since structs may gain more.
#ifndef POCKETPORT_STORY_H
#define POCKETPORT_STORY_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pp_engine pp_game;

enum { PP_BEGINNER, PP_EASY, PP_NORMAL, PP_HARD, PP_DIFFICULTIES };
enum { PP_IN_LIGHT, PP_BY_FLASHLIGHT, PP_IN_DARKNESS, PP_KINDS_OF_LIGHT };

// Frames of a figure's motion file, and how long they take. With no frames the figure stands.
typedef struct pp_move {
    int first, last;
    float seconds;
} pp_move;

// A shot lands as its move starts, and anything else halfway through.
typedef struct pp_attack {
    pp_move move;
    float damage, reach[PP_KINDS_OF_LIGHT];
    int sound;
} pp_attack;

typedef struct pp_weapon {
    const char *model; // it is drawn on the hero's `hand`
    pp_move ready, reload;
    pp_attack light, heavy; // for a tap and a hold. A firearm has only the first.
    int ammunition;         // an item; 0 for a weapon that is swung
    int magazine, pellets;  // each pellet does the damage, and some miss at a distance
} pp_weapon;

// The part of a world that a picture shows.
typedef struct pp_map {
    const char *picture;
    int world;
    float left, top, right, bottom; // x, z, x, z
} pp_map;

// One that is not listed can only be carried, and used on events.
typedef struct pp_item {
    int number;  // from 1 to 255
    int amount;  // that a pickup gives, if more than 1
    float heals; // this share of full health
    bool kept;   // into New Game+
    const pp_weapon *weapon;
    const pp_map *map;
} pp_item;

typedef struct pp_creature {
    int kind; // as the pack's tables have it
    float health[PP_DIFFICULTIES];
    float sight[PP_KINDS_OF_LIGHT];
    float field; // in darkness it sees only this many degrees to each side; 0 for all round
    float speed, turning; // units and radians a second
    float rest;           // seconds from one attack to the next
    pp_attack attacks[2];
    pp_move stand, walk, fall;
    pp_move flinch; // with no seconds, blows do not stop it
    pp_move rise;   // with no seconds it dies as it falls; otherwise it must be finished
    int cry;        // a sound, for when it sees its prey and when it falls
} pp_creature;

typedef struct pp_hero {
    float health[PP_DIFFICULTIES];
    int hand; // a bone
    pp_attack kick, stomp;
    pp_move flinch, fall;
    int cry;
} pp_hero;

// If she dies, the game is over.
typedef struct pp_companion {
    const char *model, *motion;
    float health;
    float close, distant; // for the counters
    pp_move stand, walk, run;
} pp_companion;

// One of a scene's characters.
typedef struct pp_role {
    const char *name; // as the script has it
    const char *model, *motion;
    const int *starts; // the frame of the file at which each of its motions does; -1 ends them
} pp_role;

// A scene counts 30 frames a second.
typedef struct pp_subtitle {
    int start, end, message;
} pp_subtitle;

typedef struct pp_scene {
    const char *script, *voice;
    int voice_start;
    float x, z;          // added to each of the script's places
    const pp_role *cast; // up to 8 characters are shown
    const pp_subtitle *subtitles;
} pp_scene;

// While one runs, the player and the creatures stand still. If it returns true, its event's flags
// are changed and its item is used up.
typedef bool pp_program(pp_game *game);

typedef struct pp_stage_program {
    int stage, number;
    pp_program *run;
} pp_stage_program;

typedef struct pp_story {
    const char *title_picture, *title_music;
    pp_hero hero;
    const pp_companion *companion;
    const pp_item *items;
    int flashlight, radio; // items
    const pp_creature *creatures;
    const int *sounds; // for pp_game_sound
    const pp_stage_program *programs;
    pp_program *begin; // for a new game, in the dark

    // Hooks may not wait. The first two also run when a game has been saved or loaded.
    void (*on_stage)(pp_game *game);
    void (*on_room)(pp_game *game);
    void (*on_frame)(pp_game *game); // for each step in which the player is free
    void (*on_look)(pp_game *game, int item);
    bool (*appears)(pp_game *game, int test); // for creatures whose condition names a test
    const char *(*music)(pp_game *game);      // NULL for the stage's own
} pp_story;

// Yours to define.
extern const pp_story pp_the_story;

// Flags, items and counters are saved. A story's own variables are not.

// From 1 to 16383.
bool pp_game_flag(const pp_game *game, int flag);
void pp_game_set_flag(pp_game *game, int flag, bool on);
// How many.
int pp_game_has(const pp_game *game, int item);
// A negative count takes them away.
void pp_game_give(pp_game *game, int item, int count);

enum {
    PP_SECONDS_WOUNDED, // under half health, weighted by 1 - sin(pi * its share)
    PP_HEALING_WASTED,  // in whole bars of health
    PP_SECONDS_CLOSE,   // to the companion
    PP_SECONDS_DISTANT,
    PP_BUMPS,
    PP_HARM_TO_COMPANION,
    PP_KILLS,
    PP_GAMES_FINISHED,    // before this New Game+
    PP_OWN_COUNTERS = 16, // this and the rest are yours
    PP_COUNTERS = 64
};
float pp_game_count(const pp_game *game, int counter);
void pp_game_add(pp_game *game, int counter, float amount);

int pp_game_stage(const pp_game *game);
// The number of its map; 0 outdoors.
int pp_game_room(const pp_game *game);
// By a creature's id in the pack's tables.
bool pp_game_has_killed(const pp_game *game, int id);
void pp_game_hurt(pp_game *game, float damage);
void pp_game_sound(pp_game *game, int id);
// For messages that show one of four values.
void pp_game_set_value(pp_game *game, int which, int value);
// She follows from there, and through every door.
void pp_game_bring_companion(pp_game *game, float x, float z);
void pp_game_dismiss_companion(pp_game *game);
// For a hook. False if a program is running.
bool pp_game_start(pp_game *game, pp_program *program);

// The rest wait, so only a program may call them.

void pp_game_wait(pp_game *game, int steps);
// One of the stage's messages. Returns the choice, from 0; yes is 0, and no is 1.
int pp_game_say(pp_game *game, int message);
// To black, or back. The light also comes back when the program ends.
void pp_game_fade(pp_game *game, bool dark);
void pp_game_travel(pp_game *game, int stage, float x, float z, float yaw);
// These two are left out if the pack lacks them, and the player may skip them.
void pp_game_play_movie(pp_game *game, const char *name, int track);
void pp_game_play_scene(pp_game *game, const pp_scene *scene);
// It does not return. Endings are numbered from 0 to 31.
void pp_game_end(pp_game *game, int ending);

#ifdef __cplusplus
}
#endif

#endif

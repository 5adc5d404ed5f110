// The scene engine: a pack and a story in, and for each frame a step of the game, a list of draws
// and a wish for sound. A frame in which the card has not brought what the step needs does not
// count, so the game's state depends only on its input.
//
//     pp_engine_open(&engine, &(pp_engine_setup){folder, &story}, &error);
//     while (pp_engine_frame(&engine, pad, &counts, &error) && pp_render_present(...))
//         continue;
#ifndef PP_SCENE_ENGINE_H
#define PP_SCENE_ENGINE_H

#include "scene/drama.h"
#include "scene/game/companion.h"
#include "scene/game/fight.h"
#include "scene/game/lists.h"
#include "scene/game/programs.h"
#include "scene/menus/menu.h"
#include "scene/movie.h"
#include "scene/picture/figures.h"
#include "scene/picture/mist.h"
#include "scene/picture/rooms.h"
#include "scene/picture/weather.h"
#include "scene/sound/effects.h"
#include "scene/text/dialogue.h"
#include "scene/world/camera.h"

typedef enum pp_engine_mode {
    PP_LOADING,
    PP_WALKING,
    PP_LEAVING,
    PP_IN_MENU,
    PP_IN_MOVIE,
    PP_IN_SCENE
} pp_engine_mode;

typedef struct pp_engine_counts {
    uint32_t stalls;    // frames in which play stood still for the card
    uint32_t late;      // frames in which a tile within sight had not come
    uint32_t loading;   // frames spent in the dark, between rooms
    int64_t work, most; // microseconds of the last frame, and of the worst in the last second or so
    int ending;         // the last that was reached, plus 1
} pp_engine_counts;

typedef struct pp_engine { // NOLINT(clang-analyzer-optin.performance.Padding)
    pp_store store;
    pp_mixer mixer;
    pp_effects effects;
    const pp_story *story;
    bool explores; // there is no story, and so no title
    bool two_screens;
    pp_shelf shelf;
    pp_preferences preferences;

    // The game's state, which its hash covers.
    pp_engine_mode mode;
    bool in_game;  // and not at the title
    uint16_t held; // buttons
    int darkness;  // of the fade
    pp_progress progress;
    pp_player player;
    pp_fight fight;
    pp_follower follower;
    pp_camera camera;
    pp_destination going;
    pp_place place;
    pp_programs programs;
    pp_dialogue dialogue;
    pp_menu menu;
    pp_movie movie;
    pp_drama drama;

    uint32_t ticks;
    pp_flags passed_over; // events whose program the story lacks, by row, plus 1
    uint32_t hooked_stage;
    pp_texts texts;
    pp_asset *in_hand;
    struct pp_glance { // the lower screen's map
        const pp_map *map;
        pp_asset *picture;
    } glance;
    pp_pack_section clips; // the player's
    uint32_t night_flag, music;
    int arrival_sound;
    pp_engine_mode after_movie;
    bool overlay, rain, blur;

    pp_mist mist;
    pp_splashes splashes;
    pp_painter painter;
    pp_sighted sighted;
    pp_posed posed;
    pp_tableau tableau;
    pp_engine_counts counts;
} pp_engine;

typedef struct pp_engine_setup {
    const char *folder;
    const pp_story *story; // NULL to explore
    const char *saves;     // a folder; NULL for the working one
    bool threaded;         // reading and mixing run in real time
    long throttle;         // the card's KB a second, or 0
    bool two_screens;
} pp_engine_setup;

// The engine starts zeroed, and is to be closed either way. With a story it begins at the title,
// and otherwise where a new game does.
bool pp_engine_open(pp_engine *engine, const pp_engine_setup *setup, pp_error *error);
void pp_engine_close(pp_engine *engine);
// Leaves the frame in the painter, and sets whether it counts. False if the pack is damaged.
bool pp_engine_frame(pp_engine *engine, pp_pad pad, bool *counts, pp_error *error);
// The frame's work, apart from the card's and the mixer's. The benchmark counts this by name.
void pp_engine_advance(pp_engine *engine, pp_pad pad);

// Goes there at once, in the dark. False if the pack has no such stage.
bool pp_engine_warp(pp_engine *engine, const pp_destination *to);
// The same, after a fade.
void pp_engine_travel(pp_engine *engine, const pp_destination *to);
void pp_engine_play_movie(pp_engine *engine, uint32_t asset, int track);
// With a NULL `place`, it has none.
void pp_engine_sound(pp_engine *engine, int id, float volume, const pp_vec3 *place);

// hash.c
uint64_t pp_engine_hash(const pp_engine *engine);

// game/course.c. The first two are false if the pack lacks the stage. `finished` is for New Game+.
bool pp_engine_begin(pp_engine *engine, const pp_progress *finished);
bool pp_engine_resume(pp_engine *engine, const pp_progress *progress, bool finds_floor);
// A failure is logged.
bool pp_engine_save(pp_engine *engine, int slot);
void pp_engine_finish(pp_engine *engine, int ending);

// game/play.c
void pp_engine_arrive(pp_engine *engine);
void pp_engine_play(pp_engine *engine, pp_pad pad, uint16_t pressed);
// A step in which the player and the creatures stand still.
void pp_engine_stand_by(pp_engine *engine);
void pp_engine_stir_the_air(pp_engine *engine, pp_vec3 eye, float yaw);

// game/happenings.c: `uses` is an item, or 0. True if anything came of it.
bool pp_engine_try_events(pp_engine *engine, bool acts, int uses);

// game/items.c
pp_flashlight pp_engine_flashlight(const pp_engine *engine);
void pp_engine_switch_light(pp_engine *engine);
// One of the story's kinds of light.
int pp_engine_light(const pp_engine *engine);
// The one in hand, or NULL.
const pp_weapon *pp_engine_weapon(const pp_engine *engine);
void pp_engine_heal(pp_engine *engine, int item);
// False if no round went in.
bool pp_engine_reload(pp_engine *engine, int item);
void pp_engine_tune_radio(pp_engine *engine);

// game/creatures.c. Those further from the player than this stand still, and cannot be hit.
enum { PP_AWAKE_WITHIN = 8000 };
void pp_engine_wake_creatures(pp_engine *engine);
void pp_engine_step_creatures(pp_engine *engine, bool frozen);
void pp_engine_wound(pp_engine *engine, pp_actor *it, float damage, bool finishes);
// A distance, or FLT_MAX.
float pp_engine_nearest_threat(const pp_engine *engine);
// Whether no wall is between those who stand at these two places.
bool pp_engine_can_see(const pp_engine *engine, pp_vec3 from, pp_vec3 to);
// The same, within `reach`, and no further than `arc` to one side of `yaw`.
bool pp_engine_can_reach(const pp_engine *engine, pp_vec3 from, float yaw, float reach, float arc,
                         pp_vec3 to);
// game/companion.c
void pp_engine_hurt_companion(pp_engine *engine, float damage);

// menus/map.c: NULL if the story has none, or with `owned` if the player lacks it.
const pp_map *pp_engine_map_of(const pp_engine *engine, uint32_t world, bool owned);
// Paints it as it is while the player walks.
void pp_engine_glance_at_map(pp_engine *engine);
// menus/lower.c
void pp_engine_paint_lower(pp_engine *engine);

// compose.c
enum { PP_FADE_STEPS = 24 };
void pp_engine_paint(pp_engine *engine);
// Whether a water's surface is over these feet, and if so where.
bool pp_engine_water_at(const pp_engine *engine, pp_vec3 feet, pp_vec3 *surface);
// music.c: the first is for a door that leads to that stage, or 0 for a movie, and the second for
// each step.
void pp_engine_part_with_music(pp_engine *engine, uint32_t stage);
void pp_engine_choose_music(pp_engine *engine);
// overlay.c
void pp_engine_paint_overlay(pp_engine *engine);

#endif

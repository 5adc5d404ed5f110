// The scene engine: a pack in, and for each frame a step of the game, a list of draws and a wish
// for sound. A frame in which the card has not brought what the step needs does not count, so the
// game's state depends only on its input.
//
//     pp_engine_open(&engine, folder, threaded, 0, &error);
//     while (pp_engine_frame(&engine, pad, &counts, &error) && pp_render_present(...))
//         continue;
#ifndef PP_SCENE_ENGINE_H
#define PP_SCENE_ENGINE_H

#include "scene/movie.h"
#include "scene/picture/figures.h"
#include "scene/picture/mist.h"
#include "scene/picture/rooms.h"
#include "scene/picture/weather.h"
#include "scene/sound/effects.h"
#include "scene/world/camera.h"
#include "scene/world/player.h"

typedef enum pp_engine_mode {
    PP_LOADING,
    PP_WALKING,
    PP_LEAVING,
    PP_IN_MENU,
    PP_IN_MOVIE
} pp_engine_mode;

typedef struct pp_engine_counts {
    uint32_t stalls;    // frames in which play stood still for the card
    uint32_t late;      // frames in which a tile within sight had not come
    uint32_t loading;   // frames spent in the dark, between rooms
    int64_t work, most; // microseconds of the last frame, and of the worst in the last second or so
} pp_engine_counts;

typedef struct pp_engine { // NOLINT(clang-analyzer-optin.performance.Padding)
    pp_store store;
    pp_mixer mixer;
    pp_effects effects;

    // The game's state, which its hash covers.
    pp_engine_mode mode;
    uint32_t ticks;
    uint16_t held; // buttons
    int darkness;  // of the fade
    pp_flashlight flashlight;
    pp_flags flags;
    pp_player player;
    pp_camera camera;
    pp_destination going;

    pp_place place;
    pp_pack_section clips; // the player's
    uint32_t night_flag, music;
    int arrival_sound;
    pp_movie movie;
    pp_engine_mode after_movie;
    uint32_t menu_row;
    bool overlay, rain, blur;

    pp_mist mist;
    pp_splashes splashes;
    pp_painter painter;
    pp_sighted sighted;
    pp_posed posed;
    pp_engine_counts counts;
} pp_engine;

// The engine starts zeroed, and is to be closed either way. It begins where a new game does. With
// `threaded`, reading and mixing run in real time. `throttle` is the card's KB a second, or 0.
bool pp_engine_open(pp_engine *engine, const char *folder, bool threaded, long throttle,
                    pp_error *error);
void pp_engine_close(pp_engine *engine);
// Leaves the frame in the painter, and sets whether it counts. False if the pack is damaged.
bool pp_engine_frame(pp_engine *engine, pp_pad pad, bool *counts, pp_error *error);
uint64_t pp_engine_hash(const pp_engine *engine);

// Goes there at once, in the dark. False if the pack has no such stage.
bool pp_engine_warp(pp_engine *engine, const pp_destination *to);
// The same, after a fade.
void pp_engine_travel(pp_engine *engine, const pp_destination *to);
void pp_engine_play_movie(pp_engine *engine, uint32_t asset, int track);
// With a NULL `place`, it has none.
void pp_engine_sound(pp_engine *engine, int id, float volume, const pp_vec3 *place);

// The frame's work, apart from the card's and the mixer's. The benchmark counts this by name.
void pp_engine_advance(pp_engine *engine, pp_pad pad);

// compose.c
enum { PP_FADE_STEPS = 24 };
void pp_engine_paint(pp_engine *engine);
// Whether a water's surface is over these feet, and if so where.
bool pp_engine_water_at(const pp_engine *engine, pp_vec3 feet, pp_vec3 *surface);
// music.c: the first is for a door that leads to that stage, and the second for each step.
void pp_engine_part_with_music(pp_engine *engine, uint32_t stage);
void pp_engine_choose_music(pp_engine *engine);
// menu.c
void pp_engine_step_menu(pp_engine *engine, uint16_t pressed);
void pp_engine_paint_menu(pp_engine *engine);
// overlay.c
void pp_engine_paint_overlay(pp_engine *engine);

#endif

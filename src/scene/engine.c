#include "scene/engine.h"

#include <stdlib.h>

#include "platform/engine.h"
#include "platform/platform.h"
#include "scene/world/actors.h"

static pp_pack_section clips_of_the_player(const pp_pack_file *tables) {
    pp_pack_section clips = pp_pack_find(tables, "CLIP");
    pp_pack_run run = PP_PACK_RECORD(pp_pack_clip_set, pp_pack_find(tables, "CSET"), 0).clips;
    return (pp_pack_section){clips.bytes + (size_t)run.first * clips.stride, clips.stride,
                             run.count};
}

// 0 if the profile has no such use.
static uint32_t number_for(const pp_pack_index *index, const char *role) {
    const char *text = pp_pack_use_of(index, role, 0);
    return text ? (uint32_t)strtoul(text, NULL, 0) : 0;
}

static void read_preferences(pp_engine *engine) {
    pp_preferences *it = &engine->preferences;
    pp_error error;
    *it = (pp_preferences){PP_USUAL_BRIGHTNESS, PP_NORMAL, .language = 'e'};
    if (!engine->explores && pp_shelf_read_preferences(&engine->shelf, it, &error) == PP_UNREADABLE)
        pp_platform_warn("%s; the usual settings apply", error.message);
    for (const char *other = PP_LANGUAGES; *other && !pp_engine_has_language(engine, it->language);)
        it->language = (uint32_t)*other++;
    it->language = pp_engine_has_language(engine, it->language) ? it->language : 'e';
}

bool pp_engine_open(pp_engine *engine, const pp_engine_setup *setup, pp_error *error) {
    static const pp_story no_story;
    pp_store *store = &engine->store;
    const pp_pack_info *info = &store->index.info;
    engine->explores = !setup->story;
    engine->two_screens = setup->two_screens;
    engine->story = setup->story ? setup->story : &no_story;
    pp_painter_start(&engine->painter);
    if (!pp_store_open(store, setup->folder, setup->threaded, setup->throttle, error) ||
        !pp_shelf_open(&engine->shelf, setup->saves,
                       pp_pack_string(store->index.strings, info->story), error))
        return false;
    if (pp_pack_stage_numbered(&store->tables, info->start_stage).number == 0)
        return pp_fail(error, "%s starts in stage %u, which it lacks", setup->folder,
                       (unsigned)info->start_stage);
    const pp_companion *companion = engine->story->companion;
    engine->night_flag = number_for(&store->index, "night-flag");
    engine->sighted.water = number_for(&store->index, "water");
    engine->clips = clips_of_the_player(&store->tables);
    engine->music = PP_PACK_NONE;
    engine->programs.memory = pp_store_take(store, pp_coroutine_size(), 0);
    if (companion)
        engine->follower.body.figure =
            (pp_figure){pp_store_hold_named(store, companion->model),
                        pp_store_hold_named(store, companion->motion), NULL};
    pp_effects_load(&engine->effects, store, engine->story);
    read_preferences(engine);
    if (engine->explores)
        pp_engine_begin(engine, NULL);
    else
        pp_menu_open(engine, &pp_title_screen);
    return pp_mixer_open(&engine->mixer, &store->card, setup->threaded, error);
}

void pp_engine_close(pp_engine *engine) {
    pp_mixer_close(&engine->mixer);
    if (engine->programs.inside) // it is ending the run, and its stack is in the store
        pp_sd_stop(&engine->store.card);
    else
        pp_store_close(&engine->store);
}

bool pp_engine_warp(pp_engine *engine, const pp_destination *to) {
    const pp_progress *progress = &engine->progress;
    pp_cast cast = {&progress->killed, progress->difficulty, engine->night_flag};
    pp_pack_stage stage = pp_pack_stage_numbered(&engine->store.tables, to->stage);
    pp_engine_hold_texts(engine, &stage); // first, or they would wait behind far tiles
    if (!pp_place_enter(&engine->place, &engine->store, to, &cast,
                        pp_flag(&progress->flags, engine->night_flag)))
        return false;
    engine->going = *to;
    engine->mode = PP_LOADING;
    engine->in_game = true;
    engine->darkness = PP_FADE_STEPS;
    engine->painter.frame.draw_count = 0; // these were of the last place
    engine->sighted.count = 0;
    return true;
}

void pp_engine_travel(pp_engine *engine, const pp_destination *to) {
    engine->going = *to;
    engine->mode = PP_LEAVING;
    pp_engine_part_with_music(engine, to->stage);
}

void pp_engine_play_movie(pp_engine *engine, uint32_t asset, int track) {
    engine->after_movie = engine->mode;
    engine->mode = PP_IN_MOVIE;
    pp_engine_part_with_music(engine, 0);
    pp_movie_start(&engine->movie, &engine->store, &engine->mixer, asset, track);
}

void pp_engine_sound(pp_engine *engine, int id, float volume, const pp_vec3 *place) {
    pp_ears ears = {engine->player.feet, engine->camera.position, engine->camera.yaw};
    pp_effects_play(&engine->effects, &engine->mixer, id, volume, place ? &ears : NULL,
                    place ? *place : ears.player);
}

static void watch_movie(pp_engine *engine, uint16_t pressed) {
    if (!(pressed & (PP_BUTTON_START | PP_BUTTON_CROSS)) &&
        pp_movie_step(&engine->movie, &engine->store, &engine->mixer))
        return;
    pp_movie_stop(&engine->movie, &engine->store, &engine->mixer);
    engine->mode = engine->after_movie;
}

static void watch_scene(pp_engine *engine, uint16_t pressed) {
    if (!(pressed & PP_BUTTON_START) &&
        pp_drama_step(&engine->drama, &engine->store, &engine->mixer)) {
        pp_drama_show(&engine->drama, &engine->place.lights, &engine->tableau);
        pp_engine_stir_the_air(engine, engine->tableau.eye, engine->tableau.yaw);
        return;
    }
    pp_drama_stop(&engine->drama, &engine->store, &engine->mixer);
    engine->mode = PP_WALKING;
}

__attribute__((__noinline__)) void pp_engine_advance(pp_engine *engine, pp_pad pad) {
    uint16_t pressed = pad.buttons & ~engine->held;
    engine->held = pad.buttons;
    engine->ticks++;
    engine->overlay ^= (pressed & PP_BUTTON_SELECT) != 0;
    switch (engine->mode) {
    case PP_LOADING:
        pp_engine_arrive(engine);
        break;
    case PP_WALKING:
        pp_engine_play(engine, pad, pressed);
        break;
    case PP_LEAVING:
        pp_engine_stand_by(engine);
        if (engine->mode == PP_LEAVING && ++engine->darkness >= PP_FADE_STEPS &&
            !pp_engine_warp(engine, &engine->going))
            engine->mode = PP_WALKING;
        break;
    case PP_IN_MENU:
        pp_menu_step(engine, pressed);
        break;
    case PP_IN_MOVIE:
        watch_movie(engine, pressed);
        break;
    default:
        watch_scene(engine, pressed);
    }
    if (engine->mode == PP_WALKING || engine->mode == PP_IN_MENU)
        pp_engine_choose_music(engine);
    pp_engine_tune_radio(engine);
    pp_engine_paint(engine);
}

// The ground must be there beneath all who may move in the next step.
static float needed_within(const pp_engine *engine) {
    enum { A_STEP = 200 };
    const pp_place *place = &engine->place;
    pp_vec3 feet = engine->player.feet;
    float farthest =
        engine->progress.has_companion || engine->programs.running ? PP_AWAKE_WITHIN : 0;
    for (const pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        float distance = it->mind.figures ? pp_ground_gap(it->feet, feet) : 0;
        farthest = distance < PP_AWAKE_WITHIN + A_STEP ? pp_most(farthest, distance) : farthest;
    }
    return PP_NEEDED_WITHIN + A_STEP + farthest;
}

static bool can_advance(pp_engine *engine) {
    const pp_weapon *weapon = pp_engine_weapon(engine);
    pp_store_swap(&engine->store, &engine->in_hand,
                  weapon && weapon->model ? pp_pack_index_find(&engine->store.index, weapon->model)
                                          : PP_PACK_NONE);
    if (engine->mode == PP_IN_MOVIE)
        return pp_movie_is_ready(&engine->movie, &engine->store, &engine->mixer);
    if (!pp_engine_hold_texts(engine, &engine->place.stage) ||
        !pp_asset_is_ready(engine->menu.picture) ||
        (engine->mode == PP_IN_SCENE && !pp_drama_is_ready(&engine->drama, &engine->mixer)))
        return false;
    if (engine->mode == PP_LOADING)
        return pp_place_has_arrived(&engine->place, engine->going.feet) &&
               pp_figure_is_ready(&engine->follower.body.figure);
    return !engine->in_game ||
           pp_place_has_all_within(&engine->place, engine->player.feet, needed_within(engine));
}

static bool is_between_things(const pp_engine *engine) {
    return engine->mode == PP_LOADING || engine->mode == PP_IN_MENU ||
           (engine->mode == PP_IN_MOVIE && engine->movie.ticks == 0) ||
           (engine->mode == PP_IN_SCENE && engine->drama.ticks == 0);
}

bool pp_engine_frame(pp_engine *engine, pp_pad pad, bool *counts, pp_error *error) {
    pp_engine_counts *tally = &engine->counts;
    if (!pp_store_tick(&engine->store, error))
        return false;
    int64_t start = pp_platform_microseconds();
    *counts = can_advance(engine);
    if (*counts)
        pp_engine_advance(engine, pad);
    else if (is_between_things(engine))
        tally->loading++;
    else
        tally->stalls++;
    tally->work = pp_platform_microseconds() - start;
    tally->most = tally->work > tally->most || engine->ticks % 120 == 0 ? tally->work : tally->most;
    pp_mixer_tick(&engine->mixer);
    return true;
}

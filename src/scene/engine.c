#include "scene/engine.h"

#include <stdlib.h>
#include <string.h>

#include "platform/engine.h"
#include "scene/picture/rig.h"

enum { DANGER_WITHIN = 3000, MIST_AHEAD = 1800 };

static pp_pack_section clips_of_the_player(const pp_pack_file *tables) {
    pp_pack_section clips = pp_pack_find(tables, "CLIP");
    pp_pack_run run = PP_PACK_RECORD(pp_pack_clip_set, pp_pack_find(tables, "CSET"), 0).clips;
    return (pp_pack_section){clips.bytes + (size_t)run.first * clips.stride, clips.stride,
                             run.count};
}

static uint32_t water_of(const pp_pack_index *index) {
    const char *id = pp_pack_use_of(index, "water", 0);
    return id ? (uint32_t)strtoul(id, NULL, 0) : 0;
}

bool pp_engine_open(pp_engine *engine, const char *folder, bool threaded, long throttle,
                    pp_error *error) {
    pp_store *store = &engine->store;
    pp_painter_start(&engine->painter);
    if (!pp_store_open(store, folder, threaded, throttle, error))
        return false;
    const pp_pack_info *info = &store->index.info;
    const char *night = pp_pack_use_of(&store->index, "night-flag", 0);
    engine->night_flag = night ? (uint32_t)strtoul(night, NULL, 0) : 0;
    engine->sighted.water = water_of(&store->index);
    engine->clips = clips_of_the_player(&store->tables);
    engine->music = PP_PACK_NONE;
    pp_effects_load(&engine->effects, store);
    pp_destination start = {
        info->start_stage, {info->start_x, 0, info->start_z}, .finds_floor = true};
    return (pp_engine_warp(engine, &start) ||
            pp_fail(error, "%s starts in stage %u, which it lacks", folder,
                    (unsigned)start.stage)) &&
           pp_mixer_start(&engine->mixer, &store->card, threaded, error);
}

void pp_engine_close(pp_engine *engine) {
    pp_mixer_stop(&engine->mixer);
    pp_store_close(&engine->store);
}

bool pp_engine_warp(pp_engine *engine, const pp_destination *to) {
    if (!pp_place_enter(&engine->place, &engine->store, to, &engine->flags,
                        pp_flag(&engine->flags, engine->night_flag)))
        return false;
    engine->going = *to;
    engine->mode = PP_LOADING;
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

// `known` is where the player was when the card was last asked what it had.
static pp_subject subject_of(const pp_engine *engine, const pp_intent *intent, pp_vec3 known) {
    const pp_player *player = &engine->player;
    pp_subject it = {.feet = known,
                     .yaw = player->yaw,
                     .speed = fabsf(player->speed) + fabsf(player->side_speed),
                     .looking = intent->looks,
                     .look = {intent->look[0], intent->look[1]}};
    pp_place_tell_camera(&engine->place, &it);
    it.feet = player->feet;
    for (const pp_actor *actor = engine->place.actors;
         actor < engine->place.actors + engine->place.actor_count; actor++)
        it.in_danger |= actor->lives && pp_ground_gap(actor->feet, player->feet) < DANGER_WITHIN;
    return it;
}

static void arrive(pp_engine *engine) {
    pp_place *place = &engine->place;
    pp_player *player = &engine->player;
    pp_vec3 asked = engine->going.feet;
    pp_ground ground = pp_place_ground(place, asked);
    *player = (pp_player){.feet = asked, .yaw = engine->going.yaw};
    if (!pp_ground_stand(&ground, &player->feet, &player->material) && engine->going.finds_floor)
        player->feet = pp_place_nearest_floor(place, asked);
    player->feet.y = player->feet.y < PP_PACK_ANY_HEIGHT ? player->feet.y : 0;
    pp_player_step(player, &(pp_intent){0}, &ground, engine->clips, place->open_sky);
    player->motion.fading = 0;
    pp_subject subject = subject_of(engine, &(pp_intent){0}, asked);
    pp_camera_reset(&engine->camera, &subject);
    pp_rig_prepare(&engine->store, place->player.model);
    for (int i = 0; i < place->actor_count; i++)
        pp_rig_prepare(&engine->store, place->actors[i].figure.model);
    memset(&engine->mist, 0, sizeof engine->mist);
    memset(&engine->splashes, 0, sizeof engine->splashes);
    pp_engine_sound(engine, engine->arrival_sound, 0.8F, NULL);
    engine->arrival_sound = 0;
    engine->mode = PP_WALKING;
}

static void try_doors(pp_engine *engine, bool acts) {
    const pp_pack_file *tables = &engine->store.tables;
    const pp_player *player = &engine->player;
    const pp_pack_event *door =
        pp_try_doors(tables, &engine->place.stage, &engine->flags, player->feet, player->yaw, acts);
    pp_destination to;
    if (!door)
        return;
    bool opens = pp_door_leads(door, engine->place.stage.number, player->yaw, &to) &&
                 pp_pack_stage_numbered(tables, to.stage).number != 0;
    pp_door_sound sound = opens                              ? PP_DOOR_OPENS
                          : door->result == PP_EVENT_UNLOCKS ? PP_DOOR_UNLOCKS
                          : door->result == PP_EVENT_LOCKED  ? PP_DOOR_LOCKED
                                                             : PP_DOOR_JAMMED;
    if (opens || acts)
        pp_engine_sound(engine, pp_door_sound_id(tables, door->door_sounds, sound), 0.8F,
                        &player->feet);
    if (opens) {
        engine->arrival_sound = pp_door_sound_id(tables, door->door_sounds, PP_DOOR_CLOSES);
        pp_engine_travel(engine, &to);
    }
}

static void move_the_world(pp_engine *engine, const pp_intent *intent) {
    pp_place *place = &engine->place;
    pp_player *player = &engine->player;
    pp_vec3 before = player->feet, surface;
    pp_ground ground = pp_place_ground(place, before);
    float footstep = pp_player_step(player, intent, &ground, engine->clips, place->open_sky);
    if (footstep > 0)
        pp_engine_sound(engine, pp_footstep_id(player->material), footstep, &player->feet);
    if (footstep > 0 && pp_engine_water_at(engine, player->feet, &surface))
        pp_add_ring(&engine->splashes, surface);
    pp_subject subject = subject_of(engine, intent, before);
    pp_camera_step(&engine->camera, &subject);
    pp_place_stream(place, &engine->store, player->feet, pp_facing(player->yaw));
    for (pp_actor *actor = place->actors; actor < place->actors + place->actor_count; actor++) {
        if (actor->lives)
            pp_motion_step(&actor->motion);
    }
    if (place->open_sky)
        pp_mist_step(&engine->mist, pp_asset_file(place->mist),
                     pp_step(engine->camera.position, pp_facing(engine->camera.yaw), MIST_AHEAD),
                     player->feet, place->lights.dark);
    pp_splashes_step(&engine->splashes);
    engine->counts.late += !pp_place_has_all_within(place, player->feet, pp_far_of(&place->lights));
}

static void walk(pp_engine *engine, pp_pad pad, uint16_t pressed) {
    pp_intent intent = pp_intent_of(pad, pressed);
    engine->darkness -= engine->darkness > 0;
    if (pressed & PP_BUTTON_CIRCLE && engine->flashlight != PP_FLASHLIGHT_NOT_FOUND)
        engine->flashlight =
            engine->flashlight == PP_FLASHLIGHT_ON ? PP_FLASHLIGHT_OFF : PP_FLASHLIGHT_ON;
    move_the_world(engine, &intent);
    pp_engine_choose_music(engine);
    if (pressed & PP_BUTTON_START)
        engine->mode = PP_IN_MENU;
    else
        try_doors(engine, pressed & PP_BUTTON_CROSS);
}

static void watch_movie(pp_engine *engine, uint16_t pressed) {
    if (!(pressed & (PP_BUTTON_START | PP_BUTTON_CROSS)) &&
        pp_movie_step(&engine->movie, &engine->store, &engine->mixer))
        return;
    pp_movie_stop(&engine->movie, &engine->store, &engine->mixer);
    engine->mode = engine->after_movie;
}

__attribute__((__noinline__)) void pp_engine_advance(pp_engine *engine, pp_pad pad) {
    uint16_t pressed = pad.buttons & ~engine->held;
    engine->held = pad.buttons;
    engine->ticks++;
    engine->overlay ^= (pressed & PP_BUTTON_SELECT) != 0;
    switch (engine->mode) {
    case PP_LOADING:
        arrive(engine);
        break;
    case PP_WALKING:
        walk(engine, pad, pressed);
        break;
    case PP_LEAVING:
        move_the_world(engine, &(pp_intent){0});
        if (++engine->darkness >= PP_FADE_STEPS && !pp_engine_warp(engine, &engine->going))
            engine->mode = PP_WALKING;
        break;
    case PP_IN_MENU:
        pp_engine_step_menu(engine, pressed);
        break;
    default:
        watch_movie(engine, pressed);
    }
    pp_engine_paint(engine);
}

static bool can_advance(pp_engine *engine) {
    if (engine->mode == PP_IN_MOVIE)
        return pp_movie_is_ready(&engine->movie, &engine->store, &engine->mixer);
    if (engine->mode == PP_LOADING)
        return pp_place_has_arrived(&engine->place, engine->going.feet);
    return pp_place_has_all_within(&engine->place, engine->player.feet, PP_NEEDED_WITHIN);
}

bool pp_engine_frame(pp_engine *engine, pp_pad pad, bool *counts, pp_error *error) {
    pp_engine_counts *tally = &engine->counts;
    if (!pp_store_tick(&engine->store, error))
        return false;
    int64_t start = pp_platform_microseconds();
    *counts = can_advance(engine);
    if (*counts)
        pp_engine_advance(engine, pad);
    else if (engine->mode == PP_LOADING ||
             (engine->mode == PP_IN_MOVIE && engine->movie.ticks == 0))
        tally->loading++;
    else
        tally->stalls++;
    tally->work = pp_platform_microseconds() - start;
    tally->most = tally->work > tally->most || engine->ticks % 120 == 0 ? tally->work : tally->most;
    pp_mixer_tick(&engine->mixer);
    return true;
}

// FNV-1a, a word at a time.
static uint64_t mix(uint64_t hash, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const uint8_t *)words + at, sizeof word);
        hash = (hash ^ word) * 0x100000001B3;
    }
    return hash;
}

uint64_t pp_engine_hash(const pp_engine *engine) {
    const pp_player *player = &engine->player;
    const pp_camera *camera = &engine->camera;
    const uint32_t whole[] = {engine->mode,     engine->ticks,       engine->held,
                              engine->darkness, engine->flashlight,  engine->place.stage.number,
                              engine->menu_row, engine->movie.ticks, player->running,
                              player->spent,    player->material,    player->motion.now.clip.id};
    const pp_vec3 parts[] = {player->feet,
                             {player->yaw, player->speed, player->side_speed},
                             {player->about, player->motion.now.share, player->motion.fading},
                             camera->position,
                             camera->velocity,
                             camera->target,
                             {camera->yaw, camera->pitch, camera->projection}};
    uint64_t hash = mix(mix(0xCBF29CE484222325, whole, sizeof whole), parts, sizeof parts);
    return mix(hash, &engine->flags, sizeof engine->flags);
}

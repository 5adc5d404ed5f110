// A step of play: the player, the creatures, the story and the events, in their order.
#include <string.h>

#include "scene/engine.h"
#include "scene/picture/rig.h"
#include "scene/world/actors.h"

enum { DANGER_WITHIN = 3000, MIST_AHEAD = 1800 };

// `known` is where the player was when the card was last asked what it had.
static pp_subject subject_of(const pp_engine *engine, const pp_intent *intent, pp_vec3 known) {
    const pp_player *player = &engine->player;
    pp_subject it = {.feet = known,
                     .yaw = player->yaw,
                     .speed = fabsf(player->speed) + fabsf(player->side_speed),
                     .in_danger = pp_engine_nearest_threat(engine) < DANGER_WITHIN,
                     .looking = intent->looks,
                     .look = {intent->look[0], intent->look[1]}};
    pp_place_tell_camera(&engine->place, &it);
    it.feet = player->feet;
    return it;
}

static void show_actors(pp_engine *engine) {
    const pp_flags *flags = &engine->progress.flags;
    pp_place *place = &engine->place;
    for (pp_actor *it = place->actors; it < place->actors + place->actor_count; it++)
        it->hidden = pp_flag(flags, it->hidden_by[0]) || pp_flag(flags, it->hidden_by[1]) ||
                     (it->shown_by && !pp_flag(flags, it->shown_by)) ||
                     (it->mind.test && engine->story->appears &&
                      !engine->story->appears(engine, it->mind.test));
}

static void call_hooks(pp_engine *engine) {
    const pp_story *story = engine->story;
    if (engine->hooked_stage != engine->place.stage.number && story->on_stage)
        story->on_stage(engine);
    engine->hooked_stage = engine->place.stage.number;
    if (story->on_room)
        story->on_room(engine);
}

void pp_engine_arrive(pp_engine *engine) {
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
    engine->fight = (pp_fight){.deed = engine->progress.health > 0 ? PP_FREE : PP_DIES};
    engine->mode = PP_WALKING;
    pp_engine_wake_creatures(engine);
    pp_follower_arrive(engine);
    call_hooks(engine);
    show_actors(engine);
    pp_subject subject = subject_of(engine, &(pp_intent){0}, asked);
    pp_camera_reset(&engine->camera, &subject);
    pp_rig_prepare(&engine->store, place->player.model);
    pp_rig_prepare(&engine->store, engine->follower.body.figure.model);
    for (int i = 0; i < place->actor_count; i++)
        pp_rig_prepare(&engine->store, place->actors[i].figure.model);
    memset(&engine->mist, 0, sizeof engine->mist);
    memset(&engine->splashes, 0, sizeof engine->splashes);
    pp_engine_sound(engine, engine->arrival_sound, 0.8F, NULL);
    engine->arrival_sound = 0;
}

void pp_engine_stir_the_air(pp_engine *engine, pp_vec3 eye, float yaw) {
    const pp_place *place = &engine->place;
    if (place->open_sky)
        pp_mist_step(&engine->mist, pp_asset_file(place->mist),
                     pp_step(eye, pp_facing(yaw), MIST_AHEAD), engine->player.feet,
                     place->lights.dark);
    pp_splashes_step(&engine->splashes);
}

static void move_the_world(pp_engine *engine, const pp_intent *intent, bool is_free) {
    pp_place *place = &engine->place;
    pp_player *player = &engine->player;
    pp_vec3 before = player->feet, surface;
    pp_ground ground = pp_place_ground(place, before);
    show_actors(engine);
    pp_engine_step_creatures(engine, !is_free);
    pp_follower_step(engine, is_free);
    float footstep = pp_player_step(player, intent, &ground, engine->clips, place->open_sky);
    if (footstep > 0)
        pp_engine_sound(engine, pp_footstep_id(player->material), footstep, &player->feet);
    if (footstep > 0 && pp_engine_water_at(engine, player->feet, &surface))
        pp_add_ring(&engine->splashes, surface);
    pp_subject subject = subject_of(engine, intent, before);
    pp_camera_step(&engine->camera, &subject);
    pp_place_stream(place, &engine->store, player->feet, pp_facing(player->yaw));
    pp_engine_stir_the_air(engine, engine->camera.position, engine->camera.yaw);
    engine->counts.late += !pp_place_has_all_within(place, player->feet, pp_far_of(&place->lights));
}

void pp_engine_stand_by(pp_engine *engine) {
    pp_intent intent = {0};
    pp_fight_step(engine, &intent, false);
    move_the_world(engine, &intent, false);
}

static void keep_count(pp_engine *engine) {
    pp_progress *progress = &engine->progress;
    if (progress->health < 0.5F)
        pp_game_add(engine, PP_SECONDS_WOUNDED, PP_TICK * (1 - pp_sin(PP_PI * progress->health)));
    if (pp_engine_map_of(engine, engine->place.stage.world, false)) {
        progress->mapped_world = engine->place.stage.world;
        progress->mapped_x = engine->player.feet.x;
        progress->mapped_z = engine->player.feet.z;
        progress->mapped_yaw = engine->player.yaw;
    }
}

static bool is_free(const pp_engine *engine) {
    return engine->mode == PP_WALKING && !engine->programs.running && !engine->dialogue.open;
}

static void take_orders(pp_engine *engine, pp_pad pad, uint16_t pressed) {
    pp_intent intent = pp_intent_of(pad, pressed);
    intent.runs ^= engine->preferences.runs != 0;
    if (engine->preferences.steers_by_camera && !intent.aims && engine->fight.deed == PP_FREE)
        pp_player_steer(&engine->player, &intent, engine->camera.yaw);
    bool fights = pp_fight_step(engine, &intent, pressed & PP_BUTTON_CROSS);
    if (pressed & PP_BUTTON_CIRCLE)
        pp_engine_switch_light(engine);
    move_the_world(engine, &intent, true);
    keep_count(engine);
    if (is_free(engine) && engine->story->on_frame)
        engine->story->on_frame(engine);
    if (!is_free(engine) || engine->fight.deed != PP_FREE || engine->fight.readied != PP_FREE)
        return;
    if (pressed & PP_BUTTON_START)
        pp_menu_open(engine, engine->explores || engine->overlay ? &pp_travel_screen
                                                                 : &pp_inventory_screen);
    else if (pressed & PP_BUTTON_TRIANGLE)
        pp_menu_open(engine, &pp_map_screen);
    else
        pp_engine_try_events(engine, pressed & PP_BUTTON_CROSS && !fights, 0);
}

void pp_engine_play(pp_engine *engine, pp_pad pad, uint16_t pressed) {
    bool was_free = is_free(engine);
    engine->progress.steps++;
    if (engine->dialogue.open)
        pp_engine_step_dialogue(engine, pressed);
    if (engine->programs.running && !engine->dialogue.open && engine->fight.deed != PP_DIES)
        pp_programs_step(engine);
    if (engine->mode != PP_WALKING)
        return;
    engine->darkness +=
        engine->programs.darkens ? engine->darkness < PP_FADE_STEPS : -(engine->darkness > 0);
    if (was_free)
        take_orders(engine, pad, pressed);
    else
        pp_engine_stand_by(engine);
}

// The order in which a frame is drawn.
#include "formats/pack/space.h"
#include "scene/engine.h"
#include "scene/picture/rig.h"
#include "scene/picture/shadows.h"

// Our own: the lamp is on the chest, and dips a little.
enum { LAMP_HEIGHT = 680, LAMP_AHEAD = 90, DEEPEST_WADE = 500 };
#define LAMP_DIP 0.12F

static void paint_shadows(pp_engine *engine, const pp_lighting *lighting) {
    pp_painter *painter = &engine->painter;
    const pp_place *place = &engine->place;
    if (!lighting->record->dark)
        pp_paint_drop_shadows(painter, &engine->posed, lighting);
    if (!lighting->beams || !lighting->record->flashlight_shadows)
        return;
    pp_paint_volumes(painter);
    pp_paint_figure_hulls(painter, &engine->posed);
    for (const pp_room *room = place->rooms; room < place->rooms + place->room_count; room++) {
        if (pp_asset_is_ready(room->asset))
            pp_paint_hulls(painter, pp_asset_file(room->asset), NULL, 0);
    }
    pp_paint_shade(painter);
}

// A shot's flash is at the hand, a little ahead.
static void paint_weapon(pp_engine *engine, const pp_lighting *lighting) {
    enum { FLASH_STEPS = 4, FLASH_AHEAD = 170, FLASH_SIZE = 90 };
    pp_painter *painter = &engine->painter;
    pp_posed *posed = &engine->posed;
    uint32_t hand = (uint32_t)engine->story->hero.hand;
    if (posed->count == 0 || hand >= posed->figures[0].bone_count)
        return;
    const pp_affine *grip = &posed->figures[0].bones[hand];
    if (pp_asset_is_ready(engine->in_hand)) {
        pp_rig_prepare(&engine->store, engine->in_hand);
        pp_paint_thing(painter, posed, lighting, engine->in_hand, grip);
    }
    if (engine->fight.deed != PP_SHOOTS || engine->fight.steps >= FLASH_STEPS)
        return;
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_ADD, PP_DRAW_TESTS_DEPTH);
    pp_paint_quad(painter,
                  pp_step(pp_plus(painter->eye, pp_apply(grip, (pp_vec3){0})),
                          pp_facing(engine->player.yaw), FLASH_AHEAD),
                  pp_times(painter->frame.right, FLASH_SIZE),
                  pp_times(painter->frame.up, -FLASH_SIZE), pp_blob,
                  (pp_colour){255, 210, 130, 255});
}

// In a scene, its cast stands in for all who live.
static void paint_figures(pp_engine *engine, const pp_lighting *lighting) {
    const pp_player *player = &engine->player;
    const pp_place *place = &engine->place;
    pp_painter *painter = &engine->painter;
    bool in_scene = engine->mode == PP_IN_SCENE;
    engine->posed.count = 0;
    engine->posed.bone_count = 0;
    if (!in_scene && engine->camera.road.record.mode != PP_FIRST_PERSON) {
        pp_paint_figure(
            painter, &engine->posed, lighting,
            &(pp_actor){
                place->player, player->feet, {0, player->yaw, 0}, player->motion, .lives = true});
        paint_weapon(engine, lighting);
    }
    if (!in_scene && engine->progress.has_companion)
        pp_paint_figure(painter, &engine->posed, lighting, &engine->follower.body);
    for (int i = 0; in_scene && i < PP_MAX_ROLES; i++)
        pp_paint_figure(painter, &engine->posed, lighting, &engine->tableau.actors[i]);
    for (const pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        if (!in_scene || !it->lives)
            pp_paint_figure(painter, &engine->posed, lighting, it);
    }
}

// Our own: pickups twinkle, since on a small screen they are a few pixels.
static void paint_glints(pp_engine *engine) {
    enum { PERIOD = 100, SIZE = 70, SEEN_WITHIN = 6000 };
    const pp_place *place = &engine->place;
    pp_painter *painter = &engine->painter;
    float size = SIZE * pp_sin(PP_PI * pp_ramp((float)(engine->ticks % PERIOD), 0, PERIOD / 2.0F));
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_ADD, PP_DRAW_TESTS_DEPTH | PP_DRAW_FOGGED);
    for (const pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        if (!it->gift.item || it->hidden || pp_ground_gap(it->feet, painter->eye) > SEEN_WITHIN)
            continue;
        for (int arm = 0; arm < 2; arm++)
            pp_paint_quad(painter, pp_minus(it->feet, (pp_vec3){0, SIZE, 0}),
                          pp_times(painter->frame.right, arm ? size : size / 4),
                          pp_times(painter->frame.up, arm ? -size / 4 : -size), pp_blob,
                          (pp_colour){255, 240, 200, 255});
    }
}

static void paint_air(pp_engine *engine) {
    const pp_place *place = &engine->place;
    pp_painter *painter = &engine->painter;
    pp_paint_splashes(painter, &engine->splashes);
    if (engine->rain && place->open_sky)
        pp_paint_rain(painter, engine->ticks, engine->player.feet.y);
    if (engine->mist.count > 0)
        pp_paint_mist(painter, &engine->mist, pp_asset_picture(place->mist_picture),
                      pp_times(pp_vec(place->lights.fog_colour), 1.0F / 255));
    if (engine->blur)
        pp_paint_blur(painter, 2.5F);
}

static void paint_world(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    pp_sighted *sighted = &engine->sighted;
    const pp_place *place = &engine->place;
    pp_vec3 facing = pp_facing(engine->player.yaw);
    bool in_scene = engine->mode == PP_IN_SCENE;
    pp_lighting lighting = pp_light_frame(
        painter, in_scene ? &engine->tableau.lights : &place->lights, place->open_sky,
        in_scene && place->lights.dark ? PP_FLASHLIGHT_NOT_FOUND : pp_engine_flashlight(engine),
        pp_step(pp_minus(engine->player.feet, (pp_vec3){0, LAMP_HEIGHT, 0}), facing, LAMP_AHEAD),
        pp_unit(pp_plus(facing, (pp_vec3){0, LAMP_DIP, 0})));
    sighted->count = 0;
    sighted->seconds = (float)(engine->ticks % 216000) * PP_TICK;
    for (const pp_room *room = place->rooms; room < place->rooms + place->room_count; room++) {
        if (pp_asset_is_ready(room->asset))
            pp_sight_room(sighted, painter, room->asset);
    }
    pp_sighted_sort(sighted);
    pp_paint_rooms(painter, sighted, &lighting, PP_PACK_OPAQUE);
    pp_paint_rooms(painter, sighted, &lighting, PP_PACK_TRANSPARENT);
    paint_figures(engine, &lighting);
    pp_paint_rooms(painter, sighted, &lighting, PP_PACK_DECAL);
    pp_paint_rooms(painter, sighted, &lighting, PP_WATER_PASS);
    paint_shadows(engine, &lighting);
    paint_air(engine);
    if (!in_scene && !engine->explores)
        paint_glints(engine);
}

static void darken(pp_painter *painter, pp_vec3 colour, float share) {
    if (share > 0)
        pp_paint_veil(painter, NULL, 0, pp_colour_of(colour, share));
}

// Brighter is the picture so far, added to itself.
static void paint_brightness(pp_engine *engine) {
    float steps = (float)engine->preferences.brightness - PP_USUAL_BRIGHTNESS;
    darken(&engine->painter, (pp_vec3){0}, -0.12F * steps);
    if (steps > 0)
        pp_paint_veil(&engine->painter, NULL, PP_DRAW_ECHO, pp_colour_of(pp_grey(1), 0.2F * steps))
            ->blend = PP_RENDER_ADD;
}

// The screen reddens with a blow, and throbs when little health is left.
static void paint_play(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    const pp_fight *fight = &engine->fight;
    float pain = fight->deed >= PP_REELS ? pp_ramp((float)fight->steps, 16, 0) : 0,
          throb = pp_ramp(engine->progress.health, 0.35F, 0) *
                  (0.5F + 0.3F * pp_sin((float)(engine->ticks % 60) * PP_PI / 30));
    paint_world(engine);
    darken(painter, (pp_vec3){0.5F, 0, 0}, 0.25F * pp_most(pain, throb));
    darken(painter, (pp_vec3){0}, (float)engine->darkness / PP_FADE_STEPS);
    paint_brightness(engine);
    if (engine->overlay)
        pp_engine_paint_overlay(engine);
}

static void paint_scene(pp_engine *engine) {
    static pp_page subtitle;
    pp_painter *painter = &engine->painter;
    const pp_tableau *it = &engine->tableau;
    pp_painter_look(painter, it->eye, it->yaw, it->pitch, pp_most(it->projection, 1),
                    painter->aspect);
    pp_painter_roll(painter, it->roll);
    paint_world(engine);
    darken(painter, (pp_vec3){0}, it->darkness);
    paint_brightness(engine);
    if (pp_engine_lay_out(engine, &subtitle, PP_TEXT_STAGE, (uint32_t)it->subtitle, 0))
        pp_paint_message(painter, &subtitle, 0, false);
}

static void paint_words(pp_engine *engine, const pp_screen *screen) {
    const pp_dialogue *dialogue = &engine->dialogue;
    if (screen)
        screen->paint(engine);
    if (!dialogue->open)
        return;
    pp_paint_message(&engine->painter, &dialogue->page, dialogue->choice, true);
    pp_paint_spot(&engine->painter, (pp_spot){0, 0, PP_MENU_WIDTH, PP_SCREEN_LINES,
                                              dialogue->page.choices ? 0 : PP_BUTTON_CROSS, 1});
}

void pp_engine_paint(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    const pp_camera *camera = &engine->camera;
    const pp_screen *screen = engine->mode == PP_IN_MENU ? engine->menu.screen : NULL;
    bool walks = engine->mode == PP_WALKING || engine->mode == PP_LEAVING;
    bool below = engine->two_screens && screen && screen->place == PP_ON_LOWER_SCREEN;
    if (engine->two_screens) {
        pp_painter_begin_lower(painter);
        if (below)
            paint_words(engine, screen);
        else if (walks)
            pp_engine_paint_lower(engine);
        pp_painter_keep_lower(painter);
    }
    pp_painter_look(painter, camera->position, camera->yaw, camera->pitch,
                    pp_most(camera->projection, 1), pp_render_aspect());
    painter->frame.film = pp_movie_film(&engine->movie);
    if (engine->mode == PP_IN_SCENE && engine->drama.ticks > 0)
        paint_scene(engine);
    else if (walks || below || (screen && screen->place == PP_OVER_WORLD))
        paint_play(engine);
    if (!below)
        paint_words(engine, screen);
}

// From the last frame's draws, since only water in view needs rings.
bool pp_engine_water_at(const pp_engine *engine, pp_vec3 feet, pp_vec3 *surface) {
    for (int i = 0; i < engine->sighted.count; i++) {
        const struct pp_sighted_draw *it = &engine->sighted.draws[i];
        if (it->pass != PP_WATER_PASS)
            continue;
        pp_vec3 local = pp_minus(feet, it->origin);
        float depth = local.y - it->draw->box.low[1];
        *surface = pp_minus(feet, (pp_vec3){0, depth, 0});
        if (depth >= 0 && depth < DEEPEST_WADE &&
            pp_pack_ground_distance(&it->draw->box, (const float[]){local.x, 0, local.z}) == 0)
            return true;
    }
    return false;
}

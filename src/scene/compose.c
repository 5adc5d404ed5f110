// The order in which a frame is drawn.
#include "formats/pack/space.h"
#include "scene/engine.h"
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

static void paint_figures(pp_engine *engine, const pp_lighting *lighting) {
    const pp_player *player = &engine->player;
    engine->posed.count = 0;
    engine->posed.bone_count = 0;
    if (engine->camera.road.record.mode != PP_FIRST_PERSON)
        pp_paint_figure(
            &engine->painter, &engine->posed, lighting,
            &(pp_actor){
                engine->place.player, player->feet, {0, player->yaw, 0}, player->motion, true});
    for (int i = 0; i < engine->place.actor_count; i++)
        pp_paint_figure(&engine->painter, &engine->posed, lighting, &engine->place.actors[i]);
}

static void paint_air(pp_engine *engine) {
    const pp_place *place = &engine->place;
    const pp_asset *picture = place->mist_picture;
    pp_painter *painter = &engine->painter;
    pp_paint_splashes(painter, &engine->splashes);
    if (engine->rain && place->open_sky)
        pp_paint_rain(painter, engine->ticks, engine->player.feet.y);
    if (engine->mist.count > 0)
        pp_paint_mist(painter, &engine->mist,
                      picture && picture->texture_count
                          ? pp_asset_texture(picture, picture->textures->id)
                          : NULL,
                      pp_times(pp_vec(place->lights.fog_colour), 1.0F / 255));
    if (engine->blur)
        pp_paint_blur(painter, 2.5F);
}

static void paint_world(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    pp_sighted *sighted = &engine->sighted;
    const pp_place *place = &engine->place;
    pp_vec3 facing = pp_facing(engine->player.yaw);
    pp_lighting lighting = pp_light_frame(
        painter, &place->lights, place->open_sky, engine->flashlight,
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
}

void pp_engine_paint(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    const pp_camera *camera = &engine->camera;
    pp_painter_look(painter, camera->position, camera->yaw, camera->pitch,
                    pp_most(camera->projection, 1), pp_render_aspect());
    painter->frame.film = pp_movie_film(&engine->movie);
    if (engine->mode == PP_IN_MOVIE || engine->mode == PP_LOADING)
        return;
    paint_world(engine);
    if (engine->darkness > 0)
        pp_paint_veil(painter, NULL, 0,
                      pp_colour_of((pp_vec3){0}, (float)engine->darkness / PP_FADE_STEPS));
    if (engine->overlay)
        pp_engine_paint_overlay(engine);
    if (engine->mode == PP_IN_MENU)
        pp_engine_paint_menu(engine);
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

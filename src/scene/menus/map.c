// The map: a picture that the story gives, or else a plan of the walls round about.
#include "scene/engine.h"

enum { TOP = 8, SIDE = 204, PLAN_ACROSS = 16000 };

// It looks down, with +Z at the top. A map's picture is stretched to its own edges.
typedef struct view {
    pp_map edges;
    float left, top, width, height;
} view;

const pp_map *pp_engine_map_of(const pp_engine *engine, uint32_t world, bool owned) {
    for (const pp_item *it = engine->story->items; it && it->number; it++) {
        if (it->map && (uint32_t)it->map->world == world &&
            (!owned || pp_game_has(engine, it->number)))
            return it->map;
    }
    return NULL;
}

static bool has_maps(const pp_engine *engine) {
    const pp_item *it = engine->story->items;
    while (it && it->number && !it->map)
        it++;
    return it && it->number;
}

// Why there is none to see.
static pp_term excuse(const pp_engine *engine, const pp_map *map) {
    return !map && has_maps(engine)                    ? PP_WORD_NO_MAP
           : pp_engine_light(engine) == PP_IN_DARKNESS ? PP_WORD_TOO_DARK
                                                       : PP_WORD_NONE;
}

static void open_map(pp_engine *engine) {
    const pp_map *map = pp_engine_map_of(engine, engine->progress.mapped_world, true);
    engine->menu.note = excuse(engine, map);
    if (map && !engine->menu.note)
        engine->menu.picture = pp_store_hold_named(&engine->store, map->picture);
}

static void step(pp_engine *engine, uint16_t pressed) {
    if (pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE | PP_BUTTON_TRIANGLE | PP_ACCEPTS))
        pp_menu_close(engine);
}

static pp_vec3 on_screen(const view *it, pp_vec3 point) {
    return (pp_vec3){it->left + it->width * pp_ramp(point.x, it->edges.left, it->edges.right),
                     it->top + it->height * pp_ramp(point.z, it->edges.top, it->edges.bottom), 0};
}

static void paint_plan(pp_engine *engine, const view *it) {
    pp_painter *painter = &engine->painter;
    const pp_place *place = &engine->place;
    pp_paint_box(painter, it->left, it->top, it->width, it->height,
                 (pp_colour){196, 188, 158, 255});
    for (const pp_room *room = place->rooms; room < place->rooms + place->room_count; room++) {
        if (!pp_asset_is_ready(room->asset))
            continue;
        pp_pack_section all = PP_ROWS(pp_pack_surface, pp_asset_file(room->asset), "SURF");
        for (size_t i = 0; i < all.count; i++) {
            const pp_pack_surface *wall = PP_ROW(pp_pack_surface, all, i);
            pp_vec3 ends[2] = {pp_vec(wall->corners[0]), pp_vec(wall->corners[2])};
            if ((wall->group == PP_PACK_WALL || wall->group == PP_PACK_BODY_WALL) &&
                pp_ground_gap(pp_between(ends[0], ends[1], 0.5F), engine->player.feet) <
                    (PLAN_ACROSS + pp_ground_gap(ends[0], ends[1])) / 2)
                pp_paint_stroke(painter, on_screen(it, ends[0]), on_screen(it, ends[1]), 1,
                                (pp_colour){52, 46, 38, 255});
        }
    }
}

static void paint_arrow(pp_engine *engine, const view *it, pp_vec3 feet, float yaw) {
    pp_vec3 at = on_screen(it, feet), facing = pp_facing(yaw);
    pp_vec3 ahead = {it->edges.left < it->edges.right ? facing.x : -facing.x,
                     it->edges.top < it->edges.bottom ? facing.z : -facing.z, 0},
            side = {-ahead.y, ahead.x, 0}, tip = pp_step(at, ahead, 5);
    pp_colour red = {engine->ticks % 40 < 28 ? 200 : 120, 16, 12, 255};
    pp_paint_plain(&engine->painter, NULL, PP_RENDER_OVER, PP_DRAW_ON_SCREEN);
    for (int wing = -1; wing <= 1; wing++)
        pp_paint_stroke(&engine->painter, tip,
                        pp_step(pp_step(at, ahead, wing ? -1.0F : -5.0F), side, 4.0F * (float)wing),
                        2, red);
}

static void paint_map(pp_engine *engine, const pp_map *map, pp_render_texture *picture) {
    const pp_progress *progress = &engine->progress;
    pp_vec3 feet = engine->player.feet;
    const float half = PLAN_ACROSS / 2.0F;
    view it = {{NULL, 0, feet.x - half, feet.z + half, feet.x + half, feet.z - half},
               pp_menu_left(engine) + (PP_MENU_WIDTH - SIDE) / 2.0F,
               TOP,
               SIDE,
               SIDE};
    if (map && picture) {
        it.edges = *map;
        it.width = pp_limit(SIDE * fabsf((map->right - map->left) / (map->top - map->bottom)), 1,
                            PP_MENU_WIDTH);
        it.left -= (it.width - SIDE) / 2;
        pp_paint_plain(&engine->painter, picture, PP_RENDER_OVER, PP_DRAW_ON_SCREEN);
        pp_paint_panel(&engine->painter, it.left, it.top, it.width, it.height,
                       (pp_patch){0, 1, 1, 0}, (pp_colour){255, 255, 255, 255});
        paint_arrow(engine, &it, (pp_vec3){progress->mapped_x, 0, progress->mapped_z},
                    progress->mapped_yaw);
    } else {
        paint_plan(engine, &it);
        paint_arrow(engine, &it, feet, engine->player.yaw);
    }
}

static void paint(pp_engine *engine) {
    if (!engine->menu.note)
        paint_map(engine, pp_engine_map_of(engine, engine->progress.mapped_world, true),
                  pp_menu_picture(engine));
    pp_menu_paint_foot(engine, 0, 0, PP_WORD_BACK);
    pp_paint_spot(&engine->painter,
                  (pp_spot){0, 0, PP_MENU_WIDTH, PP_SCREEN_LINES, PP_BUTTON_CIRCLE, 1});
}

void pp_engine_glance_at_map(pp_engine *engine) {
    struct pp_glance *it = &engine->glance;
    const pp_map *map = pp_engine_map_of(engine, engine->progress.mapped_world, true);
    if (map != it->map) {
        pp_store_drop(&engine->store, it->picture);
        *it =
            (struct pp_glance){map, map ? pp_store_hold_named(&engine->store, map->picture) : NULL};
    }
    if (excuse(engine, map))
        pp_menu_centre(engine, TOP + SIDE / 2.0F, pp_menu_word(engine, excuse(engine, map)),
                       pp_faint_ink);
    else if (pp_asset_is_ready(it->picture))
        paint_map(engine, map, pp_asset_picture(it->picture));
}

const pp_screen pp_map_screen = {open_map, step, paint, PP_ON_LOWER_SCREEN};

#include "scene/world/actors.h"

#include "formats/pack/space.h"

// The one creature whose frames are known stands so.
static const pp_pack_clip standing = {.id = 1, .speed = 512, .first = 0, .last = 14, .loops = 1};

typedef struct pickup_kind {
    int16_t item, message, model, unused;
} pickup_kind;

static pp_figure hold_kind(pp_store *store, const char *table, int kind) {
    pp_pack_section rows = pp_pack_find(&store->tables, table),
                    strings = pp_pack_find(&store->tables, "STRS");
    for (size_t i = 0; i < rows.count; i++) {
        pp_pack_kind_files files = PP_PACK_RECORD(pp_pack_kind_files, rows, i);
        if (files.kind == (uint32_t)kind)
            return (pp_figure){pp_store_hold_named(store, pp_pack_string(strings, files.paths[0])),
                               pp_store_hold_named(store, pp_pack_string(strings, files.paths[1])),
                               pp_store_hold_named(store, pp_pack_string(strings, files.paths[2]))};
    }
    return (pp_figure){0};
}

static void add(pp_place *place, pp_store *store, const char *table, int kind, pp_actor actor) {
    const float point[3] = {actor.feet.x, actor.feet.y, actor.feet.z};
    if (place->actor_count == PP_MAX_ACTORS || place->room_count == 0 ||
        (!place->tiled && pp_pack_ground_distance(&place->rooms[0].entry.box, point) > 0))
        return;
    actor.figure = hold_kind(store, table, kind);
    place->actors[place->actor_count++] = actor;
}

void pp_place_actors(pp_place *place, pp_store *store, const pp_flags *flags, bool night) {
    const pp_pack_file *tables = &store->tables;
    const pp_pack_stage *stage = &place->stage;
    for (uint32_t i = 0; i < stage->props.count; i++) {
        pp_pack_prop it =
            PP_PACK_RECORD(pp_pack_prop, pp_pack_find(tables, "PROP"), stage->props.first + i);
        if (!pp_flag(flags, it.hide_flag) && (it.show_flag <= 0 || pp_flag(flags, it.show_flag)))
            add(place, store, "KPRP", it.kind,
                (pp_actor){.feet = pp_vec(it.place),
                           .angles = pp_plus(pp_vec(it.angles), (pp_vec3){0, PP_PI, 0})});
    }
    for (uint32_t i = 0; i < stage->pickups.count; i++) {
        pp_pack_pickup it =
            PP_PACK_RECORD(pp_pack_pickup, pp_pack_find(tables, "PICK"), stage->pickups.first + i);
        if (!pp_flag(flags, it.flag) && !pp_flag(flags, it.flag + 1) &&
            (it.condition != 1 || night))
            add(place, store, "KPIC",
                PP_PACK_RECORD(pickup_kind, pp_pack_find(tables, "ITEM"), it.kind).model,
                (pp_actor){.feet = {it.x, it.y, it.z}, .angles = {0, it.yaw, 0}});
    }
    for (uint32_t i = 0; i < stage->enemies.count; i++) {
        pp_pack_enemy it =
            PP_PACK_RECORD(pp_pack_enemy, pp_pack_find(tables, "ENMY"), stage->enemies.first + i);
        add(place, store, "KENM", it.kind,
            (pp_actor){.feet = {(float)it.x, it.y, (float)it.z},
                       .angles = {0, (float)it.yaw / 4096, 0},
                       .motion.now.clip = standing,
                       .lives = true});
    }
}

// The player casts no hard shadow, since the lamp is on his chest.
pp_figure pp_hold_player(pp_store *store, uint32_t model) {
    const char *name = pp_pack_use_of(&store->index, "player-model", model);
    return (pp_figure){
        .model = pp_store_hold_named(
            store, name ? name : pp_pack_use_of(&store->index, "player-model", 0)),
        .motion = pp_store_hold_named(store, pp_pack_use_of(&store->index, "player-motion", 0))};
}

void pp_drop_figure(pp_store *store, pp_figure *figure) {
    pp_store_drop(store, figure->model);
    pp_store_drop(store, figure->motion);
    pp_store_drop(store, figure->shadow);
    *figure = (pp_figure){0};
}

bool pp_figure_is_ready(const pp_figure *figure) {
    return pp_asset_is_ready(figure->model) && pp_asset_is_ready(figure->motion) &&
           pp_asset_is_ready(figure->shadow);
}

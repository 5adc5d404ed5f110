#include "scene/world/actors.h"

#include "formats/pack/space.h"

// The one creature whose frames are known stands so.
static const pp_pack_clip standing = {.id = 1, .speed = 512, .first = 0, .last = 14, .loops = 1};

enum { MODEL, MOTION, SHADOW };

static uint32_t file_of(const pp_store *store, const char *table, int kind, int which) {
    pp_pack_section rows = pp_pack_find(&store->tables, table),
                    strings = pp_pack_find(&store->tables, "STRS");
    for (size_t i = 0; i < rows.count; i++) {
        pp_pack_kind_files files = PP_PACK_RECORD(pp_pack_kind_files, rows, i);
        if (files.kind == (uint32_t)kind)
            return pp_pack_index_find(&store->index, pp_pack_string(strings, files.paths[which]));
    }
    return PP_PACK_NONE;
}

static pp_figure hold_kind(pp_store *store, const char *table, int kind) {
    return (pp_figure){pp_store_hold(store, file_of(store, table, kind, MODEL)),
                       pp_store_hold(store, file_of(store, table, kind, MOTION)),
                       pp_store_hold(store, file_of(store, table, kind, SHADOW))};
}

uint32_t pp_model_of_item(const pp_store *store, int item) {
    int kind = PP_PACK_RECORD(uint16_t, pp_pack_find(&store->tables, "IMDL"), (size_t)item);
    uint32_t pickup = file_of(store, "KPIC", kind, MODEL);
    return kind == 0                ? PP_PACK_NONE
           : pickup != PP_PACK_NONE ? pickup
                                    : file_of(store, "KPRP", kind, MODEL);
}

static void add(pp_place *place, pp_store *store, const char *table, int kind, pp_actor actor) {
    const float point[3] = {actor.feet.x, actor.feet.y, actor.feet.z};
    if (place->actor_count == PP_MAX_ACTORS || place->room_count == 0 ||
        (!place->tiled && pp_pack_ground_distance(&place->rooms[0].entry.box, point) > 0))
        return;
    actor.figure = hold_kind(store, table, kind);
    place->actors[place->actor_count++] = actor;
}

static void add_pickup(pp_place *place, pp_store *store, pp_pack_pickup it, const pp_cast *cast) {
    pp_pickup_kind gift =
        PP_PACK_RECORD(pp_pickup_kind, pp_pack_find(&store->tables, "ITEM"), it.kind);
    gift.item = (int16_t)(gift.item > 0 && gift.item <= UINT8_MAX ? gift.item : 0);
    add(place, store, "KPIC", gift.model,
        (pp_actor){.feet = {it.x, it.y, it.z},
                   .angles = {0, it.yaw, 0},
                   .hidden_by = {it.flag, it.flag + 1},
                   .shown_by = it.condition == 1 ? cast->night_flag : 0,
                   .gift = gift});
}

// A condition's low bits leave it out on easy, normal and hard. A beginner has those of easy.
static void add_enemy(pp_place *place, pp_store *store, pp_pack_enemy it, const pp_cast *cast) {
    uint32_t bit = cast->difficulty > PP_EASY ? cast->difficulty - PP_EASY : 0;
    if (it.condition >> bit & 1 || pp_flag(cast->killed, (uint32_t)it.id + 1))
        return;
    add(place, store, "KENM", it.kind,
        (pp_actor){.feet = {(float)it.x, it.y, (float)it.z},
                   .angles = {0, (float)it.yaw / 4096, 0},
                   .motion.now.clip = standing,
                   .lives = true,
                   .mind = {.kind = it.kind, .id = it.id, .test = it.condition >> 6}});
}

void pp_place_actors(pp_place *place, pp_store *store, const pp_cast *cast) {
    const pp_pack_file *tables = &store->tables;
    const pp_pack_stage *stage = &place->stage;
    for (uint32_t i = 0; i < stage->props.count; i++) {
        pp_pack_prop it =
            PP_PACK_RECORD(pp_pack_prop, pp_pack_find(tables, "PROP"), stage->props.first + i);
        add(place, store, "KPRP", it.kind,
            (pp_actor){.feet = pp_vec(it.place),
                       .angles = pp_plus(pp_vec(it.angles), (pp_vec3){0, PP_PI, 0}),
                       .hidden_by = {(uint32_t)it.hide_flag},
                       .shown_by = it.show_flag > 0 ? (uint32_t)it.show_flag : 0});
    }
    for (uint32_t i = 0; i < stage->pickups.count; i++)
        add_pickup(
            place, store,
            PP_PACK_RECORD(pp_pack_pickup, pp_pack_find(tables, "PICK"), stage->pickups.first + i),
            cast);
    for (uint32_t i = 0; i < stage->enemies.count; i++)
        add_enemy(
            place, store,
            PP_PACK_RECORD(pp_pack_enemy, pp_pack_find(tables, "ENMY"), stage->enemies.first + i),
            cast);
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

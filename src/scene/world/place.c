#include "scene/world/place.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/pack/space.h"
#include "scene/world/actors.h"

// Tiles are wanted this far beyond the fog, which at a run is four seconds. Their distance is from
// a point ahead of the player, and one that is held has an edge over one that is not.
enum { WANTED_BEYOND = 10000, LEAD = 1500, EDGE = 4000 };
enum { DEFAULT_LIGHTS = -1, DAYLIGHT = -2 };

static float distance_to(const pp_pack_room *room, pp_vec3 point) {
    return pp_pack_ground_distance(&room->box, (const float[]){point.x, point.y, point.z});
}

pp_pack_lights pp_pick_lights(const pp_pack_file *tables, uint32_t world, uint32_t map,
                              bool night) {
    pp_pack_section all = PP_ROWS(pp_pack_lights, tables, "LITE");
    const pp_pack_lights *own = NULL, *day = NULL, *usual = NULL;
    for (size_t i = 0; i < all.count; i++) {
        const pp_pack_lights *it = PP_ROW(pp_pack_lights, all, i);
        if (it->world != world)
            continue;
        if ((uint32_t)it->id == (world << 16 | map) &&
            (!own || (!!own->dark != night && !!it->dark == night)))
            own = it;
        day = it->id == DAYLIGHT ? it : day;
        usual = it->id == DEFAULT_LIGHTS ? it : usual;
    }
    const pp_pack_lights *picked = day ? (night && usual ? usual : day) : own ? own : usual;
    return picked ? *picked : (pp_pack_lights){.ambient = {0.65F, 0.65F, 0.65F}, .spots = -1};
}

static bool is_held(const pp_place *place, const pp_pack_room *room) {
    for (int i = 0; i < place->room_count; i++) {
        if (place->rooms[i].entry.asset == room->asset)
            return true;
    }
    return false;
}

// Among those that hold the point, the one whose middle is nearest.
static const pp_pack_room *nearest_unheld(const pp_place *place, const pp_store *store,
                                          pp_vec3 point) {
    pp_pack_section rooms = pp_rows(store->index.rooms, sizeof(pp_pack_room));
    const pp_pack_room *nearest = NULL;
    float least = FLT_MAX;
    for (size_t i = 0; i < rooms.count; i++) {
        const pp_pack_room *room = PP_ROW(pp_pack_room, rooms, i);
        if (room->world != place->stage.world)
            continue;
        float distance = distance_to(room, point);
        if (distance == 0)
            distance = -1 / (1 + pp_ground_gap(point, pp_between(pp_vec(room->box.low),
                                                                 pp_vec(room->box.high), 0.5F)));
        if (distance < least && !is_held(place, room))
            least = distance, nearest = room;
    }
    return nearest;
}

static void add_room(pp_place *place, pp_store *store, const pp_pack_room *room) {
    place->rooms[place->room_count++] = (pp_room){*room, pp_store_hold(store, room->asset)};
}

static void drop_room(pp_place *place, pp_store *store, int number) {
    pp_store_drop(store, place->rooms[number].asset);
    place->rooms[number] = place->rooms[--place->room_count];
}

void pp_place_stream(pp_place *place, pp_store *store, pp_vec3 feet, pp_vec3 facing) {
    if (!place->tiled)
        return;
    pp_vec3 point = pp_step(feet, facing, LEAD);
    const pp_pack_room *next = nearest_unheld(place, store, point);
    float reach = pp_far_of(&place->lights) + WANTED_BEYOND, farthest = 0;
    float distance = next ? distance_to(next, point) : FLT_MAX;
    int worst = 0;
    for (int i = 0; i < place->room_count; i++) {
        float its = distance_to(&place->rooms[i].entry, point);
        if (its > farthest)
            farthest = its, worst = i;
    }
    if (farthest > EDGE + (place->room_count == PP_MAX_ROOMS ? pp_least(distance, reach) : reach))
        drop_room(place, store, worst);
    else if (next && distance <= reach && place->room_count < PP_MAX_ROOMS)
        add_room(place, store, next);
}

// They are beside its tiles, as bg/ca/cagb.fcl.
static void hold_area(pp_place *place, pp_store *store) {
    const char *tile = pp_pack_asset_name(&store->index, place->rooms[0].entry.asset);
    size_t length = strlen(tile);
    char name[300];
    while (length > 0 && tile[length - 1] >= '0' && tile[length - 1] <= '9')
        length--;
    snprintf(name, sizeof name, "%.*sgb", (int)length, tile);
    place->roads = pp_store_hold_named(store, name);
    if (!place->open_sky)
        return;
    snprintf(name, sizeof name, "%.*sgb.fcl", (int)length, tile);
    place->mist = pp_store_hold_named(store, name);
    place->mist_picture =
        pp_store_hold_named(store, pp_pack_use_of(&store->index, "mist-picture", 0));
}

static void leave(pp_place *place, pp_store *store) {
    while (place->room_count > 0)
        drop_room(place, store, 0);
    while (place->actor_count > 0)
        pp_drop_figure(store, &place->actors[--place->actor_count].figure);
    pp_store_drop(store, place->roads);
    pp_store_drop(store, place->mist);
    pp_store_drop(store, place->mist_picture);
    pp_drop_figure(store, &place->player);
    place->roads = place->mist = place->mist_picture = NULL;
}

bool pp_place_enter(pp_place *place, pp_store *store, const pp_destination *to, const pp_cast *cast,
                    bool night) {
    pp_pack_stage stage = pp_pack_stage_numbered(&store->tables, to->stage);
    if (stage.number == 0)
        return false;
    pp_figure player = pp_hold_player(store, stage.player_model); // first, so that it stays
    leave(place, store);
    const char *wide = pp_pack_use_of(&store->index, "wide-view", stage.world);
    place->stage = stage;
    place->player = player;
    place->tiled = pp_pack_world_numbered(&store->index, stage.world).outdoors;
    place->open_sky = place->tiled || pp_pack_use_of(&store->index, "open-sky", stage.world);
    place->long_view = pp_pack_use_of(&store->index, "long-view", stage.world);
    place->wide_from = wide ? (float)strtol(wide, NULL, 10) : FLT_MAX;
    const pp_pack_room *room = nearest_unheld(place, store, to->feet);
    place->lights = pp_pick_lights(&store->tables, stage.world, room ? room->number : 0, night);
    if (room) {
        add_room(place, store, room);
        hold_area(place, store);
    }
    pp_place_actors(place, store, cast);
    for (int i = 1; i < PP_MAX_ROOMS; i++)
        pp_place_stream(place, store, to->feet, (pp_vec3){0});
    return true;
}

bool pp_place_has_all_within(const pp_place *place, pp_vec3 feet, float distance) {
    for (const pp_room *room = place->rooms; room < place->rooms + place->room_count; room++) {
        if (!pp_asset_is_ready(room->asset) &&
            (!place->tiled || distance_to(&room->entry, feet) <= distance))
            return false;
    }
    return true;
}

bool pp_place_has_arrived(pp_place *place, pp_vec3 feet) {
    bool ready = pp_place_has_all_within(place, feet,
                                         pp_most(pp_far_of(&place->lights), PP_NEEDED_WITHIN)) &&
                 pp_figure_is_ready(&place->player) && pp_asset_is_ready(place->roads) &&
                 pp_asset_is_ready(place->mist) && pp_asset_is_ready(place->mist_picture);
    for (int i = 0; ready && i < place->actor_count; i++)
        ready = pp_figure_is_ready(&place->actors[i].figure);
    return ready;
}

// In the order that they are held. Returns how many.
static int list_nearby(const pp_place *place, pp_vec3 feet, const char *tag, size_t size,
                       pp_pack_section *to) {
    int count = 0;
    for (const pp_room *room = place->rooms; room < place->rooms + place->room_count; room++) {
        if (!place->tiled || distance_to(&room->entry, feet) <= PP_NEEDED_WITHIN)
            to[count++] = pp_rows(pp_pack_find(pp_asset_file(room->asset), tag), size);
    }
    return count;
}

pp_ground pp_place_ground(const pp_place *place, pp_vec3 feet) {
    pp_ground ground;
    ground.count = list_nearby(place, feet, "SURF", sizeof(pp_pack_surface), ground.rooms);
    return ground;
}

void pp_place_walk(const pp_place *place, pp_vec3 *feet, pp_vec3 way) {
    pp_ground ground = pp_place_ground(place, *feet);
    pp_vec3 next = pp_ground_move(&ground, *feet, way);
    unsigned material;
    if (pp_ground_stand(&ground, &next, &material))
        *feet = next;
}

void pp_place_tell_camera(const pp_place *place, pp_subject *subject) {
    subject->road_lists =
        list_nearby(place, subject->feet, "ROAD", sizeof(pp_pack_road), subject->roads);
    subject->roads[subject->road_lists++] =
        PP_ROWS(pp_pack_road, pp_asset_file(place->roads), "ROAD");
    subject->tiled = place->tiled;
    subject->open_sky = place->open_sky;
    subject->long_view = place->long_view;
    subject->wide_view = subject->feet.x >= place->wide_from;
}

pp_vec3 pp_place_nearest_floor(const pp_place *place, pp_vec3 feet) {
    pp_ground ground = pp_place_ground(place, feet);
    pp_vec3 nearest = feet;
    float least = FLT_MAX;
    for (int room = 0; room < ground.count; room++) {
        for (size_t i = 0; i < ground.rooms[room].count; i++) {
            const pp_pack_surface *surface = PP_ROW(pp_pack_surface, ground.rooms[room], i);
            pp_vec3 middle = pp_between(
                pp_between(pp_vec(surface->corners[0]), pp_vec(surface->corners[2]), 0.5F),
                pp_vec(surface->corners[1]), 0.1F);
            if (surface->group == PP_PACK_FLOOR && pp_ground_gap(middle, feet) < least)
                least = pp_ground_gap(middle, feet), nearest = middle;
        }
    }
    return nearest;
}

// Where the player is: one room, or the tiles round about, and what stands in them.
#ifndef PP_SCENE_WORLD_PLACE_H
#define PP_SCENE_WORLD_PLACE_H

#include "scene/pack/store.h"
#include "scene/world/doors.h"
#include "scene/world/flags.h"
#include "scene/world/motion.h"
#include "scene/world/roads.h"

enum { PP_MAX_ACTORS = 256 };

typedef struct pp_room {
    pp_pack_room entry;
    pp_asset *asset;
} pp_room;

// Any of them may be absent.
typedef struct pp_figure {
    pp_asset *model, *motion, *shadow;
} pp_figure;

typedef enum pp_mood {
    PP_WAITING,
    PP_HUNTING,
    PP_STRIKING,
    PP_FLINCHING,
    PP_FALLEN,
    PP_RISING,
    PP_DEAD
} pp_mood;

typedef struct pp_mind {
    int kind, id, test;         // from the pack's tables
    const pp_creature *figures; // NULL for one that the story does not know, which only stands
    pp_mood mood;
    int steps, length; // of this mood
    int rests, attack;
    float health; // a share of full
} pp_mind;

typedef struct pp_pickup_kind { // a row of ITEM
    int16_t item, message, model, unused;
} pp_pickup_kind;

typedef struct pp_actor {
    pp_figure figure;
    pp_vec3 feet, angles;
    pp_motion motion;
    bool lives; // a creature, and not a thing
    bool hidden;
    uint32_t hidden_by[2], shown_by; // flags; taking a pickup sets the second
    pp_pickup_kind gift;
    pp_mind mind;
} pp_actor;

static inline bool pp_is_alive(const pp_actor *it) {
    return it->mind.figures && !it->hidden && it->mind.mood != PP_DEAD;
}

// What decides who is in a place.
typedef struct pp_cast {
    const pp_flags *killed; // by id, plus 1
    uint32_t difficulty, night_flag;
} pp_cast;

// Zeroed, it is nowhere.
typedef struct pp_place {
    pp_pack_stage stage;
    bool tiled, open_sky, long_view;
    float wide_from; // the camera stands back where x is at least this
    pp_room rooms[PP_MAX_ROOMS];
    int room_count;
    pp_asset *roads, *mist, *mist_picture; // those of the whole area
    pp_pack_lights lights;
    pp_figure player;
    pp_actor actors[PP_MAX_ACTORS];
    int actor_count;
} pp_place;

// Lets the last place go, and asks for the next. False if the pack has no such stage.
bool pp_place_enter(pp_place *place, pp_store *store, const pp_destination *to, const pp_cast *cast,
                    bool night);
// Whether all that can be seen from there has come.
bool pp_place_has_arrived(pp_place *place, pp_vec3 feet);
// Asks for a tile that is coming near, and lets a far one go. Which are held depends only on where
// the player has been, and not on the card's speed.
void pp_place_stream(pp_place *place, pp_store *store, pp_vec3 feet, pp_vec3 facing);
// Whether each room within that distance has come.
bool pp_place_has_all_within(const pp_place *place, pp_vec3 feet, float distance);

// The game's logic uses the rooms within this distance, and cannot go on without them.
enum { PP_NEEDED_WITHIN = 1000 };
pp_ground pp_place_ground(const pp_place *place, pp_vec3 feet);
// Moves a body, unless that would leave it with no floor.
void pp_place_walk(const pp_place *place, pp_vec3 *feet, pp_vec3 way);
// Fills in the roads and the world's traits.
void pp_place_tell_camera(const pp_place *place, pp_subject *subject);
// The middle of the nearest floor, or `feet` if there is none.
pp_vec3 pp_place_nearest_floor(const pp_place *place, pp_vec3 feet);

// That of the world for a map's number.
pp_pack_lights pp_pick_lights(const pp_pack_file *tables, uint32_t world, uint32_t map, bool night);

static inline float pp_far_of(const pp_pack_lights *lights) {
    return lights->view[1] > 0 ? pp_least(lights->view[1], 1e6F) : 7500;
}

#endif

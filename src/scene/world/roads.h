// Which of the camera's roads applies, and where that road wants the camera.
#ifndef PP_SCENE_WORLD_ROADS_H
#define PP_SCENE_WORLD_ROADS_H

#include "scene/world/ground.h"
#include "scene/world/zone.h"

#define PP_HEAD_HEIGHT 937.5F
#define PP_KNEE_HEIGHT 250.0F

enum { PP_CHASE, PP_SETTLE, PP_FIXED, PP_FIRST_PERSON, PP_ARC, PP_DOORWAY };
enum {
    PP_ROAD_CUTS_IN = 0x2,
    PP_ROAD_CUTS_OUT = 0x4,
    PP_ROAD_PASSES_IN_FRONT = 0x8,
    PP_ROAD_LIMITS_LOOKING_UP = 0x10,
    PP_ROAD_IN_PEACE = 0x20,
    PP_ROAD_IN_DANGER = 0x40,
    PP_ROAD_MERGES = 0x80,
    PP_ROAD_HAS_NO_MARGIN = 0x100,
    PP_ROAD_LIMITS_CHASE = 0x200,
    PP_ROAD_NEVER_CUTS = 0x400,
    PP_ROAD_FORBIDS_LOOKING = 0x800,
};

// All that the camera knows of the world and the player.
typedef struct pp_subject {
    pp_pack_section roads[PP_MAX_ROOMS + 1];
    int road_lists;
    bool tiled, open_sky, long_view, wide_view;
    pp_vec3 feet;
    float yaw, speed;
    bool in_danger;
    bool looking;
    float look[2]; // rightwards and upwards, from -1 to 1
} pp_subject;

typedef struct pp_road {
    pp_pack_road record;
    pp_zone switch_zone, road_zone;
    bool endless; // the one for where there is none
    bool flipped; // a fixed camera that has gone round to the other side
} pp_road;

// Those of the road's size class.
typedef struct pp_road_sizes {
    float follow, shrinks_from, shrinks_to, look_ahead, least_look, margin, keep_out;
} pp_road_sizes;

pp_road_sizes pp_road_sizes_of(const pp_road *road, const pp_subject *subject);
// True if it has changed. With `afresh`, the present one has no claim.
bool pp_road_pick(pp_road *road, const pp_subject *subject, bool afresh);
// The way that a fixed camera looks.
float pp_road_fixed_yaw(const pp_road *road);
// Keeps a point to where the camera may be, over the ground.
pp_vec3 pp_road_confine(const pp_road *road, const pp_subject *subject, pp_vec3 point);
// `camera` is where it is now.
pp_vec3 pp_road_wants(const pp_road *road, const pp_subject *subject, pp_vec3 camera);

#endif

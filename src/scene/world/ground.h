// What a body stands on and bumps into.
#ifndef PP_SCENE_WORLD_GROUND_H
#define PP_SCENE_WORLD_GROUND_H

#include "formats/pack/file.h"
#include "scene/numbers.h"

enum { PP_MAX_ROOMS = 8 };
enum { PP_BODY_RADIUS = 130, PP_BODY_HEIGHT = 900 };

// The SURF sections of the rooms nearby.
typedef struct pp_ground {
    pp_pack_section rooms[PP_MAX_ROOMS];
    int count;
} pp_ground;

// Puts the feet on the first floor beneath the knees. With none in reach it changes nothing, and is
// false.
bool pp_ground_stand(const pp_ground *ground, pp_vec3 *feet, unsigned *material);
// Where a body ends up that tries to go that far over the ground, sliding along what it meets.
pp_vec3 pp_ground_move(const pp_ground *ground, pp_vec3 feet, pp_vec3 way);
// Whether no wall crosses the line between two who stand there, at the height of the chest.
bool pp_ground_is_clear(const pp_ground *ground, pp_vec3 from, pp_vec3 to);

#endif

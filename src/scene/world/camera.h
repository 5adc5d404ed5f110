// The camera, which follows its roads and never tests a wall.
#ifndef PP_SCENE_WORLD_CAMERA_H
#define PP_SCENE_WORLD_CAMERA_H

#include "scene/world/roads.h"

typedef struct pp_camera {
    pp_road road;
    pp_vec3 position, velocity;
    pp_vec3 target;   // that it is following, on its way to where the road wants it
    float yaw, pitch; // more pitch looks up
    float projection; // the vertical field is 2 atan(224 / this)
    float zoom;       // how fast that may change, each second
} pp_camera;

// As on arriving: it starts behind the player, and cuts to its place.
void pp_camera_reset(pp_camera *camera, const pp_subject *subject);
void pp_camera_step(pp_camera *camera, const pp_subject *subject);

#endif

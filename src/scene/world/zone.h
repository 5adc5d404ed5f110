// A box that may be turned about the vertical, as camera roads and music have them.
#ifndef PP_SCENE_WORLD_ZONE_H
#define PP_SCENE_WORLD_ZONE_H

#include "formats/pack/records.h"
#include "scene/numbers.h"

typedef struct pp_zone {
    pp_vec3 middle, axes[2]; // its own X and Z
    float half[2], bottom, top;
} pp_zone;

static inline pp_zone pp_zone_of(const pp_pack_zone *stored) {
    pp_vec3 corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = (pp_vec3){stored->corners[i][0], 0, stored->corners[i][1]};
    pp_vec3 side = pp_minus(corners[0], corners[1]);
    float depth = pp_length(side);
    pp_vec3 z = depth > 0 ? pp_unit(side) : (pp_vec3){0, 0, 1}, x = pp_right_of(z);
    float width = pp_dot(pp_minus(corners[2], corners[1]), x);
    return (pp_zone){pp_step(pp_step(corners[1], z, depth / 2), x, width / 2),
                     {x, z},
                     {fabsf(width) / 2, depth / 2},
                     stored->bottom,
                     stored->top};
}

static inline float pp_zone_along(const pp_zone *zone, int axis, pp_vec3 point) {
    return pp_dot(pp_minus(point, zone->middle), zone->axes[axis]);
}

// Over the ground: the sum of the two overshoots outside, and less than 0 inside.
static inline float pp_zone_distance(const pp_zone *zone, pp_vec3 point) {
    float x = fabsf(pp_zone_along(zone, 0, point)) - zone->half[0];
    float z = fabsf(pp_zone_along(zone, 1, point)) - zone->half[1];
    return x > 0 && z > 0 ? x + z : pp_most(x, z);
}

static inline bool pp_zone_spans(const pp_zone *zone, float y) {
    return y <= zone->bottom && y >= zone->top;
}

// Into the box less a margin, over the ground. One too narrow for that leaves its middle line.
static inline pp_vec3 pp_zone_clamp(const pp_zone *zone, pp_vec3 point, float margin) {
    for (int axis = 0; axis < 2; axis++) {
        float half = pp_most(zone->half[axis] - margin, 0), at = pp_zone_along(zone, axis, point);
        point = pp_step(point, zone->axes[axis], pp_limit(at, -half, half) - at);
    }
    return point;
}

#endif

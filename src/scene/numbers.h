// The engine's arithmetic. It has its own sines, since C libraries' differ in the last bit, and a
// game's state is to be the same on every processor.
//
// 500 units are a metre, and +Y is down. Yaw 0 looks along +Z, and more of it turns right.
#ifndef PP_SCENE_NUMBERS_H
#define PP_SCENE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/vector.h"

#define PP_PI 3.14159265F
#define PP_DEGREE (PP_PI / 180)
#define PP_TICK (1.0F / 60) // the seconds in a step of the game

enum { PP_METRE = 500 };

static inline float pp_least(float a, float b) {
    return a < b ? a : b;
}

static inline float pp_most(float a, float b) {
    return a > b ? a : b;
}

// What is not a number becomes `low`.
static inline float pp_limit(float value, float low, float high) {
    return value > low ? pp_least(value, high) : low;
}

// 0 at `from` and before, and 1 at `to` and beyond.
static inline float pp_ramp(float value, float from, float to) {
    return from != to ? pp_limit((value - from) / (to - from), 0, 1) : value >= to;
}

static inline float pp_approach(float value, float wanted, float most) {
    return fabsf(wanted - value) <= most ? wanted : value + (wanted > value ? most : -most);
}

// From 0 up to 1.
static inline float pp_chance(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return (float)(*seed >> 8) / (1 << 24);
}

// From -1 up to 1.
static inline float pp_wobble(uint32_t *seed) {
    return 2 * pp_chance(seed) - 1;
}

// The same angle, from -pi to pi.
float pp_wrap(float angle);
float pp_sin(float angle);
float pp_cos(float angle);
float pp_atan2(float y, float x);

static inline pp_vec3 pp_facing(float yaw) {
    return (pp_vec3){pp_sin(yaw), 0, pp_cos(yaw)};
}

static inline pp_vec3 pp_right_of(pp_vec3 facing) {
    return (pp_vec3){facing.z, 0, -facing.x};
}

static inline float pp_yaw_of(pp_vec3 way) {
    return pp_atan2(way.x, way.z);
}

static inline float pp_ground_gap(pp_vec3 a, pp_vec3 b) {
    return pp_length(pp_level(pp_minus(a, b)));
}

// Over the ground, above 0 on the side that a line faces.
static inline float pp_side_of(pp_vec3 start, pp_vec3 end, pp_vec3 point) {
    return (end.x - start.x) * (point.z - start.z) - (end.z - start.z) * (point.x - start.x);
}

// Whether one who stands at `from` has `to` no further than `arc` to one side.
static inline bool pp_is_within_arc(pp_vec3 from, float yaw, float arc, pp_vec3 to) {
    return fabsf(pp_wrap(pp_yaw_of(pp_minus(to, from)) - yaw)) <= arc;
}

static inline float pp_turn_towards(float yaw, pp_vec3 from, pp_vec3 to, float most) {
    return pp_wrap(yaw + pp_approach(0, pp_wrap(pp_yaw_of(pp_minus(to, from)) - yaw), most));
}

// What takes `point` to `radius` from `centre`, over the ground, if it is nearer.
static inline pp_vec3 pp_way_out(pp_vec3 point, pp_vec3 centre, float radius) {
    pp_vec3 away = pp_level(pp_minus(point, centre));
    return pp_times(pp_unit(away), pp_most(radius - pp_length(away), 0));
}

typedef struct pp_rotation { // a quaternion
    pp_vec3 axis;
    float real;
} pp_rotation;

// About X, then Y, then Z.
pp_rotation pp_rotation_of(pp_vec3 angles);
pp_rotation pp_rotation_between(pp_rotation from, pp_rotation to, float share);

pp_affine pp_affine_of(pp_rotation rotation, pp_vec3 translation);
pp_affine pp_affine_from_columns(const float columns[16]);
// `second` after `first`.
pp_affine pp_affine_join(const pp_affine *second, const pp_affine *first);
pp_affine pp_affine_inverse(const pp_affine *of);

#endif

// Points, directions and colours of three floats.
#ifndef PP_BASE_VECTOR_H
#define PP_BASE_VECTOR_H

#include <math.h>

typedef struct pp_vec3 {
    float x, y, z;
} pp_vec3;

// By rows, with the translation in the last column.
typedef struct pp_affine {
    float m[3][4];
} pp_affine;

static inline pp_vec3 pp_vec(const float three[3]) {
    return (pp_vec3){three[0], three[1], three[2]};
}

static inline pp_vec3 pp_grey(float value) {
    return (pp_vec3){value, value, value};
}

static inline pp_vec3 pp_plus(pp_vec3 a, pp_vec3 b) {
    return (pp_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline pp_vec3 pp_minus(pp_vec3 a, pp_vec3 b) {
    return (pp_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline pp_vec3 pp_times(pp_vec3 a, float scale) {
    return (pp_vec3){a.x * scale, a.y * scale, a.z * scale};
}

static inline pp_vec3 pp_tint(pp_vec3 a, pp_vec3 b) {
    return (pp_vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline pp_vec3 pp_step(pp_vec3 from, pp_vec3 way, float times) {
    return pp_plus(from, pp_times(way, times));
}

static inline pp_vec3 pp_between(pp_vec3 from, pp_vec3 to, float share) {
    return pp_step(from, pp_minus(to, from), share);
}

static inline float pp_dot(pp_vec3 a, pp_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline pp_vec3 pp_cross(pp_vec3 a, pp_vec3 b) {
    return (pp_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float pp_length(pp_vec3 a) {
    return sqrtf(pp_dot(a, a));
}

// Zero stays zero.
static inline pp_vec3 pp_unit(pp_vec3 a) {
    float length = pp_length(a);
    return length > 1e-12F ? pp_times(a, 1 / length) : (pp_vec3){0};
}

// As seen from above.
static inline pp_vec3 pp_level(pp_vec3 a) {
    return (pp_vec3){a.x, 0, a.z};
}

static inline pp_vec3 pp_apply(const pp_affine *by, pp_vec3 a) {
    return (pp_vec3){pp_dot(pp_vec(by->m[0]), a) + by->m[0][3],
                     pp_dot(pp_vec(by->m[1]), a) + by->m[1][3],
                     pp_dot(pp_vec(by->m[2]), a) + by->m[2][3]};
}

#endif

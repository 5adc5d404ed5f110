#include "formats/pack/space.h"

#include <math.h>

static const float half_turn = 3.14159265F, step_in = 250;

void pp_pack_widen(pp_pack_box *box, const float point[3]) {
    for (int i = 0; i < 3; i++) {
        box->low[i] = point[i] < box->low[i] ? point[i] : box->low[i];
        box->high[i] = point[i] > box->high[i] ? point[i] : box->high[i];
    }
}

float pp_pack_ground_distance(const pp_pack_box *box, const float point[3]) {
    float x = fmaxf(fmaxf(box->low[0] - point[0], point[0] - box->high[0]), 0);
    float z = fmaxf(fmaxf(box->low[2] - point[2], point[2] - box->high[2]), 0);
    return sqrtf(x * x + z * z);
}

// Twice the area of the triangle that a point makes with an edge, seen from above.
static float area(const float *a, const float *b, const float *point) {
    return (a[0] - point[0]) * (b[2] - point[2]) - (a[2] - point[2]) * (b[0] - point[0]);
}

static bool height_in(const float *a, const float *b, const float *c, const float *point,
                      float *y) {
    const float slack = -1e-4F; // so that a point on a shared edge is in one of the two
    float whole = area(a, b, c), u = area(b, c, point) / whole, v = area(c, a, point) / whole;
    *y = u * a[1] + v * b[1] + (1 - u - v) * c[1];
    return u >= slack && v >= slack && 1 - u - v >= slack;
}

bool pp_pack_floor_at(const pp_pack_surface *surface, const float point[3], float *y) {
    const float(*corner)[3] = surface->corners;
    if (surface->group != PP_PACK_FLOOR ||
        !(height_in(corner[0], corner[1], corner[2], point, y) ||
          (surface->corner_count == 4 && height_in(corner[0], corner[2], corner[3], point, y))))
        return false;
    return point[1] >= PP_PACK_ANY_HEIGHT ||
           (*y >= point[1] - PP_FLOOR_ABOVE && *y <= point[1] + PP_FLOOR_BELOW);
}

void pp_pack_arrival(const pp_pack_shape *shape, float place[3], float *yaw) {
    float line[2];
    place[0] = shape->x;
    place[1] = shape->y;
    place[2] = shape->z;
    if (!pp_pack_line_of(shape, line))
        return;
    *yaw = atan2f(line[0], line[1]) - half_turn / 2;
    place[0] += line[0] / 2 + step_in * sinf(*yaw);
    place[2] += line[1] / 2 + step_in * cosf(*yaw);
}

bool pp_pack_line_of(const pp_pack_shape *shape, float line[2]) {
    float length = shape->sizes[0];
    line[0] = shape->type == 1 || shape->type == 5 ? length : shape->type == 2 ? -length : 0;
    line[1] = shape->type == 3   ? -length
              : shape->type == 4 ? length
              : shape->type == 5 ? shape->sizes[1]
                                 : 0;
    return shape->type >= 1 && shape->type <= 5;
}

#include "scene/world/ground.h"

#include "formats/pack/space.h"
#include "scene/pack/store.h"

enum { MAX_STRIDE = 60, MAX_STRIDES = 64, MAX_OBSTACLES = 64, ROUNDS = 4, ANKLE = 50 };

// Seen from above: a wall from `start` to `end`, or a cylinder, which has no front.
typedef struct obstacle {
    pp_vec3 start, end, front;
    float reach;
} obstacle;

static bool comes_near(const pp_pack_surface *surface, pp_vec3 point, float reach) {
    int count = surface->corner_count < 4 ? surface->corner_count : 4;
    for (int axis = 0; axis < 3; axis += 2) {
        float centre = axis ? point.z : point.x, low = FLT_MAX, high = -FLT_MAX;
        for (int i = 0; i < count; i++) {
            low = pp_least(low, surface->corners[i][axis]);
            high = pp_most(high, surface->corners[i][axis]);
        }
        if (centre < low - reach || centre > high + reach)
            return false;
    }
    return true;
}

bool pp_ground_stand(const pp_ground *ground, pp_vec3 *feet, unsigned *material) {
    const float point[3] = {feet->x, feet->y, feet->z};
    bool found = false;
    for (const pp_pack_section *room = ground->rooms; room < ground->rooms + ground->count;
         room++) {
        for (size_t i = 0; i < room->count; i++) {
            const pp_pack_surface *surface = PP_ROW(pp_pack_surface, *room, i);
            float y;
            if (surface->group == PP_PACK_FLOOR && comes_near(surface, *feet, 1) &&
                pp_pack_floor_at(surface, point, &y) && (!found || y < feet->y)) {
                found = true;
                feet->y = y;
                *material = surface->material;
            }
        }
    }
    return found;
}

// False if the body passes over or under it.
static bool describe(const pp_pack_surface *surface, pp_vec3 feet, obstacle *made) {
    const pp_vec3 first = pp_vec(surface->corners[0]), second = pp_vec(surface->corners[1]);
    float top = first.y, bottom = first.y, longest = 0;
    *made = (obstacle){pp_level(first), pp_level(first), .reach = PP_BODY_RADIUS};
    if (surface->group == PP_PACK_CYLINDER) {
        made->reach += surface->radius;
        top = pp_least(top, surface->height);
        bottom = pp_most(bottom, surface->height);
    } else {
        made->front = pp_unit(pp_level(
            pp_cross(pp_minus(pp_vec(surface->corners[2]), second), pp_minus(second, first))));
    }
    for (int i = 1; i < surface->corner_count && i < 4; i++) {
        pp_vec3 corner = pp_vec(surface->corners[i]);
        top = pp_least(top, corner.y);
        bottom = pp_most(bottom, corner.y);
        for (int j = 0; j < i; j++) {
            float length = pp_ground_gap(corner, pp_vec(surface->corners[j]));
            if (length > longest) {
                longest = length;
                made->start = pp_level(corner);
                made->end = pp_level(pp_vec(surface->corners[j]));
            }
        }
    }
    return top < feet.y - ANKLE && bottom > feet.y - PP_BODY_HEIGHT;
}

static int gather(const pp_ground *ground, pp_vec3 feet, obstacle found[MAX_OBSTACLES]) {
    int count = 0;
    for (const pp_pack_section *room = ground->rooms; room < ground->rooms + ground->count;
         room++) {
        for (size_t i = 0; i < room->count && count < MAX_OBSTACLES; i++) {
            const pp_pack_surface *surface = PP_ROW(pp_pack_surface, *room, i);
            count += surface->group != PP_PACK_FLOOR && surface->group != PP_PACK_CEILING &&
                     comes_near(surface, feet, 2 * PP_BODY_RADIUS + surface->radius) &&
                     describe(surface, feet, &found[count]);
        }
    }
    return count;
}

// Returns how deep the body was in it. A wall stops only what is before it.
static float push_out(const obstacle *it, pp_vec3 *feet) {
    pp_vec3 along = pp_minus(it->end, it->start), from = pp_minus(pp_level(*feet), it->start);
    float square = pp_dot(along, along);
    pp_vec3 away =
        pp_step(from, along, square > 0 ? -pp_limit(pp_dot(from, along) / square, 0, 1) : 0);
    float distance = pp_length(away), depth = it->reach - distance;
    if (pp_dot(from, it->front) < 0 || !(depth > 0))
        return 0;
    *feet = pp_step(*feet, distance > 0 ? pp_unit(away) : it->front, depth);
    return depth;
}

static float push_out_of_all(const obstacle *all, int count, pp_vec3 *feet) {
    float deepest = 0;
    for (int i = 0; i < count; i++)
        deepest = pp_most(deepest, push_out(&all[i], feet));
    return deepest;
}

// Where pushes fight, as in a gap narrower than the body, it stays out, unless it is in already.
static pp_vec3 stride(const pp_ground *ground, pp_vec3 feet, pp_vec3 way) {
    obstacle all[MAX_OBSTACLES];
    pp_vec3 next = pp_plus(feet, way), trial = feet;
    int count = gather(ground, next, all);
    for (int round = 0; round < ROUNDS; round++) {
        if (push_out_of_all(all, count, &next) < 0.5F)
            return next;
    }
    return push_out_of_all(all, count, &trial) < 2 ? feet : next;
}

pp_vec3 pp_ground_move(const pp_ground *ground, pp_vec3 feet, pp_vec3 way) {
    int strides = 1 + (int)pp_limit(pp_length(way) / MAX_STRIDE, 0, MAX_STRIDES);
    for (int i = 0; i < strides; i++)
        feet = stride(ground, feet, pp_times(way, 1 / (float)strides));
    return feet;
}

bool pp_ground_is_clear(const pp_ground *ground, pp_vec3 from, pp_vec3 to) {
    enum { CHEST = 600 };
    pp_vec3 middle = pp_between(from, to, 0.5F), chest = pp_minus(middle, (pp_vec3){0, CHEST, 0});
    float reach = pp_ground_gap(from, to) / 2;
    for (const pp_pack_section *room = ground->rooms; room < ground->rooms + ground->count;
         room++) {
        for (size_t i = 0; i < room->count; i++) {
            const pp_pack_surface *surface = PP_ROW(pp_pack_surface, *room, i);
            obstacle wall;
            if (surface->group == PP_PACK_WALL && comes_near(surface, middle, reach) &&
                describe(surface, chest, &wall) &&
                pp_side_of(wall.start, wall.end, from) * pp_side_of(wall.start, wall.end, to) < 0 &&
                pp_side_of(from, to, wall.start) * pp_side_of(from, to, wall.end) <= 0)
                return false;
        }
    }
    return true;
}

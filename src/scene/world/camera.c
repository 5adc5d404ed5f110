#include "scene/world/camera.h"

typedef struct pace {
    float target, acceleration[2], top[2], pitch; // the pairs are level and vertical
} pace;

static const pace paces[] = {{1200, {4000, 1500}, {2400, 1000}, 1.1F},
                             {1980, {5625, 1687.5F}, {3375, 1125}, 1.56F}};

// Our own: how far look-around turns, and how quickly the aim follows.
#define LOOK_YAW (70 * PP_DEGREE)
#define LOOK_PITCH (35 * PP_DEGREE)
#define EASE 0.2F
#define YAW_RATE 3.5F

static bool is_looking(const pp_camera *camera, const pp_subject *subject) {
    return subject->looking && !(camera->road.record.flags & PP_ROAD_FORBIDS_LOOKING);
}

// The zone round the player is an egg, with its long end ahead.
static pp_vec3 keep_clear(const pp_camera *camera, const pp_subject *subject, pp_vec3 point) {
    const pp_road *road = &camera->road;
    if ((road->record.mode != PP_CHASE && road->record.mode != PP_ARC) ||
        road->record.flags & PP_ROAD_PASSES_IN_FRONT || is_looking(camera, subject))
        return point;
    pp_vec3 away = pp_level(pp_minus(point, subject->feet)), way = pp_unit(away);
    float ahead = (1 + pp_dot(way, pp_facing(subject->yaw))) / 2;
    float radius = (650 + 1350 * ahead * ahead * ahead) * pp_road_sizes_of(road, subject).keep_out;
    float depth = radius - pp_length(away);
    return depth > 0 ? pp_road_confine(road, subject, pp_step(point, way, depth)) : point;
}

static pp_vec3 at_most(pp_vec3 vector, float length) {
    return pp_length(vector) > length ? pp_times(pp_unit(vector), length) : vector;
}

static pp_vec3 chase(pp_vec3 velocity, pp_vec3 gap, float acceleration, float top) {
    float closing = 0.4F * acceleration * pp_most(pp_length(gap) / PP_METRE - 0.1F, 0);
    pp_vec3 way = pp_unit(gap), wanted = pp_times(way, pp_least(closing, top));
    velocity = pp_plus(velocity, at_most(pp_minus(wanted, velocity), acceleration * PP_TICK));
    return pp_step(velocity, way, pp_least(closing - pp_dot(velocity, way), 0));
}

static void follow(pp_camera *camera, const pp_subject *subject, pp_vec3 wanted) {
    const pace *it = &paces[subject->open_sky];
    float speed = pp_most(subject->speed + 500, it->target);
    pp_vec3 next =
        pp_plus(camera->target, at_most(pp_minus(wanted, camera->target), speed * PP_TICK));
    camera->target = keep_clear(camera, subject, next);
    pp_vec3 gap = pp_minus(camera->target, camera->position);
    camera->velocity =
        pp_plus(chase(pp_level(camera->velocity), pp_level(gap), it->acceleration[0], it->top[0]),
                chase((pp_vec3){0, camera->velocity.y, 0}, (pp_vec3){0, gap.y, 0},
                      it->acceleration[1], it->top[1]));
    camera->position = pp_step(camera->position, camera->velocity, PP_TICK);
}

typedef struct aim {
    float yaw, pitch;
} aim;

static aim aim_at_the_player(const pp_camera *camera, const pp_subject *subject) {
    const pp_pack_road *road = &camera->road.record;
    pp_road_sizes sizes = pp_road_sizes_of(&camera->road, subject);
    pp_vec3 to = pp_minus(subject->feet, camera->position), level = pp_level(to);
    float d = pp_length(level);
    bool settles = road->mode == PP_SETTLE;
    pp_vec3 point =
        pp_step(level, pp_facing(subject->yaw), sizes.look_ahead / (settles ? 2.0F : 1.0F));
    if (!settles)
        point = pp_step(point, pp_unit(level), pp_most(sizes.look_ahead + sizes.least_look - d, 0));
    float pitch = pp_atan2(PP_KNEE_HEIGHT - road->look_offset - to.y, pp_length(point));
    float half = 0.9F * pp_atan2(224, camera->projection), yaw = pp_yaw_of(level);
    float framed = pp_most(pp_least(pitch, pp_atan2(PP_KNEE_HEIGHT - to.y, d) + half),
                           pp_atan2(PP_HEAD_HEIGHT - to.y, d) - half);
    return (aim){yaw + pp_limit(pp_wrap(pp_yaw_of(point) - yaw), -half, half),
                 pp_approach(pitch, framed, 30 * PP_DEGREE)};
}

static aim aim_of(const pp_camera *camera, const pp_subject *subject) {
    const pp_pack_road *road = &camera->road.record;
    aim it = road->mode == PP_FIXED ? (aim){pp_road_fixed_yaw(&camera->road), road->settings[0]}
             : road->mode == PP_FIRST_PERSON ? (aim){subject->yaw, 0}
                                             : aim_at_the_player(camera, subject);
    if (is_looking(camera, subject)) {
        bool limited = road->flags & PP_ROAD_LIMITS_LOOKING_UP && subject->look[1] > 0;
        it.yaw += LOOK_YAW * subject->look[0];
        it.pitch += LOOK_PITCH * subject->look[1] / (limited ? 3.0F : 1.0F);
    }
    return (aim){pp_wrap(it.yaw), pp_limit(it.pitch, -85 * PP_DEGREE, 85 * PP_DEGREE)};
}

// Where it is wanted depends a little on where it is, so that is asked more than once.
static void cut(pp_camera *camera, const pp_subject *subject) {
    for (int i = 0; i < 3; i++)
        camera->position =
            keep_clear(camera, subject, pp_road_wants(&camera->road, subject, camera->position));
    camera->target = camera->position;
    camera->velocity = (pp_vec3){0};
    camera->projection = camera->road.record.projection;
    aim it = aim_of(camera, subject);
    camera->yaw = it.yaw;
    camera->pitch = it.pitch;
}

void pp_camera_reset(pp_camera *camera, const pp_subject *subject) {
    *camera = (pp_camera){.position = pp_step(subject->feet, pp_facing(subject->yaw), -1000)};
    pp_road_pick(&camera->road, subject, true);
    cut(camera, subject);
}

void pp_camera_step(pp_camera *camera, const pp_subject *subject) {
    const pp_pack_road *road = &camera->road.record;
    int flags_before = road->flags;
    if (pp_road_pick(&camera->road, subject, false)) {
        camera->zoom = fabsf(road->projection - camera->projection) /
                       pp_limit(road->blend_seconds, PP_TICK, 60);
        if ((flags_before & PP_ROAD_CUTS_OUT || road->flags & PP_ROAD_CUTS_IN) &&
            !((flags_before | road->flags) & PP_ROAD_NEVER_CUTS))
            cut(camera, subject);
    }
    pp_vec3 wanted = pp_road_wants(&camera->road, subject, camera->position);
    if (road->mode == PP_FIRST_PERSON)
        camera->position = camera->target = wanted;
    else
        follow(camera, subject, wanted);
    camera->projection = pp_approach(camera->projection, road->projection, camera->zoom * PP_TICK);
    aim it = aim_of(camera, subject);
    float turn = pp_approach(0, EASE * pp_wrap(it.yaw - camera->yaw), YAW_RATE * PP_TICK);
    camera->yaw = pp_wrap(camera->yaw + turn);
    camera->pitch +=
        pp_approach(0, EASE * (it.pitch - camera->pitch), paces[subject->open_sky].pitch * PP_TICK);
}

#include "scene/world/roads.h"

#include <string.h>

#include "base/bits.h"
#include "scene/pack/store.h"

enum { SEARCH_RADIUS = 10000 };

static const pp_pack_road endless = {
    .size_class = 2, .height_rule = 3, .look_offset = -300, .projection = 448, .mode = PP_CHASE};

pp_road_sizes pp_road_sizes_of(const pp_road *road, const pp_subject *subject) {
    static const pp_road_sizes classes[] = {{600, 400, 1200, 400, 1400, 75, 0.7F},
                                            {800, 600, 1600, 600, 1800, 125, 0.85F},
                                            {1000, 800, 2400, 1000, 2800, 175, 0.95F},
                                            {1250, 1000, 2800, 1250, 3200, 250, 1}};
    pp_road_sizes it = classes[road->record.size_class & 3];
    float scale = subject->wide_view ? 1.75F : 1;
    it.follow *= scale, it.shrinks_from *= scale, it.shrinks_to *= scale;
    it.look_ahead *= scale, it.least_look *= scale;
    it.margin = road->record.flags & PP_ROAD_HAS_NO_MARGIN         ? 0
                : road->record.type == 1 || road->record.type == 2 ? 50
                                                                   : it.margin;
    return it;
}

typedef struct claim {
    bool applies;
    int priority;
    float distance;
} claim;

static claim claim_of(const pp_pack_road *road, const pp_subject *subject) {
    static const int priorities[] = {2, 5, 6, 1, 3};
    pp_zone zone = pp_zone_of(&road->switch_zone);
    float distance = pp_zone_distance(&zone, subject->feet);
    return (claim){distance <= SEARCH_RADIUS && pp_zone_spans(&zone, subject->feet.y) &&
                       !(road->flags & (subject->in_danger ? PP_ROAD_IN_PEACE : PP_ROAD_IN_DANGER)),
                   (uint32_t)road->type < PP_COUNT(priorities) ? priorities[road->type]
                   : road->type == 5 && subject->looking       ? 4
                                                               : 0,
                   road->flags & PP_ROAD_MERGES ? distance : pp_most(distance, 0)};
}

static bool beats(claim one, claim other) {
    bool both_hold = one.distance <= 0 && other.distance <= 0;
    return one.applies && (!other.applies || (both_hold && one.priority != other.priority
                                                  ? one.priority > other.priority
                                                  : one.distance < other.distance));
}

static bool keeps_its_place(claim present, claim winner, float margin) {
    if (!present.applies || (winner.distance <= 0 && winner.priority > present.priority))
        return false;
    return present.distance - margin <= winner.distance ||
           (winner.priority < present.priority && present.distance <= 2 * margin);
}

// A mode's unused settings may hold anything.
static float sane(float value) {
    return fabsf(value) < 1e7F ? value : 0;
}

static void take(pp_road *road, const pp_pack_road *record, const pp_subject *subject) {
    *road = (pp_road){*record, pp_zone_of(&record->switch_zone), pp_zone_of(&record->road_zone),
                      record == &endless, false};
    pp_pack_road *it = &road->record;
    for (size_t i = 0; i < PP_COUNT(it->settings); i++)
        it->settings[i] = sane(it->settings[i]);
    it->look_offset = sane(it->look_offset);
    it->projection = pp_limit(it->projection, 50, 5000);
    road->flipped = it->mode == PP_FIXED && (it->kind & 0xFFFF) == 1 &&
                    pp_cos(subject->yaw - it->settings[1]) < 0;
}

bool pp_road_pick(pp_road *road, const pp_subject *subject, bool afresh) {
    const pp_pack_road *winner = &endless;
    claim best = {0};
    for (int list = 0; list < subject->road_lists; list++) {
        for (size_t i = 0; i < subject->roads[list].count; i++) {
            const pp_pack_road *other = PP_ROW(pp_pack_road, subject->roads[list], i);
            claim its = claim_of(other, subject);
            if (beats(its, best))
                best = its, winner = other;
        }
    }
    bool stays = road->endless
                     ? winner == &endless
                     : best.applies && keeps_its_place(claim_of(&road->record, subject), best,
                                                       pp_road_sizes_of(road, subject).margin);
    if (afresh || !stays)
        take(road, winner, subject);
    return afresh || !stays;
}

float pp_road_fixed_yaw(const pp_road *road) {
    return road->record.settings[1] + (road->flipped ? PP_PI : 0);
}

pp_vec3 pp_road_confine(const pp_road *road, const pp_subject *subject, pp_vec3 point) {
    return road->endless || road->record.mode > PP_FIXED
               ? point
               : pp_zone_clamp(&road->road_zone, point, subject->tiled ? 500 : 400);
}

// Limits a turn or more apart, or equal, are none.
static float within(float yaw, const float limits[2]) {
    float half = fabsf(limits[1] - limits[0]) / 2, middle = (limits[0] + limits[1]) / 2;
    return half > 0 && half < PP_PI ? middle + pp_limit(pp_wrap(yaw - middle), -half, half) : yaw;
}

static pp_vec3 behind(const pp_road *road, const pp_subject *subject, pp_vec3 camera) {
    const pp_pack_road *it = &road->record;
    pp_road_sizes sizes = pp_road_sizes_of(road, subject);
    float yaw = it->mode == PP_SETTLE ? within(subject->yaw, it->settings) : subject->yaw;
    bool on_the_left = pp_dot(pp_minus(camera, subject->feet), pp_right_of(pp_facing(yaw))) < 0;
    yaw += (on_the_left ? 12 : -12) * PP_DEGREE;
    if (it->mode == PP_SETTLE || it->flags & PP_ROAD_LIMITS_CHASE)
        yaw = within(yaw, it->settings + 2);
    pp_vec3 astray = pp_minus(pp_road_confine(road, subject, subject->feet), subject->feet);
    astray.y = pp_most(fabsf(camera.y - (subject->feet.y - PP_HEAD_HEIGHT)) - 750, 0);
    float shrunk = pp_ramp(pp_length(astray), sizes.shrinks_from, sizes.shrinks_to);
    return pp_step(subject->feet, pp_facing(yaw), -(sizes.follow + (200 - sizes.follow) * shrunk));
}

static pp_vec3 at_an_angle(const pp_road *road, const pp_subject *subject, pp_vec3 camera) {
    float k = road->record.settings[3] / 2000;
    float overshoot = pp_most(pp_zone_distance(&road->road_zone, subject->feet), 0);
    float lead = 350 * k * pp_ramp(pp_ground_gap(camera, subject->feet), 3500 * k, 750 * k);
    return pp_step(
        pp_step(subject->feet, pp_facing(pp_road_fixed_yaw(road)), -1000 - overshoot / 2),
        pp_facing(subject->yaw), lead);
}

typedef struct arc {
    pp_vec3 origin, signs, sides;
} arc;

static arc arc_of(const pp_road *road) {
    const float *settings = road->record.settings;
    const pp_zone *zone = &road->switch_zone;
    pp_vec3 x = pp_times(zone->axes[0], zone->half[0]), z = pp_times(zone->axes[1], zone->half[1]);
    arc it = {{settings[0], 0, settings[1]},
              {pp_sin(settings[2]) < 0 ? -1.0F : 1.0F, 0, pp_cos(settings[2]) < 0 ? -1.0F : 1.0F},
              {2 * (fabsf(x.x) + fabsf(z.x)), 0, 2 * (fabsf(x.z) + fabsf(z.z))}};
    if (settings[0] == 0 || settings[1] == 0)
        it.origin = pp_step(zone->middle, pp_tint(it.signs, it.sides), -0.5F);
    return it;
}

static pp_vec3 on_the_arc(const pp_road *road, const pp_subject *subject) {
    arc it = arc_of(road);
    float a = 2 * pp_wrap(pp_yaw_of(pp_minus(subject->feet, it.origin)) - road->record.settings[2]);
    float swell = road->record.settings[3] * pp_sin(fabsf(a));
    pp_vec3 offset = it.signs.x * it.signs.z * a > 0
                         ? (pp_vec3){it.sides.x + swell, 0, it.sides.z * pp_cos(a)}
                         : (pp_vec3){it.sides.x * pp_cos(a), 0, it.sides.z + swell};
    return pp_plus(it.origin, pp_tint(it.signs, offset));
}

// For height rules 4 and 5: how much of the switch box lies beyond the player.
static float share_beyond(const pp_road *road, const pp_subject *subject, pp_vec3 camera) {
    const pp_zone *zone = &road->switch_zone;
    int axis = road->record.long_axis != 0;
    if (road->record.mode == PP_ARC)
        return pp_ramp(pp_ground_gap(subject->feet, arc_of(road).origin), 0, 2 * zone->half[axis]);
    float at = pp_zone_along(zone, axis, subject->feet);
    return pp_ramp(at >= pp_zone_along(zone, axis, camera) ? at : -at, zone->half[axis],
                   -zone->half[axis]);
}

static float height(const pp_road *road, const pp_subject *subject, pp_vec3 place) {
    const pp_pack_road *it = &road->record;
    float offset = it->mode == PP_CHASE ? it->settings[0] : 0, feet = subject->feet.y;
    float head = feet - PP_HEAD_HEIGHT + (it->mode == PP_FIXED ? it->settings[2] : 0);
    float resting = head - (subject->open_sky ? 437.5F : 187.5F) + offset;
    if (road->endless)
        return resting;
    float bottom = road->road_zone.bottom, top = road->road_zone.top;
    float y = it->mode == PP_FIXED ? feet
              : it->mode == PP_ARC ? resting
                                   : pp_limit(resting, top, bottom);
    float d = pp_ground_gap(place, subject->feet), slack = pp_most(d - 150, 0) / 4;
    float t = subject->long_view ? pp_ramp(d, 15500, 500) : pp_ramp(d, 3500, 600);
    float middle = head - (subject->wide_view ? 750 : 250);
    float start = feet + (it->height_rule == 4 ? bottom : top) - (subject->open_sky ? 250 : 0);
    switch (it->height_rule) {
    case 0:
        return pp_limit(y, middle - slack, middle + slack);
    case 1:
        return bottom + (top - bottom) * t;
    case 2:
        return top + (bottom - top) * t;
    case 3:
        return pp_limit(y, top, bottom);
    default:
        return start + (resting - start) * share_beyond(road, subject, place);
    }
}

// The places for first person and a doorway are our own.
pp_vec3 pp_road_wants(const pp_road *road, const pp_subject *subject, pp_vec3 camera) {
    int mode = road->record.mode;
    if (mode == PP_FIRST_PERSON)
        return pp_minus(subject->feet, (pp_vec3){0, PP_HEAD_HEIGHT - 100, 0});
    pp_vec3 place = pp_road_confine(road, subject,
                                    mode == PP_FIXED     ? at_an_angle(road, subject, camera)
                                    : mode == PP_ARC     ? on_the_arc(road, subject)
                                    : mode == PP_DOORWAY ? road->road_zone.middle
                                                         : behind(road, subject, camera));
    place.y = height(road, subject, place);
    return place;
}

// What each kind of wind does, and that a cylinder is a vent, are our own rules.
#include "scene/picture/mist.h"

#include <string.h>

#include "base/bits.h"
#include "scene/pack/store.h"

enum { FADES_ABOVE = 1, FLOOR_FOLLOWS = 8 };
enum {
    UNIT = 50,
    MAX_BARRIERS = 16,
    PLAYER_RADIUS = 110,
    PLAYER_HEIGHT = 900,
    EDGE = 300,
    CROWD = 3
};

static const pp_mist_settings usual = {
    500, 2000, 300, 100, .water_y = 10000, .flattening = 1, .alpha = 16, .crowding = 2};

// It acts within its box.
typedef struct barrier {
    enum { WALL, BALL, VENT } kind;
    pp_vec3 low, high, point, normal;
    float reach;
} barrier;

typedef struct barriers {
    barrier all[MAX_BARRIERS];
    int count;
} barriers;

static pp_mist_settings settings_at(const pp_pack_file *file, pp_vec3 point) {
    pp_pack_section zones = pp_rows(pp_pack_find(file, "FZON"), 10),
                    all = pp_pack_find(file, "FSET");
    size_t number = 0;
    for (size_t i = zones.count; i-- > 0;) {
        const int16_t *zone = PP_ROW(int16_t, zones, i);
        if ((point.x - (float)(UNIT * zone[0])) * (point.x - (float)(UNIT * zone[2])) <= 0 &&
            (point.z - (float)(UNIT * zone[1])) * (point.z - (float)(UNIT * zone[3])) <= 0)
            number = (uint16_t)zone[4];
    }
    return number < all.count ? PP_PACK_RECORD(pp_mist_settings, all, number) : usual;
}

static bool overlaps(pp_vec3 low, pp_vec3 high, pp_vec3 other_low, pp_vec3 other_high) {
    return low.x <= other_high.x && high.x >= other_low.x && low.z <= other_high.z &&
           high.z >= other_low.z && low.y <= other_high.y && high.y >= other_low.y;
}

static void offer(barriers *near, const pp_mist *mist, barrier it) {
    it.low = pp_minus(it.low, pp_grey(it.reach));
    it.high = pp_plus(it.high, pp_grey(it.reach));
    if (near->count < MAX_BARRIERS &&
        overlaps(it.low, it.high, mist->low, pp_plus(mist->low, mist->size)))
        near->all[near->count++] = it;
}

// Two corners make an upright wall.
static void offer_wall(barriers *near, const pp_mist *mist, const int16_t *stored, int count) {
    pp_vec3 corners[4] = {{0}};
    barrier it = {WALL, pp_grey(1e9F), pp_grey(-1e9F), .reach = mist->settings.push_range};
    for (int i = 0; i < count; i++, stored += 3) {
        pp_vec3 at = corners[i] = pp_times((pp_vec3){stored[0], stored[1], stored[2]}, UNIT);
        it.low =
            (pp_vec3){pp_least(it.low.x, at.x), pp_least(it.low.y, at.y), pp_least(it.low.z, at.z)};
        it.high =
            (pp_vec3){pp_most(it.high.x, at.x), pp_most(it.high.y, at.y), pp_most(it.high.z, at.z)};
    }
    it.point = corners[0];
    it.normal = pp_cross(pp_minus(corners[1], corners[0]),
                         count == 2 ? (pp_vec3){0, 1, 0} : pp_minus(corners[2], corners[0]));
    offer(near, mist, it);
}

static barriers gather(const pp_mist *mist, const pp_pack_file *file) {
    barriers near = {.count = 0};
    for (int corners = 2; corners <= 4; corners += 2) {
        pp_pack_section walls =
            pp_rows(pp_pack_find(file, corners == 2 ? "FWAL" : "FQAD"), 6 * (size_t)corners);
        for (size_t i = 0; i < walls.count; i++)
            offer_wall(&near, mist, PP_ROW(int16_t, walls, i), corners);
    }
    for (int i = 0; i < near.count; i++)
        near.all[i].normal = pp_unit(near.all[i].normal);
    for (int vent = 0; vent < 2; vent++) {
        pp_pack_section rounds = pp_rows(pp_pack_find(file, vent ? "FCYL" : "FSPH"), 16);
        for (size_t i = 0; i < rounds.count; i++) {
            const float *it = PP_ROW(float, rounds, i);
            offer(&near, mist,
                  (barrier){vent ? VENT : BALL,
                            {it[0], vent ? mist->low.y : it[1], it[2]},
                            pp_vec(it),
                            pp_vec(it),
                            .reach = it[3]});
        }
    }
    return near;
}

static void meet(pp_mote *mote, const barrier *it) {
    pp_vec3 from = pp_minus(mote->at, it->point);
    if (it->kind == WALL) {
        float side = pp_dot(from, it->normal);
        if (fabsf(side) < it->reach)
            mote->velocity = pp_step(mote->velocity, it->normal, side < 0 ? -0.5F : 0.5F);
        mote->touched |= fabsf(side) < 0.6F * it->reach;
    } else if (it->kind == BALL && pp_length(from) < it->reach) {
        mote->velocity = pp_plus(mote->velocity, pp_unit(from));
    } else if (it->kind == VENT && pp_length(pp_level(from)) < it->reach) {
        mote->velocity =
            pp_step(pp_plus(mote->velocity, (pp_vec3){0, 0.8F, 0}), pp_unit(pp_level(from)), -0.7F);
        mote->touched |= from.y > -EDGE / 3.0F;
    }
}

static pp_vec3 in_cell(const pp_mist *mist, uint32_t cell, pp_vec3 share) {
    pp_vec3 place =
        pp_plus((pp_vec3){(float)(cell & 7), (float)(cell >> 3 & 7), (float)(cell >> 6)}, share);
    return pp_step(mist->low, pp_tint(place, mist->size), 1.0F / 8);
}

// There are more cells than motes, so one is always empty.
static void bring_back(pp_mist *mist, pp_mote *mote, float strength) {
    for (int tries = 0; tries < PP_MIST_CELLS && (tries == 0 || mist->crowd[mist->next_cell]);
         tries++)
        mist->next_cell = (mist->next_cell + 197) % PP_MIST_CELLS;
    mist->crowd[mist->next_cell] = 1;
    pp_vec3 share = {.x = pp_chance(&mist->seed)};
    share.y = pp_chance(&mist->seed);
    share.z = pp_chance(&mist->seed);
    *mote = (pp_mote){.at = in_cell(mist, mist->next_cell, share), .strength = strength};
}

// Each has its own, and keeps it for a second, or a crowd would move off as one.
static pp_vec3 way_out(const pp_mist *mist, const pp_mote *mote) {
    uint32_t bits =
        ((uint32_t)(mote - mist->motes) + mist->ticks / 64 * PP_MAX_MOTES) * 2654435761U;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return pp_times((pp_vec3){(int8_t)(bits >> 24), (int8_t)(bits >> 16), (int8_t)(bits >> 8)},
                    1.0F / 128);
}

// Wraps at the box's sides, and gives the eighth of it that the mote is in.
static uint32_t wrap(float *at, float low, float size, float eighths) {
    *at += *at < low ? size : *at >= low + size ? -size : 0;
    return (uint32_t)pp_limit((*at - low) * eighths, 0, 7);
}

static pp_vec3 blow(pp_mist *mist) {
    int kind = mist->settings.wind;
    if (mist->wind_left-- <= 0) {
        mist->wind_left = 300 + (int)(600 * pp_chance(&mist->seed));
        mist->wind_yaw = pp_wrap(mist->wind_yaw + 60 * PP_DEGREE * pp_wobble(&mist->seed));
    }
    // 0 to 2 wander, ever harder; 3 to 18 blow from the sixteen points of the compass.
    return kind < 3
               ? pp_times(pp_facing(mist->wind_yaw), 0.4F + 0.1F * (float)kind)
               : pp_times(pp_facing((float)(kind - 3) * PP_PI / 8 + 0.3F * pp_sin(mist->wind_yaw)),
                          0.4F);
}

static void place_box(pp_mist *mist, pp_vec3 looked_at, pp_vec3 feet, bool dark) {
    const pp_mist_settings *settings = &mist->settings;
    float half = pp_most(settings->half_size, 2 * EDGE),
          height = half / pp_most(settings->flattening, 1);
    float floor = settings->flags & FLOOR_FOLLOWS ? feet.y : (float)settings->floor_y;
    mist->low = (pp_vec3){looked_at.x - half, floor - height, looked_at.z - half};
    mist->size = (pp_vec3){2 * half, height, 2 * half};
    int wanted = settings->count >> dark;
    wanted = pp_clamp(wanted > 200 ? 200 + (wanted - 200) / 2 : wanted, 0, PP_MAX_MOTES);
    for (; mist->count < wanted; mist->count++)
        bring_back(mist, &mist->motes[mist->count], mist->ticks == 0);
    mist->count = wanted;
}

void pp_mist_step(pp_mist *mist, const pp_pack_file *file, pp_vec3 looked_at, pp_vec3 feet,
                  bool dark) {
    mist->settings = settings_at(file, looked_at);
    place_box(mist, looked_at, feet, dark);
    const barriers near = gather(mist, file);
    const pp_vec3 wind = blow(mist), low = mist->low, size = mist->size;
    const pp_vec3 eighths = {8 / size.x, 8 / size.y, 8 / size.z};
    const float crowding = pp_limit(mist->settings.crowding, 0, 20);
    uint16_t crowd[PP_MIST_CELLS] = {0};
    for (pp_mote *mote = mist->motes; mote < mist->motes + mist->count; mote++) {
        uint32_t cell = wrap(&mote->at.x, low.x, size.x, eighths.x) |
                        wrap(&mote->at.y, low.y, size.y, eighths.y) << 3 |
                        wrap(&mote->at.z, low.z, size.z, eighths.z) << 6;
        crowd[cell]++;
        mote->velocity = pp_plus(mote->velocity, wind);
        if (mist->crowd[cell] > CROWD)
            mote->velocity = pp_step(mote->velocity, way_out(mist, mote), crowding);
        for (const barrier *it = near.all; it < near.all + near.count; it++) {
            if (overlaps(mote->at, mote->at, it->low, it->high))
                meet(mote, it);
        }
        pp_vec3 from = pp_level(pp_minus(mote->at, feet));
        float reach = (float)(PLAYER_RADIUS + mist->settings.push_range);
        if (pp_dot(from, from) < reach * reach && mote->at.y > feet.y - PLAYER_HEIGHT) {
            mote->velocity =
                pp_step(mote->velocity, pp_unit(from), 0.1F * (reach - pp_length(from)));
            mote->touched |= pp_length(from) < PLAYER_RADIUS;
        }
        mote->velocity = pp_times(mote->velocity, 0.9F);
        mote->at = pp_plus(mote->at, mote->velocity);
        mote->touched |= mote->at.y > (float)mist->settings.water_y;
        mote->strength =
            mote->touched ? 0.75F * mote->strength : pp_least(mote->strength + 0.02F, 1);
        if (mote->strength < 0.01F)
            bring_back(mist, mote, 0.02F);
    }
    memcpy(mist->crowd, crowd, sizeof crowd);
    mist->ticks++;
}

static float opacity(const pp_mist *mist, const pp_mote *mote, float depth) {
    const pp_mist_settings *settings = &mist->settings;
    pp_vec3 in = pp_minus(mote->at, mist->low), left = pp_minus(mist->size, in);
    float edge = pp_least(pp_least(pp_least(in.x, left.x), pp_least(in.z, left.z)),
                          pp_least(in.y, 4 * left.y));
    float above = settings->flags & FADES_ABOVE
                      ? pp_ramp(mote->at.y, (float)(settings->fade_y - settings->fade_height),
                                settings->fade_y)
                      : 1;
    return (float)settings->alpha / 127 * mote->strength * above * pp_ramp(edge, 0, EDGE) *
           pp_ramp(depth, 200, 700);
}

// A fan, clear at its corners, over a quarter of the picture's width.
static void paint_mote(pp_painter *painter, const pp_mist *mist, int number, pp_colour colour) {
    static const uint8_t fan[] = {4, 0, 1, 4, 1, 3, 4, 3, 2, 4, 2, 0};
    pp_plain_vertex *to = pp_paint_shape(painter, 5, fan, sizeof fan);
    if (!to)
        return;
    pp_vec3 middle = pp_minus(mist->motes[number].at, painter->eye);
    pp_vec3 right = pp_times(painter->frame.right, mist->settings.mote_size),
            up = pp_times(painter->frame.up, mist->settings.mote_size);
    float u = 0.125F + (float)(number % 7) / 8, v = 0.125F + (float)(number % 5) / 6;
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        float x = i % 2 ? 1.0F : -1.0F, y = i / 2 ? 1.0F : -1.0F;
        to[i] = (pp_plain_vertex){pp_step(pp_step(middle, right, x), up, y),
                                  {u + x / 8, v + y / 8},
                                  {colour.red, colour.green, colour.blue, 0}};
    }
    to[4] =
        (pp_plain_vertex){middle, {u, v}, {colour.red, colour.green, colour.blue, colour.alpha}};
}

void pp_paint_mist(pp_painter *painter, const pp_mist *mist, pp_render_texture *picture,
                   pp_vec3 tint) {
    enum { LAYERS = 128, NONE = -1 };
    int16_t layers[LAYERS], next[PP_MAX_MOTES];
    uint8_t alphas[PP_MAX_MOTES];
    memset(layers, NONE, sizeof layers);
    for (int i = 0; i < mist->count; i++) {
        float depth = pp_depth_of(painter, mist->motes[i].at);
        int layer = (int)pp_limit(depth * (0.5F * LAYERS) / mist->size.x, 0, LAYERS - 1);
        alphas[i] = (uint8_t)(255 * pp_limit(opacity(mist, &mist->motes[i], depth), 0, 1));
        if (alphas[i] > 0)
            next[i] = layers[layer], layers[layer] = (int16_t)i;
    }
    pp_colour colour = pp_colour_of(tint, 0);
    pp_paint_plain(painter, picture, PP_RENDER_OVER, PP_DRAW_TESTS_DEPTH);
    for (int layer = LAYERS - 1; layer >= 0; layer--) {
        for (int i = layers[layer]; i != NONE; i = next[i]) {
            colour.alpha = alphas[i];
            paint_mote(painter, mist, i, colour);
        }
    }
    pp_draw *veil = pp_paint_veil(painter, picture, PP_DRAW_WRAPS, pp_colour_of(tint, 0.1F));
    veil->slide[0] =
        (float)(mist->ticks % 2400) / 2400 + pp_yaw_of(painter->frame.forward) * (2 / PP_PI);
}

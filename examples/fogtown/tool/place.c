#include "place.h"

#include <stdlib.h>

vec3s in_world(const Place *place, vec3s at) {
    return glms_vec3_scale(AT(place->x + at.x, -at.y, place->z + at.z), METRE);
}

vec3s ahead(Facing facing) {
    return AT((facing == EAST) - (facing == WEST), 0, (facing == NORTH) - (facing == SOUTH));
}

vec3s along(Facing facing) {
    return AT(-ahead(facing).z, 0, ahead(facing).x);
}

vec3s step(vec3s from, vec3s way, float distance) {
    return glms_vec3_add(from, glms_vec3_scale(way, distance));
}

static Batch *batch_for(Place *place, Finish finish) {
    finish.mode = finish.mode || finish.texture == GLOW || finish.texture == LEADED_GLASS
                      ? finish.mode
                      : place->mode;
    for (Batch *it = place->batches; it < place->batches + place->batch_count; it++) {
        if (it->finish.texture == finish.texture && it->finish.pass == finish.pass &&
            it->finish.mode == finish.mode)
            return it;
    }
    if (place->batch_count == MAX_BATCHES)
        abort();
    place->batches[place->batch_count] = (Batch){.finish = finish};
    return &place->batches[place->batch_count++];
}

static void put_baked_light(Bytes *to, const Place *place, vec3s at, vec3s normal) {
    float sums[3] = {0};
    for (const Lamp *lamp = place->lamps; lamp < place->lamps + place->lamp_count; lamp++) {
        vec3s way = glms_vec3_sub(lamp->at, at);
        float near = fmaxf(1 - glms_vec3_norm(way) / lamp->reach, 0);
        float light =
            near * near * fmaxf(0.25F + 0.75F * glms_vec3_dot(normal, glms_vec3_normalize(way)), 0);
        sums[0] += light * lamp->colour.b;
        sums[1] += light * lamp->colour.g;
        sums[2] += light * lamp->colour.r;
    }
    for (int i = 0; i < 3; i++)
        U8(to, lrintf(255 * fminf(sums[i], 1)));
    U8(to, 255);
}

static void put_vertex(Batch *batch, const Place *place, vec3s at, vec3s normal, float u, float v) {
    put_floats(&batch->vertices, in_world(place, at).raw, 3);
    if (batch->finish.mode != UNLIT)
        F32(&batch->vertices, normal.x, -normal.y, normal.z);
    if (batch->finish.mode == BAKED)
        put_baked_light(&batch->vertices, place, at, normal);
    F32(&batch->vertices, u, v);
}

// A texture cannot repeat, so each copy is a quad. Baked light needs finer ones still.
void panel(Place *place, vec3s corner, vec3s across, vec3s up, Finish finish) {
    Batch *batch = batch_for(place, finish);
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(up, across));
    int pieces[2], each[2];
    for (int side = 0; side < 2; side++) {
        float length = glms_vec3_norm(side ? up : across),
              copies = finish.size > 0 ? fmaxf(rintf(length / finish.size), 1) : 1;
        each[side] = batch->finish.mode == BAKED ? (int)ceilf(length / copies / 0.7F) : 1;
        each[side] += each[side] == 0;
        pieces[side] = (int)copies * each[side];
    }
    for (int piece = 0; piece < pieces[0] * pieces[1]; piece++) {
        int x = piece % pieces[0], y = piece / pieces[0];
        for (int i = 0; i < 4; i++) { // in a strip's order
            int right = i % 2, above = i / 2;
            vec3s at = step(step(corner, across, (float)(x + right) / (float)pieces[0]), up,
                            (float)(y + above) / (float)pieces[1]);
            put_vertex(batch, place, at, normal, (float)(x % each[0] + right) / (float)each[0],
                       1 - (float)(y % each[1] + above) / (float)each[1]);
        }
    }
}

void upright(Place *place, vec3s foot, Facing facing, float width, float height, Finish finish) {
    panel(place, step(foot, along(facing), -width / 2), glms_vec3_scale(along(facing), width),
          AT(0, height, 0), finish);
}

void flat(Place *place, vec3s middle, float width, float depth, Finish finish) {
    panel(place, AT(middle.x - width / 2, middle.y, middle.z - depth / 2), AT(width, 0, 0),
          AT(0, 0, depth), finish);
}

void box(Place *place, vec3s foot, vec3s size, Finish finish) {
    for (Facing facing = NORTH; facing <= WEST; facing++)
        upright(place, step(foot, ahead(facing), (facing < EAST ? size.z : size.x) / 2), facing,
                facing < EAST ? size.x : size.z, size.y, finish);
    flat(place, AT(foot.x, foot.y + size.y, foot.z), size.x, size.z, finish);
    if (foot.y > 1) // it can be seen from below
        flat(place, foot, size.x, -size.z, finish);
}

void solid(Place *place, vec3s foot, vec3s size, Finish finish) {
    box(place, foot, size, finish);
    for (Facing facing = NORTH; facing <= WEST; facing++)
        add_wall(place, BODY_WALLS,
                 step(AT(foot.x, 0, foot.z), ahead(facing), (facing < EAST ? size.z : size.x) / 2),
                 facing, facing < EAST ? size.x : size.z, foot.y + size.y);
    vec3s origin = in_world(place, foot), half = glms_vec3_scale(size, METRE / 2.0F);
    put_hull(&place->hulls, 0, AT(-half.x, -2 * half.y, -half.z), AT(half.x, 0, half.z), &origin);
    place->hull_count++;
}

void rod(Place *place, vec3s from, vec3s to, float radius, Finish finish) {
    vec3s length = glms_vec3_sub(to, from), axis = glms_vec3_normalize(length);
    vec3s spoke = glms_vec3_scale(glms_vec3_normalize(glms_vec3_cross(
                                      axis, fabsf(axis.y) > 0.9F ? AT(1, 0, 0) : AT(0, 1, 0))),
                                  radius);
    for (int side = 0; side < 8; side++) {
        vec3s next = glms_vec3_rotate(spoke, -GLM_PI_4f, axis);
        panel(place, glms_vec3_add(from, spoke), glms_vec3_sub(next, spoke), length, finish);
        spoke = next;
    }
}

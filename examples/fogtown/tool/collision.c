// What bodies, shadows and the camera know of a place: its .cld, .kg2 and .cam.
#include <stdlib.h>

#include "place.h"

enum { CELLS = 16 };

// The game's normal is on the side from which the corners go clockwise.
void surface(Place *place, int group, int material, vec3s corner, vec3s across, vec3s up) {
    const vec3s corners[] = {corner, step(corner, up, 1), step(step(corner, up, 1), across, 1),
                             step(corner, across, 1)};
    U32(&place->surfaces[group], 0x101, 4, material, 0);
    for (int i = 0; i < 4; i++) {
        put_floats(&place->surfaces[group], in_world(place, corners[i]).raw, 3);
        F32(&place->surfaces[group], 1);
    }
}

void add_floor(Place *place, vec3s middle, float width, float depth, int material) {
    surface(place, FLOORS, material, AT(middle.x - width / 2, middle.y, middle.z - depth / 2),
            AT(width, 0, 0), AT(0, 0, depth));
}

void add_wall(Place *place, int group, vec3s foot, Facing facing, float width, float height) {
    surface(place, group, 0, step(foot, along(facing), -width / 2),
            glms_vec3_scale(along(facing), width), AT(0, height, 0));
}

void add_post(Place *place, vec3s foot, float radius, float height) {
    vec3s base = in_world(place, AT(foot.x, 0, foot.z));
    U32(&place->surfaces[CYLINDERS], 0x301, 4, 0, 0);
    F32(&place->surfaces[CYLINDERS], base.x, base.y, base.z, 1, 0, -height * METRE, 0,
        radius * METRE);
}

// Every cell lists every record.
void save_collision(Place *place, const char *path) {
    Bytes file = {0};
    F32(&file, (place->x - 20) * METRE, (place->z - 20) * METRE);
    put_zeros(&file, 0x174 - file.size);
    for (uint32_t group = 0; group < GROUPS; group++) {
        uint32_t stride = group == CYLINDERS ? 48 : 80,
                 count = place->surfaces[group].size / stride;
        patch(&file, 8 + 4 * group, (count + 1) * stride);
        for (uint32_t cell = 0; cell < CELLS; cell++) {
            patch(&file, 0x20 + 4 * (group * CELLS + cell), file.size);
            for (uint32_t i = 0; i < count; i++)
                U32(&file, i);
            U32(&file, -1);
        }
        put_zeros(&place->surfaces[group], stride);
    }
    put_zeros(&file, 16 - file.size % 16);
    for (uint32_t group = 0; group < GROUPS; group++) {
        patch(&file, 0x160 + 4 * group, file.size);
        append(&file, &place->surfaces[group]);
    }
    save(&file, "%s.cld", path);
}

static void put_point(Bytes *to, vec3s at, long last) {
    U16(to, lrintf(at.x), lrintf(at.y), lrintf(at.z), last);
}

// Its six sides are strips, each anticlockwise from outside.
void put_hull(Bytes *to, int bone, vec3s low, vec3s high, const vec3s *origin) {
    enum { STRIP = 5 };
    vec3s middle = glms_vec3_center(low, high);
    long radius = lrintf(glms_vec3_distance(middle, high));
    U16(to, 0, 0, bone, 6);
    put_zeros(to, 16);
    put_point(to, middle, radius);
    put_floats(to, (origin ? glms_translate_make(*origin) : glms_mat4_zero()).raw[0], 16);
    for (int side = 0; side < 6; side++) {
        int axis = side / 2, first = (axis + 2 - side % 2) % 3, second = 3 - axis - first;
        vec3s normal = {0};
        normal.raw[axis] = side % 2 ? 4096 : -4096;
        U16(to, 4, STRIP, 0, 4);
        put_point(to, middle, radius);
        for (int i = 0; i < 4; i++) {
            vec3s corner = side % 2 ? high : low;
            corner.raw[first] = (i % 2 ? high : low).raw[first];
            corner.raw[second] = (i / 2 ? high : low).raw[second];
            if (i >= 2)
                put_point(to, normal, 0);
            put_point(to, corner, 1);
        }
    }
}

void save_hulls(Bytes *hulls, int count, const char *path, const char *extension) {
    Bytes file = {0};
    U32(&file, 0, count, 0, 0);
    append(&file, hulls);
    save(&file, "%s.%s", path, extension);
}

static void put_zone(Bytes *to, const Place *place, const Road *road, float margin, float bottom,
                     float top) {
    vec3s low = in_world(place, AT(road->middle.x - road->width / 2 - margin, bottom,
                                   road->middle.z - road->depth / 2 - margin));
    vec3s high = in_world(place, AT(road->middle.x + road->width / 2 + margin, top,
                                    road->middle.z + road->depth / 2 + margin));
    F32(to, low.x, high.z, low.x, low.z, high.x, low.z, low.y, high.y);
}

// 10000 and 0 stand for the game's usual height to look at, and its usual lens.
void add_road(Place *place, Road road) {
    put_zone(&place->roads, place, &road, 0, -2, 4);
    put_zone(&place->roads, place, &road, road.margin, road.lowest, road.height);
    U32(&place->roads, 0, 0, road.size_class, road.type, road.height_rule);
    F32(&place->roads, 10000, 10000);
    U32(&place->roads, road.depth > road.width);
    F32(&place->roads, 0, 0, 1);
    U32(&place->roads, road.mode);
    put_floats(&place->roads, road.settings, 4);
}

void save_roads(Place *place, const char *path) {
    put_zeros(&place->roads, 128);
    patch(&place->roads, place->roads.size - 128 + 0x44, 1);
    save(&place->roads, "%s.cam", path);
}

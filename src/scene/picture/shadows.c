#include "scene/picture/shadows.h"

#include <string.h>

#include "scene/pack/store.h"

// The near cap is a little behind its triangle, which would otherwise fight with what is drawn
// there.
enum { NEAR_GAP = 8, FAR_CAP = 60000 };

typedef struct caster {
    const int16_t *stored;
    pp_vec3 corners[3]; // from the lamp
    int side;           // 1 if it faces away; -1 for a sheet that faces the lamp; 0 casts nothing
} caster;

static caster caster_of(const pp_lamp *lamp, const pp_pack_hull *hull, const int16_t *stored,
                        const pp_affine *place) {
    bool is_strip = hull->type == 5 || hull->type == 6 || hull->type == 8 || hull->type == 9;
    caster it = {.stored = stored};
    for (int i = 0; i < 3; i++, stored += 3)
        it.corners[i] =
            pp_minus(pp_apply(place, (pp_vec3){stored[0], stored[1], stored[2]}), lamp->position);
    float away = pp_dot(it.corners[0], pp_cross(pp_minus(it.corners[1], it.corners[0]),
                                                pp_minus(it.corners[2], it.corners[0])));
    it.side = away > 0 ? 1 : away < 0 && !is_strip ? -1 : 0;
    return it;
}

// Then the two prisms' walls on that edge would cancel.
static bool shares_edge(const caster *it, int edge, const caster *other) {
    for (int i = 0; other->side == it->side && i < 3; i++) {
        if (memcmp(it->stored + 3 * edge, other->stored + 3 * ((i + 1) % 3), 6) == 0 &&
            memcmp(it->stored + 3 * ((edge + 1) % 3), other->stored + 3 * i, 6) == 0)
            return true;
    }
    return false;
}

static void add_prism(pp_painter *painter, const caster *before, const caster *it,
                      const caster *after) {
    uint8_t indices[24] = {0, 2, 1, 3, 4, 5};
    uint32_t count = 6;
    for (uint8_t a = 0; a < 3; a++) {
        uint8_t b = (a + 1) % 3;
        if (shares_edge(it, a, before) || shares_edge(it, a, after))
            continue;
        memcpy(indices + count, (uint8_t[]){a, b, b + 3, a, b + 3, a + 3}, 6);
        count += 6;
    }
    for (uint32_t i = 0; it->side < 0 && i < count; i += 3)
        memcpy(indices + i, (uint8_t[]){indices[i + 1], indices[i]}, 2);
    pp_plain_vertex *to = pp_paint_shape(painter, 6, indices, count);
    for (int i = 0; to && i < 3; i++) {
        pp_vec3 way = pp_unit(it->corners[i]),
                corner = pp_plus(painter->frame.lamp.position, it->corners[i]);
        to[i] = (pp_plain_vertex){.position = pp_step(corner, way, NEAR_GAP)};
        to[i + 3] = (pp_plain_vertex){.position = pp_step(corner, way, FAR_CAP)};
    }
}

static bool is_in_the_beam(const pp_lamp *lamp, pp_vec3 middle, float radius) {
    pp_vec3 way = pp_minus(middle, lamp->position);
    float along = pp_dot(way, lamp->direction),
          aside = pp_length(pp_step(way, lamp->direction, -along));
    return pp_length(way) - radius < lamp->end &&
           aside - along * lamp->spread < radius * sqrtf(1 + lamp->spread * lamp->spread);
}

// A hull is drawn whole or not at all, since half of one would not be closed.
void pp_paint_hull(pp_painter *painter, const pp_pack_hull *hull, const int16_t *triangles,
                   const pp_affine *place) {
    const pp_lamp *lamp = &painter->frame.lamp;
    const int16_t *sphere = hull->sphere, *stored = triangles + 9 * (size_t)hull->first_triangle;
    uint32_t count = hull->triangle_count;
    if (painter->mesh.index_count + 24 * (uint64_t)count > PP_MAX_INDICES / 2 ||
        !is_in_the_beam(lamp, pp_apply(place, (pp_vec3){sphere[0], sphere[1], sphere[2]}),
                        sphere[3]))
        return;
    caster before = {0}, it = {0};
    for (uint32_t i = 0; i <= count; i++, stored += 9) {
        caster after = i < count ? caster_of(lamp, hull, stored, place) : (caster){0};
        if (it.side)
            add_prism(painter, &before, &it, &after);
        before = it;
        it = after;
    }
}

void pp_paint_hulls(pp_painter *painter, const pp_pack_file *file, const pp_affine *bones,
                    uint32_t bone_count) {
    pp_pack_section hulls = PP_ROWS(pp_pack_hull, file, "HULL");
    pp_pack_section objects = pp_rows(pp_pack_find(file, "HOBJ"), 16 * sizeof(float));
    const int16_t *triangles = (const int16_t *)pp_pack_find(file, "HTRI").bytes;
    for (size_t i = 0; i < hulls.count; i++) {
        const pp_pack_hull *hull = PP_ROW(pp_pack_hull, hulls, i);
        if (bones && (uint32_t)hull->bone < bone_count) {
            pp_paint_hull(painter, hull, triangles, &bones[hull->bone]);
        } else if (!bones && hull->object < objects.count) {
            pp_affine place = pp_affine_from_columns(PP_ROW(float, objects, hull->object));
            place.m[0][3] -= painter->eye.x, place.m[1][3] -= painter->eye.y,
                place.m[2][3] -= painter->eye.z;
            pp_paint_hull(painter, hull, triangles, &place);
        }
    }
}

void pp_paint_volumes(pp_painter *painter) {
    pp_paint_plain(painter, NULL, PP_RENDER_SOLID, PP_DRAW_VOLUME | PP_DRAW_TESTS_DEPTH);
}

void pp_paint_shade(pp_painter *painter) {
    pp_paint_veil(painter, NULL, PP_DRAW_IN_SHADOW, (pp_colour){.alpha = 128});
}

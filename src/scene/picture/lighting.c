#include "scene/picture/lighting.h"

#include "base/bits.h"

static pp_vec3 colour_of_bytes(const uint8_t bytes[4]) {
    return pp_times((pp_vec3){bytes[0], bytes[1], bytes[2]}, 1.0F / 255);
}

static void set_fog(pp_painter *painter, const pp_pack_lights *record) {
    static const float usual[2][4] = {{5500, 3000, 20, 235}, {7500, 3000, 0, 255}};
    const float *fog = record->fog[0] != 0 ? record->fog : usual[record->dark != 0];
    float start = fog[1], end = pp_most(fog[0], start + 1), last = fog[2] / 255,
          first = fog[3] / 255;
    pp_render_frame *frame = &painter->frame;
    frame->fog[0] = (last * end - first * start) / (end - start);
    frame->fog[1] = (first - last) * end * start / (end - start);
    uint8_t colour[4] = {0};
    for (int i = 0; i < 3; i++)
        colour[i] = record->view[3] != 0
                        ? (uint8_t)pp_limit(record->view[3] * record->fog_colour[i], 0, 255)
                    : record->dark ? 0
                                   : 70;
    frame->fog_colour = colour_of_bytes(colour);
    frame->near = record->view[2] > 0 ? record->view[2] : 100;
    painter->far = record->view[1] > 0 ? record->view[1] : 7500;
}

static const pp_light_set *keep(pp_painter *painter, const pp_light_set *set) {
    if (painter->light_set_count == PP_MAX_LIGHT_SETS)
        return &painter->light_sets[0];
    painter->light_sets[painter->light_set_count] = *set;
    return &painter->light_sets[painter->light_set_count++];
}

pp_lighting pp_light_frame(pp_painter *painter, const pp_pack_lights *record, bool open_sky,
                           pp_flashlight flashlight, pp_vec3 lamp, pp_vec3 beam) {
    static const float levels[] = {0, 0.3F, 1};
    pp_lighting it = {record, open_sky, record->dark && flashlight == PP_FLASHLIGHT_ON,
                      .level = levels[flashlight]};
    for (int i = record->dark != 0; i < 3; i++) {
        it.lights.towards[i] = pp_times(pp_unit(pp_vec(record->directional[i][0])), -1);
        it.lights.colours[i] = pp_vec(record->directional[i][1]);
    }
    if (record->dark && !it.beams) {
        it.lights.towards[1] = pp_times(painter->frame.forward, -1);
        it.lights.colours[1] = pp_grey(0.3F * it.level);
    }
    pp_light_set for_maps = it.lights;
    for (int i = 0; i < 3; i++)
        for_maps.colours[i] =
            pp_times(for_maps.colours[i], i < 3 - pp_clamp(record->map_lights, 0, 2) ? 0.25F : 0);
    it.for_maps = keep(painter, &for_maps);
    set_fog(painter, record);
    float half_angle = pp_limit(record->flashlight[3], 0.05F, 1.4F);
    if (it.beams)
        painter->frame.lamp = (pp_lamp){
            pp_minus(lamp, painter->eye), beam, pp_sin(half_angle) / pp_cos(half_angle),
            record->flashlight[0], pp_most(record->flashlight[2], record->flashlight[0] + 1)};
    return it;
}

// The vertex's colour is added to the light, and never multiplies it.
pp_material pp_map_material(const pp_lighting *lighting, const pp_pack_draw *draw) {
    const pp_pack_lights *record = lighting->record;
    pp_vec3 beam = pp_times(pp_vec(record->flashlight_colour), 0.25F);
    pp_material it = {.beam = {pp_least(beam.x, 1), pp_least(beam.y, 1), pp_least(beam.z, 1)},
                      .ceiling = 2};
    if (draw->texture_id == 0)
        return (pp_material){0};
    if (draw->mode == 0) {
        it.ambient = pp_grey(1);
    } else if (draw->mode == 3) {
        it.painted = pp_grey(1);
    } else if (draw->mode == 4) {
        it.diffuse = pp_times(pp_vec(record->base_colour), 2.0F / 16);
        it.ambient = pp_tint(
            it.diffuse, pp_times(pp_vec(record->base_ambient), (1 + 2 * lighting->level) / 16));
        it.painted = pp_times(pp_vec(record->vertex_ambient), 2.0F / 4);
    } else {
        it.diffuse = pp_times(colour_of_bytes(draw->diffuse), 2);
        it.ambient =
            pp_tint(it.diffuse, pp_times(pp_vec(record->ambient), 0.5F + 0.25F * lighting->level));
    }
    if (draw->mode == 2) {
        it.highlight = colour_of_bytes(draw->highlight);
        it.power = draw->highlight_power;
    }
    return it;
}

pp_material pp_part_material(const pp_lighting *lighting, const pp_pack_part *part) {
    enum { UNLIT = 1, GLOSSY = 4, GLOSS_POWER = 20 };
    if (part->material == UNLIT)
        return (pp_material){.ambient = pp_grey(1), .ceiling = 1};
    const pp_pack_lights *record = lighting->record;
    // A transparent part has no ambient of its own, and takes the usual.
    pp_vec3 ambient = part->pass == PP_PACK_OPAQUE ? pp_vec(part->ambient) : pp_grey(0.3F);
    return (pp_material){.ambient = pp_tint(ambient, pp_step(pp_grey(0.3F * lighting->level),
                                                             pp_vec(record->ambient), 2.1F)),
                         .diffuse = pp_vec(part->diffuse),
                         .beam = pp_tint(pp_vec(part->diffuse), pp_vec(record->flashlight_colour)),
                         .highlight = pp_times(pp_vec(part->specular), 1.0F / 128),
                         .ceiling = 1,
                         .power = part->material == GLOSSY ? GLOSS_POWER : 0};
}

// A lamp is its colour, its fade's start and end, and its place; a spot adds its direction.
static void try_lamp(pp_light_set *set, const float (*lamp)[4], bool is_spot, pp_vec3 point) {
    pp_vec3 way = pp_minus(pp_vec(lamp[2]), point), towards = pp_unit(way);
    float strength = pp_ramp(pp_length(way), lamp[1][1], lamp[1][0]);
    if (is_spot)
        strength *= pp_limit(-pp_dot(towards, pp_unit(pp_vec(lamp[3]))), 0, 1);
    pp_vec3 colour = pp_times(pp_vec(lamp[0]), strength);
    if (pp_dot(colour, pp_grey(1)) > pp_dot(set->colours[3], pp_grey(1))) {
        set->colours[3] = colour;
        set->towards[3] = towards;
    }
}

const pp_light_set *pp_lights_at(pp_painter *painter, const pp_lighting *lighting, pp_vec3 point) {
    const pp_pack_lights *record = lighting->record;
    const int counts[] = {record->spots >= 0, record->points, record->fake_points,
                          record->fake_spots};
    pp_light_set set = lighting->lights;
    if (!lighting->open_sky)
        set.colours[0] = (pp_vec3){0};
    for (size_t kind = 0, at = 0; kind < PP_COUNT(counts); kind++) {
        size_t size = kind == 0 || kind == 3 ? 4 : 3;
        for (int i = 0; i < counts[kind] && at + size <= PP_COUNT(record->character_lights);
             i++, at += size)
            try_lamp(&set, record->character_lights + at, size == 4, point);
    }
    return keep(painter, &set);
}

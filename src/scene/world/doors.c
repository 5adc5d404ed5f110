#include "scene/world/doors.h"

#include "formats/pack/space.h"
#include "scene/pack/store.h"

enum { POINT = 0, FIRST_PATH = 5, RECTANGLE = 11, TRIANGLE, QUAD };
enum { REACH = 400 };

static bool is_level_with(const pp_pack_shape *shape, pp_vec3 feet) {
    return shape->y >= PP_PACK_ANY_HEIGHT || (shape->y >= feet.y - 500 && shape->y <= feet.y + 100);
}

// Corner 0 is the shape's own place.
static pp_vec3 corner_of(const pp_pack_shape *shape, uint32_t number) {
    const float *pair = number ? &shape->sizes[2 * number - 2] : (const float[2]){0};
    return (pp_vec3){shape->x + pair[0], 0, shape->z + pair[1]};
}

static bool ray_crosses(pp_vec3 start, pp_vec3 end, pp_vec3 feet, pp_vec3 tip) {
    return pp_side_of(start, end, feet) >= 0 && pp_side_of(start, end, tip) < 0 &&
           pp_side_of(feet, tip, start) * pp_side_of(feet, tip, end) <= 0;
}

bool pp_shape_is_faced(const pp_pack_shape *shape, pp_vec3 feet, float yaw) {
    pp_vec3 facing = pp_facing(yaw), tip = pp_step(feet, facing, REACH),
            start = corner_of(shape, 0);
    float line[2];
    bool faced = false;
    if (shape->type == POINT)
        faced = pp_ground_gap(start, feet) <= REACH &&
                pp_dot(pp_unit(pp_level(pp_minus(start, pp_step(feet, facing, 50)))), facing) >=
                    pp_cos(30 * PP_DEGREE);
    else if (pp_pack_line_of(shape, line))
        faced = ray_crosses(start, pp_plus(start, (pp_vec3){line[0], 0, line[1]}), feet, tip);
    for (uint32_t i = 0; shape->type > FIRST_PATH && shape->type < RECTANGLE && i < shape->type - 4;
         i++)
        faced |= ray_crosses(corner_of(shape, i), corner_of(shape, i + 1), feet, tip);
    return faced && is_level_with(shape, feet);
}

bool pp_shape_holds(const pp_pack_shape *shape, pp_vec3 feet) {
    pp_vec3 near = pp_minus(feet, corner_of(shape, 0)), far = pp_minus(feet, corner_of(shape, 1));
    uint32_t corners = shape->type == TRIANGLE ? 3 : shape->type == QUAD ? 4 : 0;
    bool holds =
        shape->type == RECTANGLE ? near.x * far.x <= 0 && near.z * far.z <= 0 : corners > 0;
    for (uint32_t i = 0; i < corners; i++)
        holds &= pp_side_of(corner_of(shape, i), corner_of(shape, (i + 1) % corners), feet) <= 0;
    return holds && is_level_with(shape, feet);
}

bool pp_door_leads(const pp_pack_event *event, uint32_t stage, float yaw, pp_destination *to) {
    pp_vec3 feet = {event->destination.x, event->destination.y, event->destination.z};
    float line[2];
    if (pp_pack_line_of(&event->destination, line)) { // as pp_pack_arrival, with our own sines
        yaw = pp_wrap(pp_atan2(line[0], line[1]) - PP_PI / 2);
        feet = pp_step(pp_plus(feet, (pp_vec3){line[0] / 2, 0, line[1] / 2}), pp_facing(yaw), 250);
    }
    *to = (pp_destination){event->to_stage ? event->to_stage : stage, feet, yaw, false};
    return event->destination.type != PP_PACK_NO_SHAPE;
}

bool pp_way_into(const pp_pack_index *index, const pp_pack_file *tables, const pp_pack_room *room,
                 pp_destination *to) {
    pp_pack_section stages = pp_pack_find(tables, "STAG"), events = pp_pack_find(tables, "EVNT");
    pp_vec3 middle = pp_between(pp_vec(room->box.low), pp_vec(room->box.high), 0.5F);
    bool tiled = pp_pack_world_numbered(index, room->world).outdoors;
    *to = (pp_destination){0, {middle.x, PP_PACK_ANY_HEIGHT, middle.z}, 0, true};
    for (size_t i = 0; i < stages.count; i++) {
        pp_pack_stage stage = PP_PACK_RECORD(pp_pack_stage, stages, i);
        if (to->stage == 0 && stage.world == room->world)
            to->stage = stage.number;
        for (uint32_t j = 0; !tiled && j < stage.events.count; j++) {
            pp_pack_event event = PP_PACK_RECORD(pp_pack_event, events, stage.events.first + j);
            pp_destination door;
            if (pp_door_leads(&event, stage.number, 0, &door) &&
                pp_pack_ground_distance(&room->box, &(float[]){door.feet.x, 0, door.feet.z}[0]) ==
                    0 &&
                pp_pack_stage_numbered(tables, door.stage).world == room->world) {
                *to = door;
                return true;
            }
        }
    }
    return to->stage != 0;
}

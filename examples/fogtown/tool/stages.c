// Each stage's lists: its events and their shapes, and its pickups, props and creatures.
#include "fogtown.h"

enum { POINT = 0, RECTANGLE = 11 }; // shapes
static const float door_width = 1.1F;

// A line along the foot of a wall.
typedef struct Sill {
    int stage;
    vec3s start;
    Facing facing;
    float width;
} Sill;

Stage stages[STAGE_END];
static Sill first_ends[DOORWAYS];

static Sill sill_at(const Place *place, int stage, vec3s foot, Facing facing, float width) {
    return (Sill){stage, in_world(place, step(foot, along(facing), width / 2)), facing,
                  width * METRE};
}

// Returns the fields of an event's word that name it. Its sizes are to follow.
static uint32_t begin_shape(int stage, int type, vec3s start) {
    Bytes *shapes = &stages[stage].shapes;
    uint32_t fields = shapes->size << 16 | (uint32_t)type << 12;
    F32(shapes, start.x);
    put_half(shapes, start.y);
    F32(shapes, start.z);
    return fields;
}

static uint32_t add_line(int stage, Sill sill) {
    uint32_t fields = begin_shape(stage, sill.facing, sill.start);
    put_half(&stages[stage].shapes, sill.width);
    return fields;
}

static void put_event(int stage, Event it, uint32_t shape, uint32_t destination) {
    U32(&stages[stage].events, (it.when ? 0x8000U | (uint32_t)it.when : 0) << 16 | it.unless,
        (uint32_t)(it.trigger ? it.trigger : BY_BUTTON) << 28 | shape | it.item << 4 |
            (it.item != 0) << 3 | it.needs_light << 2,
        (uint32_t)it.result << 28 | destination, it.number << 14 | it.sets);
}

void add_event(const Place *place, int stage, Event event, vec3s foot, Facing facing, float width) {
    put_event(stage, event, add_line(stage, sill_at(place, stage, foot, facing, width)), 0);
}

void add_event_at(const Place *place, int stage, Event event, vec3s point) {
    put_event(stage, event, begin_shape(stage, POINT, in_world(place, point)), 0);
}

void add_event_in(const Place *place, int stage, Event event, vec3s corner, float width,
                  float depth) {
    put_event(stage, event, begin_shape(stage, RECTANGLE, in_world(place, corner)), 0);
    put_half(&stages[stage].shapes, width * METRE);
    put_half(&stages[stage].shapes, depth * METRE);
}

void add_notice(const Place *place, int stage, Message message, vec3s foot, Facing facing,
                float width) {
    add_event(place, stage, (Event){.result = SAYS, .number = message}, foot, facing, width);
}

static void add_way_through(Sill from, Sill to) {
    uint32_t shape = add_line(from.stage, from);
    put_event(from.stage, (Event){.result = GOES_THROUGH}, shape,
              add_line(from.stage, to) | (uint32_t)(to.stage == from.stage ? 0 : to.stage) << 5);
}

void add_door(Place *place, int stage, Doorway doorway, vec3s foot, Facing facing) {
    Sill sill = sill_at(place, stage, foot, facing, door_width);
    upright(place, step(foot, ahead(facing), 0.03F), facing, door_width, 2.2F,
            (Finish){.texture = DOOR});
    if (doorway == JAMMED) {
        put_event(stage, (Event){.result = IS_JAMMED, .number = USUAL}, add_line(stage, sill), 0);
    } else if (!first_ends[doorway].stage) {
        first_ends[doorway] = sill;
    } else {
        add_way_through(sill, first_ends[doorway]);
        add_way_through(first_ends[doorway], sill);
    }
}

void add_pickup(const Place *place, int stage, int item, vec3s at) {
    static int flag = FIRST_PICKUP_FLAG;
    vec3s where = in_world(place, at);
    F32(&stages[stage].pickups, where.x, where.z);
    put_half(&stages[stage].pickups, where.y);
    put_half(&stages[stage].pickups, 0.9F);
    U32(&stages[stage].pickups, (uint32_t)item << 29 | (flag += 2));
}

void add_prop(const Place *place, int stage, int kind, vec3s at, int hidden_by) {
    vec3s where = in_world(place, at);
    U16(&stages[stage].props, kind, stages[stage].props.size / 40, hidden_by, 0);
    F32(&stages[stage].props, where.x, where.y, where.z, 1, 0, kind == WREN_MODEL ? 2 : 0, 0, 0);
}

void add_enemy(const Place *place, int stage, int kind, vec3s at, float yaw, int condition) {
    static int id;
    vec3s where = in_world(place, at);
    U16(&stages[stage].enemies, kind, kind == SEXTON ? SEXTON_ID : ++id);
    U32(&stages[stage].enemies, lrintf(where.x), lrintf(where.z));
    U16(&stages[stage].enemies, lrintf(where.y), lrintf(yaw * 4096), 0, condition);
}

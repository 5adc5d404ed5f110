// The shapes that events are tested against, and where a door leads.
#ifndef PP_SCENE_WORLD_DOORS_H
#define PP_SCENE_WORLD_DOORS_H

#include "formats/pack/index.h"
#include "scene/numbers.h"

typedef struct pp_destination {
    uint32_t stage;
    pp_vec3 feet;
    float yaw;
    bool finds_floor; // it goes to the nearest, if there is none there
} pp_destination;

bool pp_shape_is_faced(const pp_pack_shape *shape, pp_vec3 feet, float yaw);
bool pp_shape_holds(const pp_pack_shape *shape, pp_vec3 feet);

// False if the event leads nowhere. `yaw` is the player's, which some doors keep.
bool pp_door_leads(const pp_pack_event *event, uint32_t stage, float yaw, pp_destination *to);
// For free travel: where a door arrives in that room, or else its middle. False if no stage has its
// world.
bool pp_way_into(const pp_pack_index *index, const pp_pack_file *tables, const pp_pack_room *room,
                 pp_destination *to);

#endif

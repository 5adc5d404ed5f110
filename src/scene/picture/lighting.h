// A room's record of lights, turned into the frame's fog and lamp, and each draw's material.
#ifndef PP_SCENE_PICTURE_LIGHTING_H
#define PP_SCENE_PICTURE_LIGHTING_H

#include "scene/picture/painter.h"

typedef enum pp_flashlight {
    PP_FLASHLIGHT_ON,
    PP_FLASHLIGHT_OFF,
    PP_FLASHLIGHT_NOT_FOUND
} pp_flashlight;

typedef struct pp_lighting {
    const pp_pack_lights *record;
    bool open_sky, beams; // the latter in a dark room, with the flashlight on
    float level;
    pp_light_set lights; // the record's three, undivided, for those that apply
    const pp_light_set *for_maps;
} pp_lighting;

// Call it after pp_painter_look. The lamp is at `lamp`, and points along `beam`.
pp_lighting pp_light_frame(pp_painter *painter, const pp_pack_lights *record, bool open_sky,
                           pp_flashlight flashlight, pp_vec3 lamp, pp_vec3 beam);
pp_material pp_map_material(const pp_lighting *lighting, const pp_pack_draw *draw);
pp_material pp_part_material(const pp_lighting *lighting, const pp_pack_part *part);
// For a character there, with the strongest of the room's lamps as one more direction.
const pp_light_set *pp_lights_at(pp_painter *painter, const pp_lighting *lighting, pp_vec3 point);

#endif

// The fog that drifts: up to 500 motes in a box round the point that is looked at.
#ifndef PP_SCENE_PICTURE_MIST_H
#define PP_SCENE_PICTURE_MIST_H

#include "formats/pack/file.h"
#include "scene/picture/painter.h"

enum { PP_MAX_MOTES = 500, PP_MIST_CELLS = 8 * 8 * 8 };

// As a .fcl has them.
typedef struct pp_mist_settings {
    int16_t count, half_size, mote_size, push_range;
    int16_t floor_y, fade_y, fade_height, water_y;
    uint8_t wind, flags, flattening, alpha;
    float crowding;
} pp_mist_settings;

typedef struct pp_mote {
    pp_vec3 at, velocity;
    float strength;
    bool touched;
} pp_mote;

// Zeroed, it has no motes, and its first step spreads them out.
typedef struct pp_mist {
    pp_mist_settings settings;
    pp_vec3 low, size; // of the box
    pp_mote motes[PP_MAX_MOTES];
    int count;
    uint16_t crowd[PP_MIST_CELLS];
    uint32_t seed, ticks, next_cell;
    float wind_yaw;
    int wind_left;
} pp_mist;

// `file` is the area's fog, which may have no sections.
void pp_mist_step(pp_mist *mist, const pp_pack_file *file, pp_vec3 looked_at, pp_vec3 feet,
                  bool dark);
void pp_paint_mist(pp_painter *painter, const pp_mist *mist, pp_render_texture *picture,
                   pp_vec3 tint);

#endif

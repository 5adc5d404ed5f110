// Blood, rings on water, rain and blur. But for blood's colour, all of these are our own design.
#ifndef PP_SCENE_PICTURE_WEATHER_H
#define PP_SCENE_PICTURE_WEATHER_H

#include "scene/picture/painter.h"

enum { PP_MAX_DROPS = 128, PP_MAX_RINGS = 16 };

// Zeroed, there are none. The oldest give way to new ones.
typedef struct pp_splashes {
    struct pp_drop {
        pp_vec3 at, velocity;
        float floor, size;
        int left; // steps
    } drops[PP_MAX_DROPS];
    struct pp_ripple {
        pp_vec3 at;
        int left;
    } rings[PP_MAX_RINGS];
    uint32_t drop_count, ring_count, seed;
} pp_splashes;

void pp_spray_blood(pp_splashes *splashes, pp_vec3 from, pp_vec3 way, float floor);
void pp_add_ring(pp_splashes *splashes, pp_vec3 at);
void pp_splashes_step(pp_splashes *splashes);
void pp_paint_splashes(pp_painter *painter, const pp_splashes *splashes);

void pp_paint_rain(pp_painter *painter, uint32_t ticks, float floor);
// `radius` is in lines of the screen.
void pp_paint_blur(pp_painter *painter, float radius);

#endif

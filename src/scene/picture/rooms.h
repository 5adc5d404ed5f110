// Draws the maps: what can be seen of them, a pass at a time.
#ifndef PP_SCENE_PICTURE_ROOMS_H
#define PP_SCENE_PICTURE_ROOMS_H

#include "scene/pack/store.h"
#include "scene/picture/lighting.h"

enum { PP_WATER_PASS = PP_PACK_DECAL + 1, PP_MAX_SIGHTED = 3072 };

// The draws that are in view. Set the first two, and zero `count`, for each frame.
typedef struct pp_sighted {
    uint32_t water; // the id of the texture that is water, or 0
    float seconds;
    int count;
    struct pp_sighted_draw {
        pp_asset *room;
        const pp_pack_draw *draw;
        pp_vec3 origin;
        int pass, distance; // the latter from 0 to 255
    } draws[PP_MAX_SIGHTED];
    uint16_t order[PP_MAX_SIGHTED]; // far to near
} pp_sighted;

void pp_sight_room(pp_sighted *sighted, const pp_painter *painter, pp_asset *room);
void pp_sighted_sort(pp_sighted *sighted);
void pp_paint_rooms(pp_painter *painter, const pp_sighted *sighted, const pp_lighting *lighting,
                    int pass);

#endif

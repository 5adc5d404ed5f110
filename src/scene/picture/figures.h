// Draws the player, creatures and things, and their shadows.
#ifndef PP_SCENE_PICTURE_FIGURES_H
#define PP_SCENE_PICTURE_FIGURES_H

#include "scene/picture/lighting.h"
#include "scene/world/place.h"

enum { PP_MAX_POSED = 64, PP_MAX_POSED_BONES = 1024 };

// Those that have been drawn, for their shadows. Zero both counts for each frame.
typedef struct pp_posed {
    int count;
    uint32_t bone_count;
    struct pp_posed_figure {
        pp_actor actor;
        const pp_affine *bones;
        uint32_t bone_count;
    } figures[PP_MAX_POSED];
    pp_affine bones[PP_MAX_POSED_BONES];
} pp_posed;

void pp_paint_figure(pp_painter *painter, pp_posed *posed, const pp_lighting *lighting,
                     const pp_actor *actor);
// One with no motion or shadow. Its place counts from the eye.
void pp_paint_thing(pp_painter *painter, pp_posed *posed, const pp_lighting *lighting,
                    pp_asset *model, const pp_affine *place);
// This must follow pp_paint_volumes.
void pp_paint_figure_hulls(pp_painter *painter, const pp_posed *posed);
void pp_paint_drop_shadows(pp_painter *painter, const pp_posed *posed, const pp_lighting *lighting);

#endif

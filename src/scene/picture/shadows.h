// The flashlight's shadows. Each triangle that faces away from the lamp becomes a closed prism, so
// a depth-fail count is right wherever the camera is, and whether or not the hull is closed.
#ifndef PP_SCENE_PICTURE_SHADOWS_H
#define PP_SCENE_PICTURE_SHADOWS_H

#include "formats/pack/file.h"
#include "scene/picture/painter.h"

// `triangles` is the HTRI section, and `place` takes the hull to where it is from the eye. It must
// follow pp_paint_volumes.
void pp_paint_hull(pp_painter *painter, const pp_pack_hull *hull, const int16_t *triangles,
                   const pp_affine *place);
// All of a room's hulls, when `bones` is NULL; or a model's, on its bones.
void pp_paint_hulls(pp_painter *painter, const pp_pack_file *file, const pp_affine *bones,
                    uint32_t bone_count);
// Starts a draw for hulls. All that receives shadows must have been drawn.
void pp_paint_volumes(pp_painter *painter);
// Halves the picture within them.
void pp_paint_shade(pp_painter *painter);

#endif

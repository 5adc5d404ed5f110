// What the files over citro3d share.
#ifndef PP_PLATFORM_3DS_SCENE_GPU_H
#define PP_PLATFORM_3DS_SCENE_GPU_H

#include <citro3d.h>

#include "platform/3ds/system.h"
#include "platform/pica/pica.h"

// draw.c
bool pp_3ds_open_drawing(pp_error *error);
// Call it once a frame, while the GPU is idle.
void pp_3ds_begin_drawing(void);
// `eye` is as for pp_pica_make_lens.
void pp_3ds_draw(const pp_render_frame *frame, C3D_RenderTarget *target, float eye);

// shading.c
void pp_3ds_open_shading(void);
void pp_3ds_set_lamp(const pp_render_frame *frame);
void pp_3ds_set_shading(const pp_pica_plan *plan);

// film.c: gives a draw of the picture, or NULL. The GPU must be idle.
const pp_draw *pp_3ds_convert_film(const pp_film *film);
void pp_3ds_close_film(void);

#endif

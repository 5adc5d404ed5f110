// The .t3x files of devkitPro's tex3ds, which citro3d loads: a texture, and the places of the
// pictures in it.
#ifndef PP_FORMATS_TOOLS_T3X_H
#define PP_FORMATS_TOOLS_T3X_H

#include "base/file.h"
#include "formats/tiled.h"

typedef struct pp_t3x {
    pp_texel_format format;
    int width, height, levels;
    // Where its picture is, from the top left. If it has several or none, this is the whole
    // texture.
    int left, top, picture_width, picture_height;
    pp_bytes texels;
} pp_t3x;

// Takes any of tex3ds's compressions. The texels are to be freed.
bool pp_t3x_read(const pp_bytes *file, pp_t3x *t3x, pp_error *error);
void pp_t3x_write(const pp_t3x *t3x, FILE *stream);

#endif

// Questions about the places that a pack's records describe.
#ifndef PP_FORMATS_PACK_SPACE_H
#define PP_FORMATS_PACK_SPACE_H

#include <float.h>
#include <stdbool.h>

#include "formats/pack/records.h"

// A floor is looked for from this far above the feet to this far below.
enum { PP_FLOOR_ABOVE = 500, PP_FLOOR_BELOW = 1500 };

static const pp_pack_box pp_pack_no_box = {{FLT_MAX, FLT_MAX, FLT_MAX},
                                           {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

void pp_pack_widen(pp_pack_box *box, const float point[3]);
// Over the ground, from a point to a box: 0 within it.
float pp_pack_ground_distance(const pp_pack_box *box, const float point[3]);

// Whether a surface is a floor within reach of feet at `point`, and if so its height there.
bool pp_pack_floor_at(const pp_pack_surface *surface, const float point[3], float *y);
// Whether a shape is one line, and if so the way from its start to its end, as x and z.
bool pp_pack_line_of(const pp_pack_shape *shape, float line[2]);
// Where a door's destination puts the player. Some shapes leave `yaw` as it is.
void pp_pack_arrival(const pp_pack_shape *shape, float place[3], float *yaw);

#endif

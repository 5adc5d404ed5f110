// Distance fog as a texture.
#include "platform/pica/pica.h"

// Fog that never closes in has all but 1/80 of its effect at this many times its start.
enum { LONGEST = 80 };

// The depth at which that share is kept, or 0 if there is none.
static float depth_of(const float fog[2], float share) {
    float depth = share != fog[0] ? fog[1] / (share - fog[0]) : 0;
    return depth > 0 ? fminf(fmaxf(depth, 1), 1e9F) : 0;
}

// The first and last texels lie at the ramp's two corners, and the edges are clamped.
pp_pica_fog pp_pica_make_fog(const float fog[2], uint8_t texels[PP_PICA_FOG_BYTES]) {
    float clear = depth_of(fog, 1), thick = depth_of(fog, 0);
    bool has_both = clear > 0 && thick > 0;
    float from = fmaxf(has_both ? fminf(clear, thick) : clear + thick, 1);
    float to = fminf(has_both ? fmaxf(clear, thick) : INFINITY, LONGEST * from);
    float step = fmaxf(to - from, from / 1024) / (PP_PICA_FOG_WIDTH - 1);
    for (int x = 0; x < PP_PICA_FOG_WIDTH; x++) {
        float kept = fog[0] + fog[1] / (from + step * (float)x);
        uint8_t texel = (uint8_t)(255 * (kept > 0 ? kept < 1 ? kept : 1 : 0) + 0.5F);
        for (int y = 0; y < PP_TILE_SIDE; y++)
            texels[pp_tiled_place(x, y, PP_PICA_FOG_WIDTH)] = texel;
    }
    return (pp_pica_fog){1 / (step * PP_PICA_FOG_WIDTH), (0.5F - from / step) / PP_PICA_FOG_WIDTH};
}

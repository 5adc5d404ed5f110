// The seam between the scene engine and a GPU. A frame is a list of draws, each within what the 3DS
// can do. Positions count from the eye, since its floats have 24 bits. Vertices and texels stay in
// the engine's memory; a renderer that keeps copies notes them in the `handle` fields.
#ifndef PP_PLATFORM_RENDER_H
#define PP_PLATFORM_RENDER_H

#include <stdbool.h>

#include "base/vector.h"
#include "formats/pack/records.h"
#include "formats/tiled.h"
#include "handheld/touch.h"

enum { PP_BONES_A_DRAW = 24, PP_LIGHTS_A_DRAW = 4 };

typedef struct pp_render_texture {
    const uint8_t *texels;
    pp_texel_format format;
    int width, height, levels;
    uint32_t handle;
} pp_render_texture;

typedef struct pp_plain_vertex {
    pp_vec3 position;
    float uv[2];
    uint8_t colour[4];
} pp_plain_vertex;

// Of pp_pack_vertex, pp_pack_skin_vertex and pp_plain_vertex. The last are new in every frame.
typedef enum pp_mesh_kind { PP_MESH_MAP, PP_MESH_SKIN, PP_MESH_PLAIN } pp_mesh_kind;

typedef struct pp_render_mesh {
    pp_mesh_kind kind;
    const void *vertices;
    const uint16_t *indices;
    uint32_t vertex_count, index_count;
    uint32_t handles[2];
} pp_render_mesh;

typedef struct pp_light_set {
    pp_vec3 towards[PP_LIGHTS_A_DRAW], colours[PP_LIGHTS_A_DRAW];
} pp_light_set;

// With S the sum of each light's colour times max(0, N . towards):
//   light  = clamp(ambient + diffuse S + painted (the vertex's colour)), at each vertex
//   colour = texel min(light + beam lamp max(0, N . the way to the lamp), ceiling) + gleam
// `gleam` is highlight (N . H) ^ power, for the lamp and for light 0. A plain vertex's light is its
// colour.
typedef struct pp_material {
    pp_vec3 ambient, diffuse, painted, beam, highlight;
    float ceiling, power;
} pp_material;

typedef enum pp_render_blend {
    PP_RENDER_SOLID,
    PP_RENDER_OVER,
    PP_RENDER_ADD,
    PP_RENDER_SUBTRACT
} pp_render_blend;

enum {
    PP_DRAW_TESTS_DEPTH = 1 << 0,
    PP_DRAW_WRITES_DEPTH = 1 << 1, // and drops clear texels
    PP_DRAW_CULLS = 1 << 2,        // the front is anticlockwise
    PP_DRAW_DECAL = 1 << 3,        // wins against what is in its plane
    PP_DRAW_FOGGED = 1 << 4,
    PP_DRAW_WRAPS = 1 << 5,
    PP_DRAW_CRISP = 1 << 6,     // no filter
    PP_DRAW_ON_SCREEN = 1 << 7, // x and y run from -1 to 1, rightwards and upwards
    PP_DRAW_VOLUME = 1 << 8,    // draws nothing, but marks what is inside it, by depth-fail
    PP_DRAW_IN_SHADOW = 1 << 9, // only where a volume has marked
    PP_DRAW_ECHO = 1 << 10,     // its texture is the frame so far
};

typedef struct pp_draw {
    pp_render_mesh *mesh;
    uint32_t first_vertex, first_index, index_count;
    pp_render_texture *texture; // NULL is white
    pp_render_blend blend;
    unsigned flags;
    pp_vec3 offset; // added to positions
    float slide[2]; // added to u and v
    const pp_affine *bones;
    int bone_count;
    const pp_light_set *lights; // NULL for none
    pp_material material;
} pp_draw;

// At a point r times as far from its axis as its edge is, and d away, it gives
// (1 - r^2)^2 clamp((end - d) / (end - start)).
typedef struct pp_lamp {
    pp_vec3 position, direction;
    float spread; // the tangent of half its angle; 0 when it is off
    float start, end;
} pp_lamp;

// Y, Cb and Cr as MPEG-1 has them, each with rows `stride` or half that apart.
typedef struct pp_film {
    const uint8_t *planes[3]; // NULL for none
    int width, height, stride;
} pp_film;

typedef struct pp_render_frame {
    pp_vec3 right, up, forward;
    float focal;        // 1 over the tangent of half the vertical field
    float near;         // there is no far plane, which would cut shadows' volumes
    pp_vec3 fog_colour; // the frame starts as this
    float fog[2];       // a thing at depth w keeps clamp(fog[0] + fog[1] / w) of its colour
    pp_lamp lamp;
    pp_film film; // fitted to the screen, beneath the draws
    const pp_draw *draws;
    size_t draw_count;
    const struct pp_render_frame *lower; // for a second screen, of 320 by 240
    const pp_spot *spots;                // to touch, on that screen
    int spot_count;
} pp_render_frame;

// The screen's width over its height.
float pp_render_aspect(void);
bool pp_render_has_lower_screen(void);
// As pp_platform_present, with the hash of the game's state. A frame that does not count is only
// shown: it has no number, and the pads stay as they are.
bool pp_render_present(const pp_render_frame *frame, uint64_t hash, bool counts);

// Call these before the memory is used for anything else.
void pp_render_forget_texture(pp_render_texture *texture);
void pp_render_forget_mesh(pp_render_mesh *mesh);

#endif

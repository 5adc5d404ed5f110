// What the 3DS's GPU, the PICA200, is to be told for the formulas of render.h. It has a vertex
// shader, lights that go by tables, and six stages of combiners. None of this needs the device.
#ifndef PP_PLATFORM_PICA_PICA_H
#define PP_PLATFORM_PICA_PICA_H

#include "platform/render.h"

enum { PP_PICA_LINES = 240, PP_PICA_UPPER_WIDTH = 400, PP_PICA_LOWER_WIDTH = 320 };
// The texture that takes a copy of the upper screen, which lies on its side.
enum { PP_PICA_ECHO_WIDTH = 256, PP_PICA_ECHO_HEIGHT = 512 };

// One of the shader's uniforms, in the order that the GPU takes it.
typedef struct pp_pica_row {
    float w, z, y, x;
} pp_pica_row;

static inline pp_pica_row pp_pica_row_of(pp_vec3 xyz, float w) {
    return (pp_pica_row){w, xyz.z, xyz.y, xyz.x};
}

// fog.c. The GPU's own table goes by stored depth, nearly all of which lies close to the eye, and
// is out by a tenth. So the share that is kept is a texture, whose u is scale * depth + bias.
enum { PP_PICA_FOG_WIDTH = 512, PP_PICA_FOG_BYTES = PP_PICA_FOG_WIDTH * PP_TILE_SIDE };

typedef struct pp_pica_fog {
    float scale, bias;
} pp_pica_fog;

// The texels are PP_L8, in one row of tiles.
pp_pica_fog pp_pica_make_fog(const float fog[2], uint8_t texels[PP_PICA_FOG_BYTES]);

// lens.c. Rows that take a place to clip space, turned a quarter for the panel, and then to the
// fog's u. `eye` is from -1 for the left to 1 for the right.
enum { PP_PICA_LENS_ROWS = 5, PP_PICA_VIEW_ROWS = 3 };

void pp_pica_make_lens(const pp_render_frame *frame, int width, float eye, pp_pica_fog fog,
                       pp_pica_row rows[PP_PICA_LENS_ROWS]);
void pp_pica_make_flat_lens(pp_pica_row rows[PP_PICA_LENS_ROWS]);
// The GPU's lights work in the view's own space, whose z is towards the eye: a normal along -z has
// no quaternion. They have 16-bit floats, so there a unit is this many of the world's.
enum { PP_PICA_LIGHT_UNIT = 1024 };
void pp_pica_make_view(const pp_render_frame *frame, pp_pica_row rows[PP_PICA_VIEW_ROWS]);
pp_vec3 pp_pica_in_view(const pp_render_frame *frame, pp_vec3 way);

// tables.c. Each has 256 values, and then the step from each to the next.
enum { PP_PICA_TABLE = 256, PP_PICA_GLEAMS = 64 };

// By 128 times the cosine of the angle from the axis, as a signed byte.
void pp_pica_make_cone(float spread, float table[2 * PP_PICA_TABLE]);
// From the start of the lamp's fading to its end.
void pp_pica_make_fading(float table[2 * PP_PICA_TABLE]);
// By N . H from 0 to 1. Powers share a table with those within 5% of them.
int pp_pica_gleam_for(float power);
void pp_pica_make_gleam(int gleam, float table[2 * PP_PICA_TABLE]);

// plan.c
enum { PP_PICA_SURFACE_ROWS = 6, PP_PICA_LIGHT_ROWS = 2 * PP_LIGHTS_A_DRAW };

// With each step held between 0 and 1, a pixel is
//   (texel (lamp 2^doublings + the vertex's light) (doubles ? 2 : 1)) dimmed + 2 gleam,
// and then it is mixed with `haze` by the fog. There is no padding, so two can be compared.
typedef struct pp_pica_combiners {
    uint8_t lit; // by the GPU's lights: otherwise there is no lamp and no gleam
    uint8_t doublings, doubles, dimmed, fogged, haze[3];
} pp_pica_combiners;

// A light's channel keeps 8 bits and wraps, so each of these is from 0 to 1.
typedef struct pp_pica_lights {
    pp_vec3 beam, lamp_gleam, sun_gleam;
    pp_vec3 sun; // the way to light 0, in the view's space; zero if it has no gleam
    int32_t gleam;
} pp_pica_lights;

typedef struct pp_pica_plan {
    // The offset; u and v; ambient, with 1 over the ceiling; diffuse; and painted.
    pp_pica_row surface[PP_PICA_SURFACE_ROWS];
    pp_pica_combiners combiners;
    pp_pica_lights lights;
    bool copies;    // the frame so far, to the echo's texture
    bool brightens; // an echo that is only added needs no copy: the blender multiplies
} pp_pica_plan;

void pp_pica_plan_draw(const pp_render_frame *frame, const pp_draw *draw, pp_pica_plan *plan);
void pp_pica_make_lights(const pp_light_set *set, pp_pica_row rows[PP_PICA_LIGHT_ROWS]);
void pp_pica_make_bones(const pp_affine *bones, int count, pp_pica_row *rows);

// screen.c
typedef struct pp_pica_screen {
    int width, height;
    pp_render_texture texture; // with the picture against its top left corner
    pp_plain_vertex corners[4];
    pp_render_mesh mesh;
    pp_draw draw;
} pp_pica_screen;

// Fills all but the texels. False for a picture that no texture can hold.
bool pp_pica_make_screen(const pp_film *film, pp_pica_screen *screen);

// memory.c. Of the original model's 64 MB, malloc gets little and linear memory the rest, since
// only that can the GPU read.
enum { PP_PICA_MALLOC_SIZE = 3 << 20, PP_PICA_COMMANDS_SIZE = 1536 << 10 };
// For the plain meshes of one frame, with both screens.
enum { PP_PICA_FRESH_SIZE = 1280 << 10 };

// What the engine may have of the linear memory that is free before anything has taken any.
size_t pp_pica_engine_share(size_t linear_free);
// To overflow the commands' buffer is a panic. Its last part is kept for what is on the screen.
bool pp_pica_has_room(size_t bytes_left, const pp_draw *draw);

typedef struct pp_pica_fresh {
    uint8_t *bytes; // PP_PICA_FRESH_SIZE of them
    size_t used;
} pp_pica_fresh;

// Gives the mesh a copy there. With no room it has no vertices.
pp_render_mesh pp_pica_copy_mesh(pp_pica_fresh *to, const pp_render_mesh *mesh);

#endif

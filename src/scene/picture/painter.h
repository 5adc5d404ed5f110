// Collects a frame's draws, and the vertices of those that are made afresh for it. Its callers give
// places in the world, and it counts them from the eye. What does not fit is left out.
#ifndef PP_SCENE_PICTURE_PAINTER_H
#define PP_SCENE_PICTURE_PAINTER_H

#include "platform/render.h"
#include "scene/numbers.h"

enum { PP_MAX_DRAWS = 4096, PP_MAX_VERTICES = 32768, PP_MAX_INDICES = 3 * PP_MAX_VERTICES };
enum {
    PP_MAX_PALETTE_BONES = 2048,
    PP_MAX_LIGHT_SETS = 128,
    PP_SHEET_SIDE = 128,
    PP_MAX_SPOTS = 32
};
enum { PP_SCREEN_LINES = 240 }; // text and panels are laid out in these, at any size

typedef struct pp_colour {
    uint8_t red, green, blue, alpha;
} pp_colour;

// A part of a texture: left, top, right and bottom, where v is 1 at the top.
typedef struct pp_patch {
    float u0, v0, u1, v1;
} pp_patch;

// Of the painter's own sheet.
static const pp_patch pp_blob = {0, 0.5F, 0.5F, 0}, pp_ring = {0.5F, 0.5F, 1, 0};

typedef struct pp_painter {
    pp_render_frame frame;
    pp_vec3 eye;
    float aspect, far;
    pp_vec3 sides[4]; // the normals of the view's sides, inwards

    pp_draw draws[PP_MAX_DRAWS], spare;
    pp_draw *open; // that takes plain shapes
    pp_render_mesh mesh;
    pp_plain_vertex vertices[PP_MAX_VERTICES];
    uint16_t indices[PP_MAX_INDICES];
    pp_affine bones[PP_MAX_PALETTE_BONES];
    pp_light_set light_sets[PP_MAX_LIGHT_SETS];
    int bone_count, light_set_count;

    // A lower screen is painted first, and what it has used is kept.
    pp_render_frame lower;
    pp_spot spots[PP_MAX_SPOTS];
    struct pp_painter_kept {
        uint32_t vertices, indices;
        int bones, light_sets;
    } kept;

    pp_render_texture sheet; // a font, a soft blob and a ring
    _Alignas(128) uint8_t sheet_texels[2 * PP_SHEET_SIDE * PP_SHEET_SIDE];
} pp_painter;

void pp_painter_start(pp_painter *painter);
// Begins a black frame. The vertical field is 2 atan(224 / projection).
void pp_painter_look(pp_painter *painter, pp_vec3 eye, float yaw, float pitch, float projection,
                     float aspect);
// What is painted between these two goes on the lower screen of the frames that follow.
void pp_painter_begin_lower(pp_painter *painter);
void pp_painter_keep_lower(pp_painter *painter);
// It counts only on the lower screen.
void pp_paint_spot(pp_painter *painter, pp_spot spot);
// Leans the view to its right.
void pp_painter_roll(pp_painter *painter, float angle);
// Whether any of a box may be seen. `half` is from its middle to a corner.
bool pp_painter_sees(const pp_painter *painter, pp_vec3 middle, pp_vec3 half);

static inline float pp_depth_of(const pp_painter *painter, pp_vec3 point) {
    return pp_dot(pp_minus(point, painter->eye), painter->frame.forward);
}

static inline pp_colour pp_colour_of(pp_vec3 colour, float alpha) {
    return (pp_colour){
        (uint8_t)(255 * pp_limit(colour.x, 0, 1)), (uint8_t)(255 * pp_limit(colour.y, 0, 1)),
        (uint8_t)(255 * pp_limit(colour.z, 0, 1)), (uint8_t)(255 * pp_limit(alpha, 0, 1))};
}

pp_draw *pp_paint(pp_painter *painter, const pp_draw *draw);

// Starts a draw for the plain shapes that follow.
pp_draw *pp_paint_plain(pp_painter *painter, pp_render_texture *texture, pp_render_blend blend,
                        unsigned flags);
// Adds triangles over new vertices, which the caller fills, counted from the eye. NULL with no
// room.
pp_plain_vertex *pp_paint_shape(pp_painter *painter, uint32_t vertex_count, const uint8_t *indices,
                                uint32_t index_count);
// `across` and `down` are from its middle to its sides.
void pp_paint_quad(pp_painter *painter, pp_vec3 middle, pp_vec3 across, pp_vec3 down,
                   pp_patch patch, pp_colour colour);
// It is about `width` lines of the screen wide.
void pp_paint_line(pp_painter *painter, pp_vec3 from, pp_vec3 to, float width, pp_colour colour);

// These are on the screen, in its lines from the top left. The last two start draws of their own.
void pp_paint_panel(pp_painter *painter, float x, float y, float width, float height,
                    pp_patch patch, pp_colour colour);
void pp_paint_stroke(pp_painter *painter, pp_vec3 from, pp_vec3 to, float width, pp_colour colour);
void pp_paint_box(pp_painter *painter, float x, float y, float width, float height,
                  pp_colour colour);
pp_draw *pp_paint_veil(pp_painter *painter, pp_render_texture *texture, unsigned flags,
                       pp_colour colour);

#endif

#include "scene/picture/painter.h"

#include "base/glyphs.h"
#include "scene/picture/letters.h"

enum { GLYPHS_ACROSS = PP_SHEET_SIDE / PP_GLYPH_SIZE };

static uint8_t sheet_alpha(int x, int y) {
    enum { HALF = PP_SHEET_SIDE / 2, QUARTER = HALF / 2 };
    if (y < HALF)
        return 255 * pp_letter_cell_has_ink(y / PP_GLYPH_SIZE * GLYPHS_ACROSS + x / PP_GLYPH_SIZE,
                                            x % PP_GLYPH_SIZE, y % PP_GLYPH_SIZE);
    float radius = pp_length(
        (pp_vec3){(float)(x % HALF - QUARTER) + 0.5F, (float)(y % HALF - QUARTER) + 0.5F, 0});
    float soft =
        x < HALF ? pp_ramp(radius, QUARTER - 2, 4) : pp_ramp(fabsf(radius - (QUARTER - 7)), 4, 0);
    return (uint8_t)(255 * soft * soft * (3 - 2 * soft));
}

void pp_painter_start(pp_painter *painter) {
    for (int y = 0; y < PP_SHEET_SIDE; y++) {
        for (int x = 0; x < PP_SHEET_SIDE; x++) {
            uint8_t *texel = painter->sheet_texels + 2 * pp_tiled_place(x, y, PP_SHEET_SIDE);
            texel[0] = sheet_alpha(x, y);
            texel[1] = 255;
        }
    }
    painter->sheet =
        (pp_render_texture){painter->sheet_texels, PP_LA8, PP_SHEET_SIDE, PP_SHEET_SIDE, 1, 0};
    painter->mesh = (pp_render_mesh){PP_MESH_PLAIN, painter->vertices, .indices = painter->indices};
    pp_painter_look(painter, (pp_vec3){0}, 0, 0, 448, 1);
}

static void find_sides(pp_painter *painter) {
    const pp_render_frame *frame = &painter->frame;
    for (int i = 0; i < 4; i++)
        painter->sides[i] =
            pp_step(frame->forward, i < 2 ? frame->right : frame->up,
                    (i % 2 ? -frame->focal : frame->focal) / (i < 2 ? painter->aspect : 1));
}

void pp_painter_roll(pp_painter *painter, float angle) {
    pp_vec3 right = painter->frame.right, up = painter->frame.up;
    float sine = pp_sin(angle), cosine = pp_cos(angle);
    painter->frame.right = pp_step(pp_times(right, cosine), up, -sine);
    painter->frame.up = pp_step(pp_times(up, cosine), right, sine);
    find_sides(painter);
}

void pp_painter_look(pp_painter *painter, pp_vec3 eye, float yaw, float pitch, float projection,
                     float aspect) {
    pp_vec3 facing = pp_facing(yaw), sky = {0, -1, 0};
    float sine = pp_sin(pitch), cosine = pp_cos(pitch);
    pp_render_frame *frame = &painter->frame;
    *frame = (pp_render_frame){.right = pp_right_of(facing),
                               .up = pp_step(pp_times(sky, cosine), facing, -sine),
                               .forward = pp_step(pp_times(facing, cosine), sky, sine),
                               .focal = projection / 224,
                               .near = 100,
                               .fog = {1, 0},
                               .draws = painter->draws + painter->lower.draw_count,
                               .lower = painter->lower.draws ? &painter->lower : NULL};
    painter->eye = eye;
    painter->aspect = aspect;
    find_sides(painter);
    painter->far = 1e6F;
    painter->mesh.vertex_count = painter->kept.vertices;
    painter->mesh.index_count = painter->kept.indices;
    painter->bone_count = painter->kept.bones;
    painter->light_set_count = painter->kept.light_sets;
    painter->open = &painter->spare;
}

void pp_painter_begin_lower(pp_painter *painter) {
    painter->lower = (pp_render_frame){0};
    painter->kept = (struct pp_painter_kept){0};
    pp_painter_look(painter, (pp_vec3){0}, 0, 0, 448, 4.0F / 3);
}

void pp_painter_keep_lower(pp_painter *painter) {
    painter->lower = painter->frame;
    painter->lower.spots = painter->spots;
    painter->kept = (struct pp_painter_kept){painter->mesh.vertex_count, painter->mesh.index_count,
                                             painter->bone_count, painter->light_set_count};
}

void pp_paint_spot(pp_painter *painter, pp_spot spot) {
    if (!painter->frame.lower && painter->frame.spot_count < PP_MAX_SPOTS)
        painter->spots[painter->frame.spot_count++] = spot;
}

static float reach_along(pp_vec3 half, pp_vec3 way) {
    return fabsf(half.x * way.x) + fabsf(half.y * way.y) + fabsf(half.z * way.z);
}

bool pp_painter_sees(const pp_painter *painter, pp_vec3 middle, pp_vec3 half) {
    pp_vec3 from_eye = pp_minus(middle, painter->eye), forward = painter->frame.forward;
    bool seen = pp_dot(from_eye, forward) - reach_along(half, forward) <= painter->far;
    for (int i = 0; seen && i < 4; i++)
        seen = pp_dot(from_eye, painter->sides[i]) + reach_along(half, painter->sides[i]) >= 0;
    return seen;
}

pp_draw *pp_paint(pp_painter *painter, const pp_draw *draw) {
    size_t used = painter->lower.draw_count + painter->frame.draw_count;
    pp_draw *to = used < PP_MAX_DRAWS ? &painter->draws[used] : &painter->spare;
    painter->frame.draw_count += used < PP_MAX_DRAWS;
    *to = *draw;
    return to;
}

pp_draw *pp_paint_plain(pp_painter *painter, pp_render_texture *texture, pp_render_blend blend,
                        unsigned flags) {
    return painter->open = pp_paint(painter, &(pp_draw){.mesh = &painter->mesh,
                                                        .first_index = painter->mesh.index_count,
                                                        .texture = texture,
                                                        .blend = blend,
                                                        .flags = flags});
}

pp_plain_vertex *pp_paint_shape(pp_painter *painter, uint32_t vertex_count, const uint8_t *indices,
                                uint32_t index_count) {
    pp_render_mesh *mesh = &painter->mesh;
    uint32_t first = mesh->vertex_count;
    if (first + vertex_count > PP_MAX_VERTICES || mesh->index_count + index_count > PP_MAX_INDICES)
        return NULL;
    uint16_t *to = painter->indices + mesh->index_count;
    for (uint32_t i = 0; i < index_count; i++)
        to[i] = (uint16_t)(first + indices[i]);
    mesh->vertex_count += vertex_count;
    mesh->index_count += index_count;
    painter->open->index_count += index_count;
    return &painter->vertices[first];
}

static void add_quad(pp_painter *painter, pp_vec3 middle, pp_vec3 across, pp_vec3 down,
                     pp_patch patch, pp_colour colour) {
    pp_plain_vertex *to = pp_paint_shape(painter, 4, (const uint8_t[]){0, 2, 1, 1, 2, 3}, 6);
    for (int i = 0; to && i < 4; i++)
        to[i] = (pp_plain_vertex){
            pp_step(pp_step(middle, across, i % 2 ? 1.0F : -1.0F), down, i / 2 ? 1.0F : -1.0F),
            {i % 2 ? patch.u1 : patch.u0, i / 2 ? patch.v1 : patch.v0},
            {colour.red, colour.green, colour.blue, colour.alpha}};
}

void pp_paint_quad(pp_painter *painter, pp_vec3 middle, pp_vec3 across, pp_vec3 down,
                   pp_patch patch, pp_colour colour) {
    add_quad(painter, pp_minus(middle, painter->eye), across, down, patch, colour);
}

void pp_paint_line(pp_painter *painter, pp_vec3 from, pp_vec3 to, float width, pp_colour colour) {
    pp_vec3 side = pp_unit(pp_cross(pp_minus(from, painter->eye), pp_minus(to, from)));
    pp_plain_vertex *corners = pp_paint_shape(painter, 4, (const uint8_t[]){0, 2, 1, 1, 2, 3}, 6);
    for (int i = 0; corners && i < 4; i++) {
        pp_vec3 end = i / 2 ? to : from;
        float half = width * pp_depth_of(painter, end) / (PP_SCREEN_LINES * painter->frame.focal);
        corners[i] =
            (pp_plain_vertex){pp_step(pp_minus(end, painter->eye), side, i % 2 ? half : -half),
                              .colour = {colour.red, colour.green, colour.blue, colour.alpha}};
    }
}

void pp_paint_panel(pp_painter *painter, float x, float y, float width, float height,
                    pp_patch patch, pp_colour colour) {
    float down = 1.0F / PP_SCREEN_LINES, across = down / painter->aspect;
    add_quad(painter, (pp_vec3){(2 * x + width) * across - 1, 1 - (2 * y + height) * down, 0},
             (pp_vec3){width * across, 0, 0}, (pp_vec3){0, -height * down, 0}, patch, colour);
}

void pp_paint_stroke(pp_painter *painter, pp_vec3 from, pp_vec3 to, float width, pp_colour colour) {
    const pp_vec3 scale = {2 / (PP_SCREEN_LINES * painter->aspect), -2.0F / PP_SCREEN_LINES, 0};
    pp_vec3 half = pp_times(pp_minus(to, from), 0.5F),
            side = pp_times(pp_unit((pp_vec3){-half.y, half.x, 0}), width / 2);
    add_quad(painter, pp_plus(pp_tint(pp_plus(from, half), scale), (pp_vec3){-1, 1, 0}),
             pp_tint(half, scale), pp_tint(side, scale), pp_blob, colour);
}

void pp_paint_box(pp_painter *painter, float x, float y, float width, float height,
                  pp_colour colour) {
    pp_paint_plain(painter, NULL, PP_RENDER_OVER, PP_DRAW_ON_SCREEN);
    pp_paint_panel(painter, x, y, width, height, pp_blob, colour);
}

pp_draw *pp_paint_veil(pp_painter *painter, pp_render_texture *texture, unsigned flags,
                       pp_colour colour) {
    pp_draw *draw = pp_paint_plain(painter, texture, PP_RENDER_OVER, flags | PP_DRAW_ON_SCREEN);
    add_quad(painter, (pp_vec3){0}, (pp_vec3){1, 0, 0}, (pp_vec3){0, -1, 0}, (pp_patch){0, 1, 1, 0},
             colour);
    return draw;
}

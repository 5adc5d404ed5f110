// A frame's draws, as calls of OpenGL ES. Meshes and textures are uploaded when first drawn.
#include <stddef.h>

#include "base/bits.h"
#include "platform/opengl/opengl.h"

// clang-format off
enum { VIEW, LENS, OFFSET, SLIDING, LIGHTS, SURFACE, PALETTE, SKINNED, ON_SCREEN, LAMP, FOG_COLOUR,
       FOG, FINISH, UPSIDE_DOWN, UNIFORMS };
static const char *const names[UNIFORMS] = {
    "view", "lens", "offset", "sliding", "lights", "surface", "palette", "skinned", "on_screen",
    "lamp", "fog_colour", "fog", "finish", "upside_down"};
// clang-format on

// A process has one context.
static struct {
    GLuint scene, film, white, echo, planes[3];
    GLint at[UNIFORMS];
    int width, height;
    const pp_render_mesh *fresh; // the plain mesh that this frame has uploaded
    uint8_t decoded[PP_TILED_MAX_SIDE * PP_TILED_MAX_SIDE * 4];
} gl;

static const struct layout {
    GLsizei stride;
    struct attribute {
        GLint count; // 0 if it has none
        GLenum type;
        GLboolean scaled;
        size_t offset;
    } attributes[PP_GL_WEIGHTS + 1];
} layouts[] = {
    [PP_MESH_MAP] = {sizeof(pp_pack_vertex),
                     {{3, GL_FLOAT, false, 0},
                      {3, GL_BYTE, true, offsetof(pp_pack_vertex, normal)},
                      {2, GL_SHORT, false, offsetof(pp_pack_vertex, uv)},
                      {4, GL_UNSIGNED_BYTE, true, offsetof(pp_pack_vertex, colour)}}},
    [PP_MESH_SKIN] = {sizeof(pp_pack_skin_vertex),
                      {{3, GL_FLOAT, false, 0},
                       {3, GL_BYTE, true, offsetof(pp_pack_skin_vertex, normal)},
                       {2, GL_FLOAT, false, offsetof(pp_pack_skin_vertex, uv)},
                       {0},
                       {4, GL_UNSIGNED_BYTE, false, offsetof(pp_pack_skin_vertex, bones)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(pp_pack_skin_vertex, weights)}}},
    [PP_MESH_PLAIN] = {sizeof(pp_plain_vertex),
                       {{3, GL_FLOAT, false, 0},
                        {0},
                        {2, GL_FLOAT, false, offsetof(pp_plain_vertex, uv)},
                        {4, GL_UNSIGNED_BYTE, true, offsetof(pp_plain_vertex, colour)}}},
};

static bool start(pp_error *error) {
    if (!(gl.scene = pp_opengl_scene_program(error)) || !(gl.film = pp_opengl_film_program(error)))
        return false;
    for (int i = 0; i < UNIFORMS; i++)
        gl.at[i] = glGetUniformLocation(gl.scene, names[i]);
    glGenTextures(1, &gl.echo);
    glGenTextures(3, gl.planes);
    glGenTextures(1, &gl.white);
    glBindTexture(GL_TEXTURE_2D, gl.white);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 &(uint32_t){UINT32_MAX});
    glPolygonOffset(-1, -4);
    return true;
}

static void set_sampling(unsigned flags, int levels) {
    GLint wrap = flags & PP_DRAW_WRAPS ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    GLint filter = flags & PP_DRAW_CRISP ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
}

static void upload(pp_render_texture *texture) {
    const uint8_t *texels = texture->texels;
    glGenTextures(1, &texture->handle);
    glBindTexture(GL_TEXTURE_2D, texture->handle);
    glTexStorage2D(GL_TEXTURE_2D, texture->levels, GL_RGBA8, texture->width, texture->height);
    for (int level = 0; level < texture->levels; level++) {
        int width = texture->width >> level, height = texture->height >> level;
        pp_tiled_decode(texture->format, texels, width, height, gl.decoded);
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                        gl.decoded);
        texels += pp_tiled_size(texture->format, width, height);
    }
}

static void bind_texture(const pp_draw *draw) {
    pp_render_texture *texture = draw->texture;
    bool echoes = draw->flags & PP_DRAW_ECHO;
    if (texture && !texture->handle)
        upload(texture);
    glBindTexture(GL_TEXTURE_2D, echoes ? gl.echo : texture ? texture->handle : gl.white);
    if (echoes)
        glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, gl.width, gl.height, 0);
    glUniform1i(gl.at[UPSIDE_DOWN], echoes);
    set_sampling(draw->flags, texture ? texture->levels : 1);
}

static void bind_mesh(pp_render_mesh *mesh, uint32_t first_vertex) {
    const struct layout *layout = &layouts[mesh->kind];
    bool plain = mesh->kind == PP_MESH_PLAIN, stale = plain ? gl.fresh != mesh : !mesh->handles[0];
    if (!mesh->handles[0])
        glGenBuffers(2, mesh->handles);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->handles[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->handles[1]);
    if (stale) {
        GLenum usage = plain ? GL_STREAM_DRAW : GL_STATIC_DRAW;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)mesh->vertex_count * layout->stride,
                     mesh->vertices, usage);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, 2 * (GLsizeiptr)mesh->index_count, mesh->indices,
                     usage);
    }
    gl.fresh = plain ? mesh : gl.fresh;
    for (GLuint i = 0; i < PP_COUNT(layout->attributes); i++) {
        const struct attribute *it = &layout->attributes[i];
        (it->count ? glEnableVertexAttribArray : glDisableVertexAttribArray)(i);
        if (it->count)
            glVertexAttribPointer(i, it->count, it->type, it->scaled, layout->stride,
                                  (void *)(it->offset + (size_t)first_vertex * layout->stride));
        else
            glVertexAttrib4f(i, 0, 0, 0, 0);
    }
}

static void turn(GLenum feature, bool on) {
    (on ? glEnable : glDisable)(feature);
}

static void set_state(const pp_draw *draw) {
    bool volume = draw->flags & PP_DRAW_VOLUME;
    turn(GL_DEPTH_TEST, draw->flags & PP_DRAW_TESTS_DEPTH);
    turn(GL_CULL_FACE, draw->flags & PP_DRAW_CULLS);
    turn(GL_POLYGON_OFFSET_FILL, draw->flags & PP_DRAW_DECAL);
    turn(GL_STENCIL_TEST, draw->flags & (PP_DRAW_VOLUME | PP_DRAW_IN_SHADOW));
    turn(GL_BLEND, draw->blend != PP_RENDER_SOLID);
    glDepthMask((draw->flags & PP_DRAW_WRITES_DEPTH) != 0);
    glColorMask(!volume, !volume, !volume, false);
    glStencilFunc(volume ? GL_ALWAYS : GL_NOTEQUAL, 0, 255);
    glStencilOpSeparate(GL_BACK, GL_KEEP, volume ? GL_INCR_WRAP : GL_KEEP, GL_KEEP);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, volume ? GL_DECR_WRAP : GL_KEEP, GL_KEEP);
    glBlendEquation(draw->blend == PP_RENDER_SUBTRACT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    glBlendFunc(GL_SRC_ALPHA, draw->blend == PP_RENDER_OVER ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

static void set_uniforms(const pp_render_frame *frame, const pp_draw *draw) {
    static const pp_light_set darkness;
    static const pp_material as_painted = {.painted = {1, 1, 1}, .ceiling = 1};
    pp_mesh_kind kind = draw->mesh->kind;
    const pp_material *material = kind == PP_MESH_PLAIN ? &as_painted : &draw->material;
    bool fogged = draw->flags & PP_DRAW_FOGGED;
    pp_vec3 haze = draw->blend <= PP_RENDER_OVER ? frame->fog_colour : (pp_vec3){0};
    glUniform3fv(gl.at[OFFSET], 1, &draw->offset.x);
    glUniform3f(gl.at[SLIDING], draw->slide[0], draw->slide[1],
                kind == PP_MESH_MAP ? 1.0F / PP_PACK_UV_ONE : 1);
    glUniform3fv(gl.at[LIGHTS], 2 * PP_LIGHTS_A_DRAW,
                 (const float *)(draw->lights ? draw->lights : &darkness));
    glUniform3fv(gl.at[SURFACE], 5, (const float *)material);
    glUniform4f(gl.at[FINISH], material->ceiling, material->power,
                draw->flags & PP_DRAW_WRITES_DEPTH ? 0.03F : 0, kind == PP_MESH_PLAIN);
    glUniform2f(gl.at[FOG], fogged ? frame->fog[0] : 1, fogged ? frame->fog[1] : 0);
    glUniform3fv(gl.at[FOG_COLOUR], 1, &haze.x);
    glUniform1i(gl.at[ON_SCREEN], (draw->flags & PP_DRAW_ON_SCREEN) != 0);
    glUniform1i(gl.at[SKINNED], kind == PP_MESH_SKIN);
    if (kind == PP_MESH_SKIN)
        glUniform4fv(gl.at[PALETTE], 3 * draw->bone_count, (const float *)draw->bones);
}

static void draw_film(const pp_film *film) {
    float shape = (float)film->width * (float)gl.height / ((float)film->height * (float)gl.width);
    set_state(&(pp_draw){0});
    glUseProgram(gl.film);
    glUniform2f(glGetUniformLocation(gl.film, "size"), fminf(shape, 1), fminf(1 / shape, 1));
    glUniform1iv(glGetUniformLocation(gl.film, "planes"), 3, (GLint[]){0, 1, 2});
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int i = 2; i >= 0; i--) {
        int half = i > 0;
        glActiveTexture(GL_TEXTURE0 + (GLenum)i);
        glBindTexture(GL_TEXTURE_2D, gl.planes[i]);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, film->stride >> half);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, (film->width + half) >> half,
                     (film->height + half) >> half, 0, GL_RED, GL_UNSIGNED_BYTE, film->planes[i]);
        set_sampling(0, 1);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    for (GLuint i = 0; i <= PP_GL_WEIGHTS; i++)
        glDisableVertexAttribArray(i);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

bool pp_opengl_draw(const pp_render_frame *frame, int width, int height, pp_error *error) {
    if (!gl.film && !start(error))
        return false;
    gl.width = pp_max(width, 1);
    gl.height = pp_max(height, 1);
    gl.fresh = NULL;
    glViewport(0, 0, width, height);
    glDepthMask(true);
    glDepthFunc(GL_LEQUAL);
    glColorMask(true, true, true, true);
    glClearColor(frame->fog_colour.x, frame->fog_colour.y, frame->fog_colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (frame->film.planes[0])
        draw_film(&frame->film);

    const pp_vec3 view[] = {frame->right, frame->up, frame->forward};
    glUseProgram(gl.scene);
    glUniformMatrix3fv(gl.at[VIEW], 1, false, (const float *)view);
    glUniform3f(gl.at[LENS], frame->focal * (float)gl.height / (float)gl.width, frame->focal,
                frame->near);
    glUniform3fv(gl.at[LAMP], 3, (const float *)&frame->lamp);
    for (size_t i = 0; i < frame->draw_count; i++) {
        const pp_draw *draw = &frame->draws[i];
        if (draw->index_count == 0)
            continue;
        set_state(draw);
        set_uniforms(frame, draw);
        bind_texture(draw);
        bind_mesh(draw->mesh, draw->first_vertex);
        glDrawElements(GL_TRIANGLES, (GLsizei)draw->index_count, GL_UNSIGNED_SHORT,
                       (void *)(2 * (size_t)draw->first_index));
    }
    GLenum fault = glGetError();
    return fault == GL_NO_ERROR || pp_fail(error, "OpenGL ES failed with error 0x%X", fault);
}

void pp_render_forget_texture(pp_render_texture *texture) {
    if (texture->handle)
        glDeleteTextures(1, &texture->handle);
    texture->handle = 0;
}

void pp_render_forget_mesh(pp_render_mesh *mesh) {
    if (mesh->handles[0])
        glDeleteBuffers(2, mesh->handles);
    mesh->handles[0] = mesh->handles[1] = 0;
}

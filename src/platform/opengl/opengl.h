// What the files of the OpenGL ES renderer share, and its tests use.
#ifndef PP_PLATFORM_OPENGL_OPENGL_H
#define PP_PLATFORM_OPENGL_OPENGL_H

#include <GLES3/gl3.h>

#include "base/error.h"
#include "platform/render.h"

// The places of the attributes.
enum { PP_GL_POSITION, PP_GL_NORMAL, PP_GL_UV, PP_GL_COLOUR, PP_GL_BONES, PP_GL_WEIGHTS };

// shaders.c: 0 on failure.
GLuint pp_opengl_scene_program(pp_error *error);
GLuint pp_opengl_film_program(pp_error *error);

// draw.c: into the framebuffer that is bound, which needs depth and stencil.
bool pp_opengl_draw(const pp_render_frame *frame, int width, int height, pp_error *error);

// offscreen.c: gives rows of red, green and blue bytes from the top, to be freed; or NULL. Unless
// `in_window`, it makes a context of its own.
uint8_t *pp_opengl_read(const pp_render_frame *frame, int width, int height, bool in_window,
                        pp_error *error);

#endif

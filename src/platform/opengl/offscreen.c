// Draws a frame into memory: beside a window, or with none, through EGL.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

#include "platform/desktop/leaks.h"
#include "platform/opengl/opengl.h"

static bool make_context(pp_error *error) {
    if (eglGetCurrentContext() != EGL_NO_CONTEXT)
        return true;
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLContext context = eglInitialize(display, NULL, NULL)
                             ? eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                                (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE})
                             : EGL_NO_CONTEXT;
    return (context != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) ||
           pp_fail(error,
                   "a screenshot with no window needs Mesa's EGL and OpenGL ES 3 (error 0x%X); on "
                   "Debian, install libegl-mesa0 and libgl1-mesa-dri",
                   (unsigned)eglGetError());
}

static bool draw_and_read(const pp_render_frame *frame, int width, int height, uint8_t *rgba,
                          pp_error *error) {
    GLuint target, buffers[2];
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glGenRenderbuffers(2, buffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, i ? GL_DEPTH24_STENCIL8 : GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  i ? GL_DEPTH_STENCIL_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, buffers[i]);
    }
    bool ok = pp_opengl_draw(frame, width, height, error);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(2, buffers);
    glDeleteFramebuffers(1, &target);
    return ok;
}

uint8_t *pp_opengl_read(const pp_render_frame *frame, int width, int height, bool in_window,
                        pp_error *error) {
    size_t across = (size_t)width, count = across * (size_t)height;
    uint8_t *rgba = calloc(count, 4), *rgb = calloc(count, 3);
    pp_watch_for_leaks(false);
    bool ok = ((rgba && rgb) || pp_fail(error, "out of memory")) &&
              (in_window || make_context(error)) &&
              draw_and_read(frame, width, height, rgba, error);
    pp_watch_for_leaks(true);
    for (size_t i = 0; ok && i < count; i++)
        memcpy(rgb + 3 * i, rgba + 4 * (count - across * (i / across + 1) + i % across), 3);
    free(rgba);
    if (ok)
        return rgb;
    free(rgb);
    return NULL;
}

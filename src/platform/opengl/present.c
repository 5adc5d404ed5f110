// Hands frames to the desktop. With no window, only those that are saved are ever drawn.
#include "platform/opengl/opengl.h"
#include "platform/run/pane.h"

static const pp_render_frame *shown;

static bool draw(const pp_pane *it, pp_error *error) {
    return pp_opengl_draw(shown, it->width, it->height, error);
}

static uint8_t *read_back(const pp_pane *it, pp_error *error) {
    return pp_opengl_read(shown, it->width, it->height, !pp_platform_options()->headless, error);
}

static pp_pane pane = {PP_PANE_WIDTH, PP_PANE_HEIGHT, .draw = draw, .read = read_back};

float pp_render_aspect(void) {
    return pane.height > 0 ? (float)pane.width / (float)pane.height : 1;
}

bool pp_render_has_lower_screen(void) {
    return false;
}

bool pp_render_present(const pp_render_frame *frame, uint64_t hash, bool counts) {
    shown = frame;
    pane.hash = hash;
    return pp_desktop_present_pane(&pane, counts);
}

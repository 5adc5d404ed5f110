// From the world to the panel. The panels are mounted sideways, so the GPU's x is the screen's up
// and its y the screen's left. Its z runs from -1 at the near plane to 0 at infinity.
#include "platform/pica/pica.h"

// What is this far away lies in the screen's plane. What is furthest moves by PARALLAX pixels.
enum { SCREEN_DEPTH = 1500, PARALLAX = 5 };

void pp_pica_make_lens(const pp_render_frame *frame, int width, float eye, pp_pica_fog fog,
                       pp_pica_row rows[PP_PICA_LENS_ROWS]) {
    float across = frame->focal * PP_PICA_LINES / (float)width;
    float shift = eye * 2 * PARALLAX / (float)width;
    rows[0] = pp_pica_row_of(pp_times(frame->up, frame->focal), 0);
    rows[1] = pp_pica_row_of(pp_step(pp_times(frame->right, -across), frame->forward, -shift),
                             shift * SCREEN_DEPTH);
    rows[2] = (pp_pica_row){.w = -frame->near};
    rows[3] = pp_pica_row_of(frame->forward, 0);
    rows[4] = pp_pica_row_of(pp_times(frame->forward, fog.scale), fog.bias);
}

void pp_pica_make_flat_lens(pp_pica_row rows[PP_PICA_LENS_ROWS]) {
    rows[0] = (pp_pica_row){.y = 1};
    rows[1] = (pp_pica_row){.x = -1};
    rows[2] = (pp_pica_row){.w = -0.5F};
    rows[3] = (pp_pica_row){.w = 1};
    rows[4] = (pp_pica_row){0};
}

void pp_pica_make_view(const pp_render_frame *frame, pp_pica_row rows[PP_PICA_VIEW_ROWS]) {
    rows[0] = pp_pica_row_of(frame->right, 0);
    rows[1] = pp_pica_row_of(frame->up, 0);
    rows[2] = pp_pica_row_of(pp_times(frame->forward, -1), 0);
}

pp_vec3 pp_pica_in_view(const pp_render_frame *frame, pp_vec3 way) {
    return (pp_vec3){pp_dot(frame->right, way), pp_dot(frame->up, way),
                     -pp_dot(frame->forward, way)};
}

// Tells a viewer when the picture is finished, and when it is about to be overwritten.
//
// A game with two buffers shows the finished one just after a blank, and draws on the other. So at
// the blank itself the picture is the one about to be drawn on, and it is the flip that counts.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

// Whether two runs meet on a circle whose length is a power of two.
static bool runs_meet(int32_t a, int32_t a_size, int32_t b, int32_t b_size, int32_t length) {
    return a_size > 0 && b_size > 0 &&
           (((b - a) & (length - 1)) < a_size || ((a - b) & (length - 1)) < b_size);
}

static bool touches(const pp_picture *picture, pp_transfer box) {
    int32_t words = picture->true_colour ? (picture->width * 3 + 1) / 2 : picture->width;
    return !picture->blank && runs_meet(picture->x, words, box.x, box.width, PP_VRAM_WIDTH) &&
           runs_meet(picture->y, picture->height, box.y, box.rows_left, PP_VRAM_HEIGHT);
}

static pp_transfer drawing_area(const pp_gpu *gpu) {
    pp_box area = gpu->canvas.area;
    return (pp_transfer){.x = area.left,
                         .y = area.top,
                         .width = area.right - area.left + 1,
                         .rows_left = area.bottom - area.top + 1};
}

static bool is_same(const pp_picture *a, const pp_picture *b) {
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height &&
           a->true_colour == b->true_colour && a->blank == b->blank;
}

void pp_gpu_set_viewer(pp_gpu *gpu, const pp_viewer *viewer) {
    gpu->view = (pp_view){.viewer = viewer};
}

static void offer(pp_gpu *gpu) {
    pp_view *view = &gpu->view;
    pp_picture picture = pp_gpu_picture(gpu);
    // An upload that is under way has had its warning already.
    if ((view->offered && is_same(&picture, &view->picture)) ||
        (gpu->phase == PP_GP0_PIXELS && touches(&picture, gpu->upload)))
        return;
    view->picture = picture;
    view->offered = view->wary = true;
    view->viewer->offer(view->viewer->context, &picture);
}

void pp_gpu_view_flip(pp_gpu *gpu) {
    pp_view *view = &gpu->view;
    if (!view->flipping)
        return;
    view->flipping = false;
    view->flipped = true;
    view->spoilt = false;
    if (!view->draws_after_flip) {
        offer(gpu);
        return;
    }
    if (view->offered)
        view->viewer->withdraw(view->viewer->context);
    view->offered = false;
    view->picture = pp_gpu_picture(gpu);
    view->wary = true;
}

void pp_gpu_view_blank(pp_gpu *gpu) {
    pp_view *view = &gpu->view;
    pp_gpu_view_flip(gpu);
    if (view->flipped)
        view->draws_after_flip = view->spoilt;
    view->flipped = false;
    offer(gpu);
}

void pp_gpu_view_write(pp_gpu *gpu, pp_transfer box) {
    pp_view *view = &gpu->view;
    if (!view->viewer)
        return;
    pp_gpu_view_flip(gpu);
    if (!touches(&view->picture, box))
        return;
    if (view->offered)
        view->viewer->withdraw(view->viewer->context);
    view->offered = false;
    view->spoilt = true;
}

void pp_gpu_view_draw(pp_gpu *gpu) {
    pp_gpu_view_write(gpu, drawing_area(gpu));
    gpu->view.wary = false;
}

// GP0(E1) to GP0(E6): the settings that primitives are drawn under.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

enum { MODE = 0xE1, WINDOW, AREA_FROM, AREA_TO, OFFSET, MASK };

static void set_window(pp_gpu *gpu, uint32_t window) {
    if (window == gpu->window)
        return;
    if (!gpu->kernel->gathers)
        gpu->kernel->flush(&gpu->canvas);
    gpu->window = window;
    for (int axis = 0; axis < 2; axis++) {
        uint32_t mask = pp_bits(window, 5 * axis, 5) * 8;
        gpu->canvas.window_keep[axis] = (uint8_t)~mask;
        gpu->canvas.window_set[axis] = (uint8_t)(pp_bits(window, 10 + 5 * axis, 5) * 8 & mask);
    }
}

// Pages start every 64 pixels, 16 to a row, and each depth's are twice as wide as the last's.
static void find_pages_in_area(pp_gpu *gpu) {
    pp_box reach = pp_canvas_reach(&gpu->canvas);
    uint32_t columns = (UINT32_C(2) << reach.right / 64) - (UINT32_C(1) << reach.left / 64);
    uint32_t rows = (reach.top < 256) | (reach.bottom >= 256) << 16;
    for (int depth = PP_DEPTH_4; depth <= PP_DEPTH_15; depth++) {
        columns &= 0xFFFF;
        gpu->pages_in_area[depth] = columns * rows;
        columns |= (columns << 16 | columns) >> (1 << depth);
    }
}

static void set_offset(pp_gpu *gpu, uint32_t offset) {
    int32_t x = pp_signed(offset, 11), y = pp_signed(offset >> 11, 11);
    gpu->offset = offset;
    gpu->offset_bias = (uint32_t)(0x7C00 + x) | (uint32_t)(0x7C00 + y) << 16;
    gpu->offset_negative = x < 0 || y < 0;
}

static void set_area(pp_gpu *gpu, uint32_t from, uint32_t to) {
    if (from == gpu->area_from && to == gpu->area_to)
        return;
    pp_gpu_settle(gpu);
    gpu->area_from = from;
    gpu->area_to = to;
    gpu->canvas.area = (pp_box){.left = pp_bits(from, 0, 10),
                                .top = pp_bits(from, 10, 10),
                                .right = pp_bits(to, 0, 10),
                                .bottom = pp_bits(to, 10, 10)};
    find_pages_in_area(gpu);
    gpu->brush_key = 0;
    gpu->view.wary = true;
}

static void set_mask(pp_gpu *gpu, uint16_t set, uint16_t test) {
    if (set == gpu->canvas.mask_set && test == gpu->canvas.mask_test)
        return;
    if (!gpu->kernel->gathers)
        gpu->kernel->flush(&gpu->canvas);
    gpu->canvas.mask_set = set;
    gpu->canvas.mask_test = test;
}

void pp_gpu_set(pp_gpu *gpu, uint32_t word) {
    switch (word >> 24) {
    case MODE:
        pp_gpu_set_mode(gpu, word, 0x3FFF);
        break;
    case WINDOW:
        set_window(gpu, pp_bits(word, 0, 20));
        break;
    case AREA_FROM:
        set_area(gpu, pp_bits(word, 0, 20), gpu->area_to);
        break;
    case AREA_TO:
        set_area(gpu, gpu->area_from, pp_bits(word, 0, 20));
        break;
    case OFFSET:
        set_offset(gpu, pp_bits(word, 0, 22));
        break;
    case MASK:
        set_mask(gpu, word & 1 ? PP_MASK_BIT : 0, word & 2 ? PP_MASK_BIT : 0);
        break;
    default:
        break;
    }
}

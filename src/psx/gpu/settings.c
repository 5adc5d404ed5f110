// GP0(E1) to GP0(E6): the settings that primitives are drawn under.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

enum { MODE = 0xE1, WINDOW, AREA_FROM, AREA_TO, OFFSET, MASK };

// Replaces the bits of the draw mode that are set in `which`.
void pp_gpu_set_mode(pp_gpu *gpu, uint32_t bits, uint32_t which) {
    if (!gpu->upper_bank_allowed)
        bits &= ~(uint32_t)PP_MODE_UPPER_BANK;
    gpu->mode = (gpu->mode & ~which) | (bits & which);
}

static void set_window(pp_gpu *gpu, uint32_t window) {
    if (window == gpu->window)
        return;
    gpu->kernel->flush(&gpu->canvas);
    gpu->window = window;
    for (int axis = 0; axis < 2; axis++) {
        uint32_t mask = pp_bits(window, 5 * axis, 5) * 8;
        gpu->canvas.window_keep[axis] = (uint8_t)~mask;
        gpu->canvas.window_set[axis] = (uint8_t)(pp_bits(window, 10 + 5 * axis, 5) * 8 & mask);
    }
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
}

static void set_mask(pp_gpu *gpu, uint16_t set, uint16_t test) {
    if (set == gpu->canvas.mask_set && test == gpu->canvas.mask_test)
        return;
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
        gpu->offset = pp_bits(word, 0, 22);
        gpu->offset_x = pp_signed(word, 11);
        gpu->offset_y = pp_signed(word >> 11, 11);
        break;
    case MASK:
        set_mask(gpu, word & 1 ? PP_MASK_BIT : 0, word & 2 ? PP_MASK_BIT : 0);
        break;
    default:
        break;
    }
}

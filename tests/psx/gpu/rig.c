#include "rig.h"

#include "support/test.h"

pp_gpu gpu;
static pp_vram vram;

bool rig_start(size_t kernel) {
    if (!pp_kernel_at(kernel))
        return false;
    pp_gpu_init(&gpu, &vram, pp_kernel_at(kernel));
    GP0(0xE3000000, 0xE407FFFF);
    return true;
}

uint16_t pixel_at(int x, int y) {
    return pp_gpu_row(&gpu, y % PP_VRAM_HEIGHT)[x % PP_VRAM_WIDTH];
}

void rig_put_row(int x, int y, const uint16_t *pixels, size_t count) {
    GP0(0xA0000000, xy(x, y), xy((int32_t)count, 1));
    for (size_t i = 0; i < count; i += 2)
        GP0(xy(pixels[i], i + 1 < count ? pixels[i + 1] : 0));
}

void rig_assert_row(int x, int y, const uint16_t *pixels, size_t count, int line) {
    for (size_t i = 0; i < count; i++, x++) {
        if (pixel_at(x, y) != pixels[i])
            fail_msg("line %d: %s has %04x at (%d, %d), not %04x", line, gpu.kernel->name,
                     pixel_at(x, y), x, y, pixels[i]);
    }
}

void rig_assert_shape(int x, int y, const char *const *rows, int line) {
    for (; *rows; rows++, y++) {
        for (int i = 0; (*rows)[i]; i++) {
            if ((pixel_at(x + i, y) != 0) != ((*rows)[i] == '#'))
                fail_msg("line %d: %s is wrong at (%d, %d)", line, gpu.kernel->name, x + i, y);
        }
    }
}

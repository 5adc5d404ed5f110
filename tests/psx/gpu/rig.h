// One GPU for a test to write words to and read pixels from.
#ifndef TEST_GPU_RIG_H
#define TEST_GPU_RIG_H

#include "psx/gpu/gpu.h"

extern pp_gpu gpu;

// Starts the GPU afresh on the kernel of this index, with all of VRAM for a drawing area. False if
// there is no such kernel.
bool rig_start(size_t kernel);

#define ON_EVERY_KERNEL for (size_t kernel = 0; rig_start(kernel); kernel++)

#define GP0(...)                                                                                   \
    pp_gpu_write_gp0(&gpu, (const uint32_t[]){__VA_ARGS__},                                        \
                     PP_COUNT(((const uint32_t[]){__VA_ARGS__})))

// A position or a size, as commands hold them.
static inline uint32_t xy(int32_t x, int32_t y) {
    return (uint16_t)x | (uint32_t)y << 16;
}

// A pixel, from its 5-bit channels.
static inline uint16_t rgb(int red, int green, int blue) {
    return (uint16_t)(red | green << 5 | blue << 10);
}

uint16_t pixel_at(int x, int y);

// A row of pixels that runs right from (x, y), and wraps.
#define PIXELS(...) (const uint16_t[]){__VA_ARGS__}, PP_COUNT(((const uint16_t[]){__VA_ARGS__}))
#define put_row(x, y, ...) rig_put_row(x, y, PIXELS(__VA_ARGS__))
#define assert_row(x, y, ...) rig_assert_row(x, y, PIXELS(__VA_ARGS__), __LINE__)
// Rows from (x, y) down, with "#" for a pixel that is not 0 and "." for one that is.
#define assert_shape(x, y, ...)                                                                    \
    rig_assert_shape(x, y, (const char *const[]){__VA_ARGS__, NULL}, __LINE__)

void rig_put_row(int x, int y, const uint16_t *pixels, size_t count);
void rig_assert_row(int x, int y, const uint16_t *pixels, size_t count, int line);
void rig_assert_shape(int x, int y, const char *const *rows, int line);

#endif

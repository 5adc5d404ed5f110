// What libgpu's tests share: a fresh GPU, and a look at it that does not go through libgpu.
#ifndef PP_TESTS_GPU_FIXTURE_H
#define PP_TESTS_GPU_FIXTURE_H

#include <libetc.h>
#include <libgte.h>

#include <libgpu.h>

#include "psx/gpu/gpu.h"
#include "psyq/console/video.h"
#include "support/apart.h"

enum { RED = 0x001F, GREEN = 0x03E0, BLUE = 0x7C00, WHITE = 0x7FFF, MASKED = 0x8000 };

// A test that starts in NTSC with black VRAM, drawing undithered on 320 by 240 at its corner.
#define GPU_TEST(sentence) cmocka_unit_test_setup(sentence, reset_the_gpu)
int reset_the_gpu(void **state);

uint16_t pixel_at(int x, int y);
// In all of VRAM.
int count_of(uint16_t colour);
// Fails unless this rectangle has the colour, and no other pixel does.
#define assert_only_rect(colour, x, y, w, h) assert_true(is_only_rect(colour, (RECT){x, y, w, h}))
bool is_only_rect(uint16_t colour, RECT rect);

void set_tile(TILE *tile, uint16_t colour, int x, int y, int w, int h);
void draw_tile(uint16_t colour, int x, int y, int w, int h);

// Fails unless a packet is these words to the GPU.
#define assert_words(packet, ...)                                                                  \
    assert_true(has_words(packet, (const uint32_t[]){__VA_ARGS__},                                 \
                          sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)))
bool has_words(const void *packet, const uint32_t *words, size_t count);

// What has gone to GPU_printf since this was last called.
const char *printed(void);

#endif

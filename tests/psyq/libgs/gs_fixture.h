// What libgs's tests share: a fresh screen and table, and a look at what was sorted and drawn.
#ifndef PP_TESTS_GS_FIXTURE_H
#define PP_TESTS_GS_FIXTURE_H

#include <libetc.h>
#include <libgs.h>

#include "psyq/libgpu/packet.h"
#include "support/apart.h"

enum { OT_BITS = 10, MOST_PACKETS = 2048 };
extern GsOT ot;

// A test that starts with black VRAM, an empty `ot`, and two buffers of 320 by 240, one below the
// other, whose corners the GPU adds.
#define GS_TEST(sentence) cmocka_unit_test_setup(sentence, start_libgs)
int start_libgs(void **state);
void start_screen(int mode);
void start_frame(void);

uint16_t pixel_at(int x, int y);

typedef struct sorted_packet {
    const void *address;
    int entry;
    size_t count;
    uint32_t words[16];
} sorted_packet;

// Lists `ot`'s packets here in the order of drawing, and gives their count.
extern sorted_packet sorted[MOST_PACKETS];
int list_packets(void);

// Fails unless `ot` has one packet, of these words, and then empties it.
#define assert_sorted(...)                                                                         \
    assert_true(took_only((const uint32_t[]){__VA_ARGS__},                                         \
                          sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)))
bool took_only(const uint32_t *words, size_t count);

static inline uint32_t xy(int x, int y) {
    return (uint16_t)x | (uint32_t)y << 16;
}

#endif

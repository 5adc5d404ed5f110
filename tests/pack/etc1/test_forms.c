// This also runs as Arm code.
#include "pack/etc1/encoder.h"
#include "pictures.h"
#include "support/test.h"

static uint8_t rgba[4 * PIXELS];

// The sum says only that nothing differs between processors, or has changed.
TEST(every_form_gives_the_same_blocks_on_every_processor) {
    uint64_t sum = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        uint64_t fastest[BLOCKS], narrow[BLOCKS];
        paint(kind, rgba);
        pp_etc1_encode(rgba, WIDTH, HEIGHT, fastest);
        pp_etc1_encode_narrow(rgba, WIDTH, HEIGHT, narrow);
        assert_memory_equal(fastest, narrow, sizeof narrow);
        for (size_t i = 0; i < BLOCKS; i++)
            sum = sum * 1000003 + narrow[i];
    }
    assert_int_equal(sum, 0x51d146c83290d877u);
}

// The specification forbids a second base outside 0 to 31, and ETC2's decoders read one as another
// mode.
TEST(no_differential_block_overflows) {
    for (int kind = 0; kind < KINDS; kind++) {
        uint64_t blocks[BLOCKS];
        paint(kind, rgba);
        pp_etc1_encode(rgba, WIDTH, HEIGHT, blocks);
        for (size_t i = 0; i < 3 * (size_t)BLOCKS; i++) {
            int channel = (int)(blocks[i / 3] >> (40 + 8 * (i % 3)) & 255);
            if (blocks[i / 3] >> 33 & 1)
                assert_in_range((channel >> 3) + (channel & 3) - (channel & 4), 0, 31);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_blocks_on_every_processor),
        cmocka_unit_test(no_differential_block_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

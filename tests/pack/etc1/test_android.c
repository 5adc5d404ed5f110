// Android's library is the independent encoder and decoder.
#include <android/ETC1/etc1.h>
#include <string.h>

#include "formats/etc1.h"
#include "pack/etc1/encoder.h"
#include "pictures.h"
#include "support/test.h"

static uint8_t rgba[4 * PIXELS], rgb[3 * PIXELS];

static void take_picture(int kind) {
    paint(kind, rgba);
    for (size_t i = 0; i < PIXELS; i++)
        memcpy(rgb + 3 * i, rgba + 4 * i, 3);
}

static void encode(uint64_t stored[BLOCKS]) {
    pp_etc1_encode(rgba, WIDTH, HEIGHT, stored);
    for (size_t i = 0; i < BLOCKS; i++)
        stored[i] = __builtin_bswap64(stored[i]);
}

static uint64_t error_of(const uint64_t stored[BLOCKS]) {
    uint8_t decoded[3 * PIXELS];
    uint64_t sum = 0;
    assert_int_equal(
        etc1_decode_image((const uint8_t *)stored, decoded, WIDTH, HEIGHT, 3, 3 * WIDTH), 0);
    for (size_t i = 0; i < sizeof decoded; i++)
        sum += (uint64_t)((decoded[i] - rgb[i]) * (decoded[i] - rgb[i]));
    return sum;
}

TEST(androids_decoder_finds_our_blocks_nearer_the_picture_than_its_own) {
    for (int kind = 0; kind < KINDS; kind++) {
        uint64_t ours[BLOCKS], theirs[BLOCKS];
        take_picture(kind);
        encode(ours);
        etc1_encode_image(rgb, WIDTH, HEIGHT, 3, 3 * WIDTH, (uint8_t *)theirs);
        assert_in_range(error_of(ours), 0, error_of(theirs));
    }
}

TEST(our_decoder_is_androids) {
    for (int kind = 0; kind < KINDS; kind++) {
        uint64_t stored[2 * BLOCKS];
        take_picture(kind);
        encode(stored);
        etc1_encode_image(rgb, WIDTH, HEIGHT, 3, 3 * WIDTH, (uint8_t *)(stored + BLOCKS));
        for (size_t i = 0; i < PP_COUNT(stored); i++) {
            uint8_t ours[64], theirs[48];
            pp_etc1_decode(__builtin_bswap64(stored[i]), ours);
            etc1_decode_block((uint8_t *)&stored[i], theirs);
            for (size_t pixel = 0; pixel < 16; pixel++)
                assert_memory_equal(ours + 4 * pixel, theirs + 3 * pixel, 3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(androids_decoder_finds_our_blocks_nearer_the_picture_than_its_own),
        cmocka_unit_test(our_decoder_is_androids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The images here are laid out byte by byte from psx-spx, not by the writer under test.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "formats/card.h"

enum { BLOCK = PP_CARD_BLOCK_SIZE };

static pp_error error;
static pp_card_image image, loaded;
static pp_card_entry entries[PP_CARD_BLOCKS];
static uint8_t data[0xF40 + PP_CARD_SIZE];

static void describe(int block, int state, int blocks, int next, const char *name) {
    uint8_t *frame = image.bytes + block * 128;
    frame[0] = (uint8_t)state;
    frame[5] = (uint8_t)(blocks * 0x20);
    frame[6] = (uint8_t)(blocks / 8);
    frame[8] = (uint8_t)(next - 1);
    frame[9] = next ? 0 : 0xFF;
    snprintf((char *)frame + 10, 21, "%s", name);
    memset(image.bytes + block * BLOCK, block, BLOCK);
}

// A save scattered over blocks 4, 2 and 5, a deleted one, and one of a single block.
static int lay_out(void **state) {
    (void)state;
    memset(&image, 0, sizeof image);
    memcpy(image.bytes, "MC", 3);
    describe(1, 0xA1, 1, 0, "DELETED");
    describe(2, 0x52, 0, 5, "");
    describe(3, 0x51, 1, 0, "BASLUS-12345678SLOT1");
    describe(4, 0x51, 3, 2, "SCATTERED");
    describe(5, 0x53, 0, 0, "");
    return 0;
}

TEST(a_save_is_read_along_its_chain_and_round_worn_sectors) {
    image.bytes[17 * 128] = 2 * 64 + 1;
    memset(image.bytes + 37 * 128, 'w', 128);
    assert_int_equal(pp_card_list(&image, entries), 2);
    assert_string_equal(entries[0].name, "BASLUS-12345678SLOT1");
    assert_true(!entries[1].damage && entries[1].blocks == 3);
    pp_card_extract(&image, &entries[1], data);
    assert_true(data[0] == 4 && data[BLOCK] == 2 && data[3 * BLOCK - 1] == 5);
    assert_true(data[BLOCK + 128] == 'w' && data[BLOCK + 256] == 2);
}

TEST(a_broken_chain_damages_only_its_own_save) {
    static const int nexts[] = {2, 4, 3, 1, 16, 0}; // itself, its start, another's, ..., too soon
    for (size_t i = 0; i < PP_COUNT(nexts); i++) {
        describe(2, 0x52, 0, nexts[i], "");
        assert_int_equal(pp_card_list(&image, entries), 2);
        assert_null(entries[0].damage);
        assert_non_null(entries[1].damage);
    }
}

TEST(a_card_of_any_damage_is_read_within_its_bounds) {
    uint64_t seed = 1;
    int whole = 0;
    for (int round = 0; round < 500; round++) {
        lay_out(NULL);
        for (int i = 0; i < 12; i++) {
            int at = test_random_in(&seed, 1, 35) * 128 + test_random_in(&seed, 0, 10);
            image.bytes[at] = (uint8_t)(i % 3 ? test_random(&seed) >> i % 2 * 28 : 0x51);
        }
        int blocks = 0;
        for (int i = pp_card_list(&image, entries) - 1; i >= 0; i--) {
            blocks += entries[i].blocks;
            if (!entries[i].damage)
                pp_card_extract(&image, &entries[i], data), whole++;
        }
        assert_in_range(blocks, 0, PP_CARD_BLOCKS);
    }
    assert_in_range(whole, 100, 999);
}

TEST(headers_are_skipped_and_free_blocks_may_be_left_off) {
    static const struct {
        char magic[12];
        size_t size;
    } headers[] = {{"", 0}, {"123-456-STD", 0xF40}, {"VgsM", 64}, {"\0PMV", 128}};
    for (size_t i = 0; i < PP_COUNT(headers); i++) {
        size_t size = headers[i].size;
        memcpy(data, headers[i].magic, sizeof headers[i].magic);
        memcpy(data + size, &image, sizeof image);
        assert_ok(pp_card_from_file(data, size + 6 * BLOCK, &loaded, &error), &error);
        assert_memory_equal(&loaded, &image, sizeof image);
        assert_fails_with(pp_card_from_file(data, size + 6 * BLOCK - 1, &loaded, &error), &error,
                          "cut short");
    }
    assert_fails_with(pp_card_from_file(data, 0, &loaded, &error), &error, "not a memory card");
    assert_fails_with(pp_card_from_file(data, sizeof data, &loaded, &error), &error, "larger");
}

TEST(a_file_of_one_save_becomes_a_card_with_right_checksums) {
    memcpy(data, image.bytes + 4 * 128, 128);
    memset(data + 128, 's', 3 * BLOCK);
    assert_ok(pp_card_from_file(data, 128 + 3 * BLOCK, &loaded, &error), &error);
    assert_memory_equal(loaded.bytes + 128, "\x51\0\0\0\0\x60\0\0\1\0SCATTERED", 20);
    assert_memory_equal(loaded.bytes + 256, "\x52\0\0\0\0\0\0\0\2\0", 11);
    assert_memory_equal(loaded.bytes + 384, "\x53\0\0\0\0\0\0\0\xFF\xFF", 11);
    assert_memory_equal(loaded.bytes + 512, "\xA0\0\0\0\0\0\0\0\xFF\xFF", 11);
    assert_true(loaded.bytes[BLOCK] == 's' && loaded.bytes[4 * BLOCK - 1] == 's');
    for (int i = 0, sum = 0; i < 36 * 128; i++) {
        sum ^= loaded.bytes[i];
        assert_true(i % 128 < 127 || sum == 0);
    }
    assert_fails_with(pp_card_from_file(data, 3 * BLOCK, &loaded, &error), &error, "cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_save_is_read_along_its_chain_and_round_worn_sectors, lay_out),
        cmocka_unit_test_setup(a_broken_chain_damages_only_its_own_save, lay_out),
        cmocka_unit_test(a_card_of_any_damage_is_read_within_its_bounds),
        cmocka_unit_test_setup(headers_are_skipped_and_free_blocks_may_be_left_off, lay_out),
        cmocka_unit_test_setup(a_file_of_one_save_becomes_a_card_with_right_checksums, lay_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

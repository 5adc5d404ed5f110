// An index spelled out from docs/pack-format.md. Every later release must read it.
#include <string.h>

#include <xxhash.h>

#include "formats/pack/index.h"
#include "support/test.h"

#define TAG(text) ((uint32_t)(text)[0] | (text)[1] << 8 | (text)[2] << 16 | (text)[3] << 24)

static uint32_t words[192];

// `extra` words end each asset's record, as a later writer's might.
static size_t spell(uint32_t needs_version, uint32_t extra) {
    static const char strings[] = "\0Town\0bg/a\0tables";
    const uint32_t stride = 32 + 4 * extra, size = 512 + sizeof strings;
    const uint32_t head[] = {TAG("PPAK"),
                             0,
                             1 | needs_version << 16,
                             size,
                             4,
                             TAG("INFO"),
                             128,
                             88,
                             1,
                             0,
                             TAG("ASET"),
                             256,
                             stride,
                             2,
                             0,
                             TAG("NEWS"),
                             384,
                             4,
                             1,
                             0,
                             TAG("STRS"),
                             512,
                             1,
                             sizeof strings,
                             0};
    memset(words, 0, sizeof words);
    memcpy(words, head, sizeof head);
    words[32] = 1;      // the name
    words[32 + 18] = 3; // the first stage
    memcpy(words + 64, (uint32_t[]){6, 1, 0x89ABCDEF, 0xF1234567, 1000}, 20);
    memcpy(words + 64 + stride / 4, (uint32_t[]){11, 13}, 8);
    memcpy(words + 128, strings, sizeof strings);
    for (uint32_t *entry = words + 5; entry < words + 25; entry += 5)
        entry[4] = XXH32(words + entry[1] / 4, (size_t)entry[2] * entry[3], 0);
    words[1] = XXH32(words + 2, sizeof head - 8, 0);
    return size;
}

TEST(version_1_opens_and_so_does_one_with_more_in_it) {
    for (uint32_t extra = 0; extra < 2; extra++) {
        pp_pack_index index;
        pp_error error;
        assert_ok(pp_pack_index_open(&index, words, spell(1, extra), &error), &error);
        assert_string_equal(pp_pack_string(index.strings, index.info.name), "Town");
        assert_int_equal(index.info.start_stage, 3);
        assert_int_equal(pp_pack_index_find(&index, "tables"), 1);
        assert_int_equal(pp_pack_index_find(&index, "bg"), PP_PACK_NONE);
        pp_pack_asset room = PP_PACK_RECORD(pp_pack_asset, index.assets, 0);
        assert_int_equal(room.kind, PP_PACK_ROOM);
        assert_string_equal(pp_pack_key_path(pp_pack_asset_key(&room)).text,
                            "assets/f/f123456789abcdef.ppk");
    }
}

TEST(a_pack_for_a_later_reader_says_so) {
    pp_pack_index index;
    pp_error error;
    assert_fails_with(pp_pack_index_open(&index, words, spell(2, 0), &error), &error,
                      "needs a newer Pocketport");
}

TEST(any_changed_bit_or_lost_end_is_noticed) {
    pp_pack_index index;
    pp_error error;
    size_t size = spell(1, 0);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        words[bit / 32] ^= 1u << bit % 32;
        assert_false(pp_pack_index_open(&index, words, size, &error));
        words[bit / 32] ^= 1u << bit % 32;
        assert_false(pp_pack_index_open(&index, words, bit / 8, &error));
    }
}

TEST(no_stored_record_has_shrunk_or_grown_by_accident) {
    const size_t sizes[][2] = {
        {sizeof(pp_pack_info), 88},        {sizeof(pp_pack_room), 36},
        {sizeof(pp_pack_texture), 28},     {sizeof(pp_pack_vertex), 24},
        {sizeof(pp_pack_draw), 56},        {sizeof(pp_pack_surface), 60},
        {sizeof(pp_pack_hull), 24},        {sizeof(pp_pack_bone), 68},
        {sizeof(pp_pack_skin_vertex), 32}, {sizeof(pp_pack_part), 60},
        {sizeof(pp_pack_pose), 20},        {sizeof(pp_pack_page), 12},
        {sizeof(pp_pack_cue), 16},         {sizeof(pp_pack_stream), 40},
        {sizeof(pp_pack_stage), 64},       {sizeof(pp_pack_event), 148},
        {sizeof(pp_pack_pickup), 24},      {sizeof(pp_pack_clip), 12},
    };
    for (size_t i = 0; i < PP_COUNT(sizes); i++)
        assert_int_equal(sizes[i][0], sizes[i][1]);
}

TEST(the_checksum_is_xxhashs_in_one_piece_or_in_many) {
    uint8_t bytes[200] = {0};
    uint64_t seed = 1;
    for (size_t size = 0; size < sizeof bytes; bytes[size++] = (uint8_t)test_random(&seed)) {
        pp_pack_sum sum = {0};
        for (size_t have = 0; have < size; have += test_random(&seed) % 40)
            pp_pack_sum_up_to(&sum, bytes, have);
        assert_int_equal(pp_pack_sum_end(sum, bytes, size), XXH32(bytes, size, 0));
        assert_int_equal(pp_pack_checksum(bytes, size), XXH32(bytes, size, 0));
    }
}

static bool passes_in_pieces(size_t size, size_t piece) {
    pp_pack_file file;
    pp_pack_checking checking = {0};
    pp_error error;
    bool ok = pp_pack_file_open_head(&file, words, 128, &error);
    for (size_t have = 128; ok && have < size + piece; have += piece)
        ok = pp_pack_file_check(&file, &checking, have < size ? have : size, &error);
    return ok;
}

TEST(a_file_that_is_checked_as_it_arrives_lets_no_changed_byte_by) {
    size_t size = spell(1, 0);
    for (size_t at = 0; at < size; at++) {
        assert_true(passes_in_pieces(size, 1 + at % 90));
        ((uint8_t *)words)[at] ^= 4;
        assert_false(passes_in_pieces(size, 1 + at % 90));
        ((uint8_t *)words)[at] ^= 4;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_and_so_does_one_with_more_in_it),
        cmocka_unit_test(a_pack_for_a_later_reader_says_so),
        cmocka_unit_test(any_changed_bit_or_lost_end_is_noticed),
        cmocka_unit_test(no_stored_record_has_shrunk_or_grown_by_accident),
        cmocka_unit_test(the_checksum_is_xxhashs_in_one_piece_or_in_many),
        cmocka_unit_test(a_file_that_is_checked_as_it_arrives_lets_no_changed_byte_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

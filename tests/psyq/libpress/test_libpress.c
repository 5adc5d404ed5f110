// From bitstreams, spelled out from psx-spx, to pixels.
#include <libapi.h>
#include <libpress.h>
#include <stdlib.h>
#include <string.h>

#include "formats/bs.h"
#include "support/test.h"

enum { END = 0xfe00, WORDS = 32, MACROBLOCK_WORDS = 128 };

static union {
    u_long words[1];
    uint16_t halves[2048];
} bs, codes, pixels;
static int bit_count;

static void put(const char *bits) {
    for (; *bits; bits++) {
        if (*bits == '1')
            bs.halves[4 + bit_count / 16] |= 0x8000 >> bit_count % 16;
        bit_count += *bits != ' ';
    }
}

static void start(int version) {
    memset(&bs, 0, sizeof bs);
    memset(&codes, 0x55, sizeof codes);
    memset(&pixels, 0x55, sizeof pixels);
    memcpy(&bs, (uint16_t[]){WORDS, 0x3800, 1, version}, 8);
    bit_count = 0;
    DecDCTReset(0);
}

// Two grey macroblocks, of levels 192 and 64.
static void start_greys(void) {
    start(2);
    for (int block = 0; block < 12; block++)
        put(block % 6 < 2 ? "0000000000 10" : block < 6 ? "0100000000 10" : "1100000000 10");
    put("0111111111");
}

static void assert_pixels(int first, int count, uint16_t colour) {
    for (int i = first; i < first + count; i++)
        assert_int_equal(pixels.halves[i], colour);
}

TEST(version_2_has_plain_first_levels_then_short_long_and_escaped_codes) {
    static DECDCTTAB table;
    start(2);
    put("1111111111  110  0111  00100 001 0  000001 000010 1000000000  000000000001 1111 1  10");
    for (int block = 1; block < 6; block++)
        put("0000000011 10");
    put("0111111111");
    DecDCTvlcBuild(table);
    assert_int_equal(DecDCTBufSize(bs.words), WORDS);
    assert_int_equal(DecDCTvlc2(bs.words, codes.words, table), 0);
    static const uint16_t wanted[] = {WORDS,  0x3800, 0x07ff, 0x0001, 0x07ff, 0x0006,
                                      0x0a00, 0x6fff, END,    0x0403, END};
    assert_memory_equal(&codes, wanted, sizeof wanted);
    assert_int_equal(codes.halves[2 * WORDS + 1], END);
    assert_int_equal(codes.halves[2 * WORDS + 2], 0x5555);
}

TEST(version_3_steps_from_the_last_level_of_each_kind) {
    start(3);
    put("01 1 10   10 00 10   100 10   00 0 10   101 111 10   111110 1000000 10");
    put("01 1 10   00 10   100 10   100 10   100 10   100 10   1111111111");
    assert_int_equal(DecDCTvlc(bs.words, codes.words), 0);
    static const int levels[] = {4, -12, 0, -4, 24, 280, 8, -12, 280};
    for (size_t i = 0; i < PP_COUNT(levels); i++)
        assert_int_equal(codes.halves[2 + 2 * i], 0x400 | (levels[i] & 0x3ff));
}

TEST(a_limit_splits_the_work_and_each_decoder_has_its_own) {
    static uint16_t whole[2 * WORDS + 2];
    start_greys();
    assert_int_equal(DecDCTvlcSize2(4), 0);
    assert_int_equal(DecDCTvlc(bs.words, codes.words), 0);
    memcpy(whole, &codes, sizeof whole);
    start_greys();
    assert_int_equal(DecDCTvlc2(bs.words, codes.words, NULL), 1);
    assert_int_equal(codes.halves[2 + 8], 0x5555);
    assert_int_equal(DecDCTvlc2(NULL, NULL, NULL), 1);
    assert_int_equal(DecDCTvlc2(NULL, NULL, NULL), 0);
    assert_memory_equal(&codes, whole, sizeof whole);
    assert_int_equal(DecDCTvlcSize2(0), 4);
    DecDCTvlcSize(4);
    assert_int_equal(DecDCTvlc(bs.words, codes.words), 1);
    assert_int_equal(DecDCTvlcSize(0), 4);
}

TEST(pixels_come_in_any_size_of_piece_and_at_each_depth) {
    start_greys();
    DecDCTvlc(bs.words, codes.words);
    DecDCTin(codes.words, 0);
    DecDCTout(pixels.words, 100);
    assert_int_equal(pixels.halves[200], 0x5555);
    assert_int_equal(DecDCTinSync(1), 1);
    DecDCTout((u_long *)&pixels.halves[200], 2 * MACROBLOCK_WORDS - 100);
    assert_int_equal(DecDCToutSync(0), 0);
    assert_int_equal(DecDCTinSync(0), 0);
    assert_pixels(0, 256, 24 * 0x421);
    assert_pixels(256, 256, 8 * 0x421);

    DecDCTin(codes.words, 2);
    DecDCTout(pixels.words, MACROBLOCK_WORDS);
    assert_pixels(0, 256, 0x8000 | 24 * 0x421);
    DecDCTin(codes.words, 1);
    DecDCTout(pixels.words, 2 * 192);
    assert_pixels(0, 384, 0xc0c0);
    assert_pixels(384, 384, 0x4040);
}

TEST(a_transfer_waits_for_codes_until_a_reset) {
    start_greys();
    DecDCTvlc(bs.words, codes.words);
    DecDCTout(pixels.words, 3 * MACROBLOCK_WORDS);
    assert_int_equal(DecDCToutSync(1), 1);
    DecDCTin(codes.words, 0);
    assert_pixels(256, 256, 8 * 0x421);
    assert_int_equal(DecDCToutSync(0), -1);
    DecDCTReset(1);
    assert_int_equal(DecDCToutSync(1), 0);
}

static int slices, inputs;

static void next_slice(void) {
    if (++slices < 2)
        DecDCTout((u_long *)&pixels.halves[256], MACROBLOCK_WORDS);
}

static void count_input(void) {
    inputs++;
}

TEST(a_callback_can_ask_for_the_next_slice) {
    start_greys();
    DecDCToutCallback(next_slice);
    DecDCTinCallback(count_input);
    DecDCTvlc(bs.words, codes.words);
    DecDCTin(codes.words, 0);
    EnterCriticalSection();
    DecDCTout(pixels.words, MACROBLOCK_WORDS);
    assert_int_equal(slices, 0);
    ExitCriticalSection();
    assert_int_equal(slices, 2);
    assert_int_equal(inputs, 1);
    assert_pixels(256, 256, 8 * 0x421);
    assert_true(DecDCToutCallback(NULL) == next_slice && DecDCTinCallback(NULL) == count_input);
}

TEST(a_games_own_tables_last_until_a_full_reset) {
    DECDCTENV tables;
    start_greys();
    DecDCTvlc(bs.words, codes.words);
    DecDCTGetEnv(&tables)->iq_y[0] /= 2;
    DecDCTPutEnv(&tables);
    for (int mode = 1; mode >= 0; mode--) {
        DecDCTReset(mode);
        DecDCTin(codes.words, 0);
        DecDCTout(pixels.words, MACROBLOCK_WORDS);
        assert_pixels(0, 256, (mode ? 20 : 24) * 0x421);
    }
}

TEST(a_header_that_overstates_its_codes_writes_no_more_than_there_are) {
    start_greys();
    bs.halves[0] = 0xffff;
    assert_int_equal(DecDCTvlc(bs.words, codes.words), 0);
    assert_int_equal(codes.halves[0], WORDS);
    assert_int_equal(codes.halves[2 * WORDS + 2], 0x5555);
    bs.halves[3] = 9;
    assert_int_equal(DecDCTvlc(bs.words, codes.words), -1);
}

TEST(any_bits_are_decoded_within_bounds) {
    uint64_t seed = 7;
    int damaged = 0;
    for (int trial = 0; trial < 2000; trial++) {
        size_t size = test_random_in(&seed, 8, 300), words = test_random_in(&seed, 1, 100);
        uint8_t *bytes = malloc(size);
        uint16_t *out = malloc(4 * words);
        assert_true(bytes && out);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)test_random(&seed);
        memcpy(bytes, (uint16_t[]){words, 0x3800, trial, 1 + trial % 3}, 8);
        pp_bs stream;
        assert_true(pp_bs_open(&stream, bytes, size));
        damaged += pp_bs_decode(&stream, out, SIZE_MAX) == PP_BS_DAMAGED;
        assert_in_range(stream.code_count, 0, 2 * words);
        assert_true(stream.code_count == 0 || out[stream.code_count - 1] == END);
        free(bytes);
        free(out);
    }
    assert_in_range(damaged, 1000, 1999);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_has_plain_first_levels_then_short_long_and_escaped_codes),
        cmocka_unit_test(version_3_steps_from_the_last_level_of_each_kind),
        cmocka_unit_test(a_limit_splits_the_work_and_each_decoder_has_its_own),
        cmocka_unit_test(pixels_come_in_any_size_of_piece_and_at_each_depth),
        cmocka_unit_test(a_transfer_waits_for_codes_until_a_reset),
        cmocka_unit_test(a_callback_can_ask_for_the_next_slice),
        cmocka_unit_test(a_games_own_tables_last_until_a_full_reset),
        cmocka_unit_test(a_header_that_overstates_its_codes_writes_no_more_than_there_are),
        cmocka_unit_test(any_bits_are_decoded_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The debug fonts. Their shapes are our own, so these tests are of where the text goes.
#include <libapi.h>
#include <string.h>

#include "gpu_fixture.h"

enum { INK = WHITE | MASKED };

// The pixels of an 8 by 8 cell that are not black, as bits.
static uint64_t cell_at(int x, int y) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++)
        bits = bits << 1 | (pixel_at(x + i % 8, y + i / 8) != 0);
    return bits;
}

// The same for a character of the sheet at (960, 0), which is laid out as the console's is.
static uint64_t glyph(int character) {
    int u = (character - ' ') % 16 * 8, v = (character - ' ') / 16 * 8;
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++)
        bits = bits << 1 | pp_bits(pixel_at(960 + (u + i % 8) / 4, v + i / 8), i % 4 * 4, 4);
    return bits;
}

static void assert_text_at(int x, int y, const char *text) {
    for (; *text; text++, x += 8)
        assert_int_equal(cell_at(x, y), glyph(*text));
}

static int open_font(int w, int h, int background, int count) {
    FntLoad(960, 0);
    int id = FntOpen(16, 8, w, h, background, count);
    SetDumpFnt(id);
    return id;
}

TEST(each_character_has_a_shape_of_its_own_and_the_space_none) {
    FntLoad(960, 0);
    assert_int_equal(glyph(' '), 0);
    for (int a = ' '; a <= '_'; a++) {
        for (int b = a + 1; b <= '_'; b++)
            assert_int_not_equal(glyph(a), glyph(b));
    }
    assert_true(pixel_at(960, 128) == 0 && pixel_at(961, 128) == INK);
}

TEST(text_is_formatted_and_drawn_in_capitals_only_at_a_flush) {
    open_font(300, 100, 0, 100);
    assert_int_equal(FntPrint("hp %03d", 42), 6);
    FntPrint("%s\n\t%x%%", "!", 255);
    assert_text_at(16, 8, "  ");
    assert_non_null(FntFlush(-1));
    assert_text_at(8, 8, " HP 042! ");
    assert_text_at(16, 16, "    FF% ");
    draw_tile(0, 0, 0, 320, 240);
    FntFlush(-1);
    assert_text_at(16, 8, "  ");
}

TEST(text_wraps_at_the_width_and_stops_at_the_height_or_the_count) {
    open_font(24, 16, 0, 100);
    FntPrint("ABCDEFGHI");
    FntFlush(0);
    assert_text_at(16, 8, "ABC ");
    assert_text_at(16, 16, "DEF ");
    assert_text_at(16, 24, " ");
    int small = FntOpen(16, 100, 0, 8, 0, 4);
    assert_int_equal(FntPrint(small, "%s", "123456"), -1);
    assert_int_equal(FntPrint(small, "7"), -1);
    FntFlush(small);
    assert_text_at(16, 100, "1234 ");
}

TEST(a_stream_is_chosen_by_its_id_or_is_the_default) {
    int first = open_font(100, 8, 0, 10), second = FntOpen(16, 50, 100, 8, 0, 10);
    SetDumpFnt(second);
    FntPrint(first, "A%d", 1);
    FntPrint("B");
    FntPrint(-1, "C");
    GPU_printf("D");
    FntFlush(first);
    FntFlush(-1);
    assert_text_at(16, 8, "A1 ");
    assert_text_at(16, 50, "BCD ");
}

TEST(there_are_eight_streams_and_1024_characters_between_them) {
    FntLoad(960, 0);
    assert_int_equal(FntPrint("none is open"), -1);
    assert_null(FntFlush(-1));
    for (int id = 0; id < FNT_MAX_ID; id++)
        assert_int_equal(FntOpen(0, 0, 320, 240, 0, 500), id);
    assert_int_equal(FntOpen(0, 0, 320, 240, 0, 500), -1);
    assert_int_equal(FntPrint(1, "%500s", ""), 500);
    assert_int_equal(FntPrint(2, "%24s", ""), 24);
    assert_int_equal(FntPrint(2, "x"), -1);
    assert_int_equal(FntPrint(7, "x"), -1);
}

TEST(a_tilde_sets_the_colour_and_takes_no_room) {
    open_font(100, 8, 0, 100);
    FntPrint("~c800A~c008B~c");
    FntFlush(-1);
    assert_text_at(16, 8, "AB");
    assert_int_equal(count_of(RED | MASKED), __builtin_popcountll(glyph('A')));
    assert_int_equal(count_of(BLUE | MASKED), __builtin_popcountll(glyph('B')));
}

TEST(the_background_is_black_or_a_shade_and_may_fit_the_text) {
    draw_tile(30, 0, 0, 320, 240);
    open_font(40, 16, 2, 10);
    FntFlush(-1);
    assert_only_rect(15, 16, 8, 40, 16);
    open_font(0, 100, 1, 10);
    FntPrint("   \n ");
    FntFlush(-1);
    assert_int_equal(count_of(30) + count_of(15), 320 * 240 - 24 * 16);
}

static bool rom_has_ink(unsigned code, int x, int y) {
    const uint8_t *rows = (const uint8_t *)Krom2RawAdd(code);
    return y < 15 && rows[y * 2 + x / 8] >> (7 - x % 8) & 1;
}

TEST(the_large_font_draws_the_roms_bitmaps_from_ascii_or_shift_jis) {
    int id = KanjiFntOpen(32, 16, 200, 100, 704, 0, 768, 256, 0, 64);
    KanjiFntPrint(id, "%c\x82\x50", 'A');
    KanjiFntFlush(id);
    int ink = 0;
    for (int i = 0; i < 256; i++) {
        int x = i % 16, y = i / 16;
        assert_int_equal(pixel_at(32 + x, 16 + y) != 0, rom_has_ink(0x8260, x, y));
        assert_int_equal(pixel_at(48 + x, 16 + y) != 0, rom_has_ink(0x8250, x, y));
        ink += rom_has_ink(0x8260, x, y) != rom_has_ink(0x8250, x, y);
    }
    assert_true(ink > 20);
    KanjiFntClose();
    assert_int_equal(KanjiFntPrint("closed"), -1);
}

TEST(a_string_becomes_a_tim_of_the_size_that_was_promised) {
    uint32_t file[128];
    memset(file, 0xEE, sizeof file);
    int size = GetTimSize((u_char *)"AB");
    Krom2Tim((u_char *)"AB", (u_long *)file, 640, 0, 0, 480, RED, BLUE);
    assert_int_equal(file[size / 4], 0xEEEEEEEE);
    TIM_IMAGE image;
    OpenTIM((u_long *)file);
    assert_non_null(ReadTIM(&image));
    assert_true(image.prect->w == 8 && image.prect->h == 16);
    assert_memory_equal(image.caddr, ((uint16_t[]){BLUE, RED}), 4);
    const uint8_t *texels = (const uint8_t *)image.paddr;
    for (int i = 0; i < 32 * 16; i++)
        assert_int_equal(pp_bits(texels[i / 2], i % 2 * 4, 4),
                         rom_has_ink(0x8260 + i % 32 / 16, i % 16, i / 32));
}

static void ask_for_kanji(void) {
    assert_int_equal(Krom2RawAdd(0x9873), -1);
    assert_int_equal(Krom2RawAdd2('A'), -1);
    assert_int_not_equal(Krom2RawAdd2(0x889F), -1);
    assert_int_equal(Krom2RawAdd2(0x9872), Krom2RawAdd2(0x889F));
}

TEST(a_character_that_only_the_rom_has_is_a_box_and_says_so) {
    assert_says_once(ask_for_kanji, 0, "a box stands for it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(each_character_has_a_shape_of_its_own_and_the_space_none),
        GPU_TEST(text_is_formatted_and_drawn_in_capitals_only_at_a_flush),
        GPU_TEST(text_wraps_at_the_width_and_stops_at_the_height_or_the_count),
        GPU_TEST(a_stream_is_chosen_by_its_id_or_is_the_default),
        GPU_TEST(there_are_eight_streams_and_1024_characters_between_them),
        GPU_TEST(a_tilde_sets_the_colour_and_takes_no_room),
        GPU_TEST(the_background_is_black_or_a_shade_and_may_fit_the_text),
        GPU_TEST(the_large_font_draws_the_roms_bitmaps_from_ascii_or_shift_jis),
        GPU_TEST(a_string_becomes_a_tim_of_the_size_that_was_promised),
        GPU_TEST(a_character_that_only_the_rom_has_is_a_box_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

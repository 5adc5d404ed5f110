// Messages: their codes, their pages and their languages.
#include <string.h>

#include "formats/pc/readers.h"
#include "rig.h"

static pp_page page;

// `text` is a page as a .mes file has it, but that its letters are 0x20 more.
static void lay_out(const char *text, size_t size) {
    uint8_t bytes[2048] = {1, 0, 2, 0, 0, 0x80};
    size_t end = 6;
    for (size_t i = 0, plain_from = 0; i < size; i++) {
        uint8_t byte = (uint8_t)text[i];
        plain_from = i >= plain_from && byte >= 0xE0 ? i + (byte == 0xE0 ? 3 : 2) : plain_from;
        bytes[end++] = i >= plain_from ? byte - 0x20 : byte;
    }
    bytes[end] = bytes[end + 1] = 0xFF;
    end += 2 + end % 2;
    bytes[end + 1] = 0x90;
    pp_error error;
    pp_pack_writer writer = {0};
    pp_pc_input in = pp_pc_input_over(bytes, end + 2, &error);
    assert_ok(pp_pc_read_text(&in, &writer), &error);
    pp_pack_file file = made_file(&writer);
    assert_true(pp_page_lay_out(&page, &file, 0, 0,
                                &(pp_blanks){(const int[]){7, -12, 0, 0}, "Oui", "Non"}));
}
#define LAY_OUT(text) lay_out(text, sizeof(text) - 1)

TEST(each_code_does_what_the_format_says) {
    LAY_OUT("a\xFF\x02r\xFF\x00w\xFF\xFD\xFF\xE1\xFF\xFE\xE0\x73\x01\xE0\x7D\x01\xE0\x98\x01"
            "\xFF\xF7x y\xFF\xF7z\xF0\x55");
    assert_string_equal(page_text(&page), "arw|-12  1Bc# #z");
    assert_true(page.letters[1].colour == PP_RED && page.letters[2].colour == PP_WHITE);
    LAY_OUT("i\xFD\x14j\xFC\x08k");
    assert_true(page.letters[1].x == 6 + 10 && page.letters[2].x == 22 - 4);
    LAY_OUT("\xFF\xFA\xFF\xFBmn");
    assert_true(page.centred && page.letters[1].x == PP_PAGE_WIDTH / 2);
    LAY_OUT("Go?\xFF\xF6");
    assert_string_equal(page_text(&page), "Go?|OuiNon");
    assert_true(page.choices == 2 && page.letters[3].choice == 1 && page.letters[8].choice == 2);
}

TEST(a_long_line_breaks_at_a_space_and_a_long_page_stays_in_bounds) {
    char text[1500];
    LAY_OUT("This line is much too long to be shown in one piece here.");
    assert_string_equal(page_text(&page),
                        "This line is much too long to be shown in one |piece here.");
    memset(text, 'm', sizeof text);
    lay_out(text, sizeof text);
    assert_true(page.count == PP_PAGE_LETTERS && page.width <= PP_PAGE_WIDTH &&
                page.height <= PP_SCREEN_LINES);
}

TEST(the_options_offer_the_packs_languages_and_are_kept) {
    pp_menu_open(&engine, &pp_options_screen);
    tap(PP_BUTTON_DOWN);
    for (int i = 0; i < 3; i++) {
        tap(PP_BUTTON_RIGHT);
        assert_int_equal(engine.preferences.language, "fef"[i]);
    }
    tap(PP_BUTTON_CIRCLE);
    pp_engine_close(&engine);
    open_at_title(0);
    tap(PP_BUTTON_CROSS);
    pp_engine_say(&engine, PP_TEXT_STAGE, REGISTER);
    play(0, 10);
    assert_string_equal(page_text(&engine.dialogue.page),
                        "Le registre. Chaque ligne est de|la m\xEAme main.");
    tap(PP_BUTTON_CROSS);
    assert_string_equal(page_text(&engine.dialogue.page), "C'est la mienne.");
}

TEST(steering_by_the_camera_goes_the_way_of_the_screen) {
    pp_vec3 from = engine.player.feet, right = pp_right_of(pp_facing(engine.camera.yaw));
    engine.preferences.steers_by_camera = true;
    play(PP_BUTTON_RIGHT, 30);
    assert_true(pp_dot(pp_unit(pp_minus(engine.player.feet, from)), right) > 0.9F);
}

TEST(every_word_is_in_every_language) {
    for (const char *language = PP_LANGUAGES; *language; language++) {
        for (pp_term word = PP_WORD_NONE + 1; word < PP_WORDS; word++) {
            const char *text = pp_word_in((uint32_t)*language, word);
            assert_true(text && *text && pp_text_width(text) <= 190);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_code_does_what_the_format_says),
        cmocka_unit_test(a_long_line_breaks_at_a_space_and_a_long_page_stays_in_bounds),
        GAME_TEST(the_options_offer_the_packs_languages_and_are_kept),
        GAME_TEST(steering_by_the_camera_goes_the_way_of_the_screen),
        cmocka_unit_test(every_word_is_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

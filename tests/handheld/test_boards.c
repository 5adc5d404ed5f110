#include "handheld/board.h"
#include "support/test.h"

TEST(every_board_is_sound_and_is_found_by_its_name) {
    pp_error error;
    for (size_t i = 0; pp_board_at(i); i++) {
        assert_ok(pp_board_check(pp_board_at(i), &error), &error);
        assert_ptr_equal(pp_board_named(pp_board_at(i)->name), pp_board_at(i));
    }
    assert_string_equal(pp_board_named("XIAO")->name, "xiao");
    assert_null(pp_board_named("xia"));
    assert_null(pp_board_named("xiao2"));
}

static void expect_refusal(pp_board *board, const char *words) {
    pp_error error;
    assert_fails_with(pp_board_check(board, &error), &error, words);
    *board = *pp_board_named("xiao");
}

TEST(a_description_that_the_chip_cannot_honour_is_refused) {
    pp_board board = *pp_board_named("xiao");
    board.has_uart = true;
    expect_refusal(&board, "board xiao: GPIO43 is both UART0 and the panel's DC");
    board.stick[0].pin = 11;
    expect_refusal(&board, "ADC1 has only GPIO1 to 10");
    board.keys[0].pin = 35;
    expect_refusal(&board, "flash or PSRAM");
    board.keys[0].pin = 23;
    expect_refusal(&board, "which the chip lacks");
    board.panel.dc = PP_NO_PIN;
    expect_refusal(&board, "the panel's DC needs a pin");
    board.panel.hz = 60000000;
    expect_refusal(&board, "80 MHz divided by");
    board.ladder.rungs[2].ohms = 1000;
    expect_refusal(&board, "lowest first");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_sound_and_is_found_by_its_name),
        cmocka_unit_test(a_description_that_the_chip_cannot_honour_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include "base/cursor.h"

static const uint8_t bytes[] = {'T', 'I', 'M', 0x01, 0x02, 0x03, 0x84};

TEST(numbers_are_read_in_either_byte_order) {
    pp_cursor cursor = pp_cursor_over(bytes, sizeof bytes);
    assert_false(pp_cursor_match(&cursor, "TMD"));
    assert_true(pp_cursor_match(&cursor, "TIM"));
    assert_int_equal(pp_cursor_le32(&cursor), 0x84030201);
    pp_cursor_seek(&cursor, 3);
    assert_int_equal(pp_cursor_be32(&cursor), 0x01020384);
    pp_cursor_seek(&cursor, 3);
    assert_int_equal(pp_cursor_le16(&cursor), 0x0201);
    assert_int_equal(pp_cursor_be16(&cursor), 0x0384);
    assert_false(cursor.overrun);
}

TEST(a_read_past_the_end_gives_zero_and_is_remembered) {
    pp_cursor cursor = pp_cursor_over(bytes, sizeof bytes);
    pp_cursor_seek(&cursor, 4);
    assert_int_equal(pp_cursor_le32(&cursor), 0);
    assert_int_equal(pp_cursor_u8(&cursor), 0);
    pp_cursor_seek(&cursor, 0);
    assert_true(cursor.overrun);
}

TEST(a_huge_count_or_offset_does_not_wrap) {
    pp_cursor cursor = pp_cursor_over(bytes, sizeof bytes);
    pp_cursor_seek(&cursor, 1);
    assert_null(pp_cursor_take(&cursor, SIZE_MAX));
    pp_cursor_seek(&cursor, SIZE_MAX);
    assert_int_equal(pp_cursor_left(&cursor), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_in_either_byte_order),
        cmocka_unit_test(a_read_past_the_end_gives_zero_and_is_remembered),
        cmocka_unit_test(a_huge_count_or_offset_does_not_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

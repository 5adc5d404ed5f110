// A release's file of options is read, and one past the limit is not.
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "platform/run/settings.h"
#include "support/test.h"

TEST(every_line_has_its_meaning) {
    static pp_settings it;
    pp_error error;
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/stored/0.1.0/game.options", getenv("PP_SOURCE_DIR"));
    assert_ok(pp_settings_read_file(&it, path, &error), &error);
    assert_int_equal(it.frames, 8);
    assert_string_equal(it.script, "my walk.txt");
    assert_int_equal(it.screenshots[0].frame, 3);
    assert_string_equal(it.screenshots[0].path, "third.png");
    assert_true(it.stats);
}

TEST(a_file_of_64_kb_is_read_and_one_byte_more_is_refused) {
    static pp_settings it;
    static char blank_lines[(64 << 10) + 1];
    pp_error error;
    memset(blank_lines, '\n', sizeof blank_lines);
    assert_ok(pp_file_write("options", blank_lines, sizeof blank_lines - 1, &error), &error);
    assert_ok(pp_settings_read_file(&it, "options", &error), &error);
    assert_ok(pp_file_write("options", blank_lines, sizeof blank_lines, &error), &error);
    assert_fails_with(pp_settings_read_file(&it, "options", &error), &error,
                      "options: the file is larger than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_has_its_meaning),
        cmocka_unit_test(a_file_of_64_kb_is_read_and_one_byte_more_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

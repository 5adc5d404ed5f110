// A release's file of options is read.
#include <stdlib.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_line_has_its_meaning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static pp_error error;

static void assert_holds(const char *path, const char *text) {
    pp_bytes bytes = test_read_file(path);
    assert_string_equal(bytes.data, text);
    free(bytes.data);
}

TEST(the_old_file_stands_until_the_new_one_is_committed) {
    assert_ok(pp_file_write("save é", "old", 3, &error), &error);
    pp_output output;
    assert_ok(pp_output_open(&output, "save é", &error), &error);
    fputs("lost", output.stream);
    fflush(output.stream);
    assert_holds("save é", "old");
    pp_output_discard(&output);
    assert_holds("save é", "old");

    assert_ok(pp_file_write("save é", "new", 3, &error), &error);
    assert_holds("save é", "new");
}

TEST(writing_through_a_link_keeps_the_link) {
    remove("link");
    assert_ok(pp_file_write("target", "old", 3, &error), &error);
    assert_int_equal(symlink("target", "link"), 0);
    assert_ok(pp_file_write("link", "new", 3, &error), &error);
    assert_holds("target", "new");
}

TEST(a_full_device_is_an_error_and_is_not_replaced) {
    assert_fails_with(pp_file_write("/dev/full", "x", 1, &error), &error,
                      "/dev/full: cannot write");
    struct stat status;
    assert_int_equal(stat("/dev/full", &status), 0);
    assert_true(S_ISCHR(status.st_mode));
}

TEST(a_file_past_the_limit_is_refused_even_if_it_has_no_size) {
    pp_bytes bytes;
    assert_ok(pp_file_write("five", "12345", 5, &error), &error);
    assert_fails_with(pp_file_read("five", 4, &bytes, &error), &error, "five: the file is larger");
    assert_fails_with(pp_file_read("/dev/zero", 99999, &bytes, &error), &error, "larger");
    assert_ok(pp_file_read("five", 5, &bytes, &error), &error);
    free(bytes.data);
}

TEST(errors_name_the_file_and_the_cause) {
    pp_bytes bytes;
    assert_fails_with(pp_file_read("absent", 9, &bytes, &error), &error, "absent: No such file");
    assert_fails_with(pp_file_read(".", 9, &bytes, &error), &error, ".: Is a directory");
    assert_fails_with(pp_file_write("absent/x", "x", 1, &error), &error, "absent/x: cannot write");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_file_stands_until_the_new_one_is_committed),
        cmocka_unit_test(writing_through_a_link_keeps_the_link),
        cmocka_unit_test(a_full_device_is_an_error_and_is_not_replaced),
        cmocka_unit_test(a_file_past_the_limit_is_refused_even_if_it_has_no_size),
        cmocka_unit_test(errors_name_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

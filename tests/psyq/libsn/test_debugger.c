// The debugger's file server, which is not there.
#include <libetc.h>
#include <libsn.h>
#include <unistd.h>

#include "support/apart.h"

static void use_the_hosts_files(void) {
    char bytes[4] = "abc";
    assert_int_equal(PCinit(), -1);
    assert_int_equal(PCcreat("new.dat", 0), -1);
    assert_int_equal(access("new.dat", F_OK), -1);
    assert_int_equal(PCopen("level1.dat", 0, 0), -1);
    assert_int_equal(PCread(STDIN_FILENO, bytes, 3), -1);
    assert_int_equal(PCwrite(STDOUT_FILENO, bytes, 3), -1);
    assert_int_equal(PClseek(STDOUT_FILENO, 0, 0), -1);
    assert_int_equal(PCclose(STDOUT_FILENO), -1);
}

TEST(every_call_fails_and_the_file_that_was_wanted_is_named) {
    assert_says_once(use_the_hosts_files, 0, "level1.dat is on the debugger's host");
}

TEST(polling_the_host_lets_time_pass) {
    int start = VSync(-1);
    for (int turn = 0; turn < 3000; turn++)
        pollhost();
    assert_int_equal(VSync(-1), start + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_fails_and_the_file_that_was_wanted_is_named),
        cmocka_unit_test(polling_the_host_lets_time_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Floating point, by the host's library.
#include <libmath.h>

#include "support/test.h"

TEST(the_header_gives_the_maths_calls_and_a_printf_with_fractions) {
    char text[16];
    volatile double side = -3;
    sprintf2(text, "%.2f", hypot(_ABS(side), 4));
    assert_string_equal(text, "5.00");
    assert_true(isnan(sqrt(side)));
    assert_int_equal(math_errno, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_gives_the_maths_calls_and_a_printf_with_fractions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

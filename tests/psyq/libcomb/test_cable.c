// The link cable, which is not plugged in.
#include <libcomb.h>

#include "support/test.h"

TEST(the_cable_keeps_the_settings_that_a_console_takes) {
    AddCOMB();
    assert_int_equal(CombSetBPS(38400), 0);
    assert_int_equal(CombSetBPS(38401), -1);
    assert_int_equal(CombSetBPS(0), -1);
    assert_int_equal(CombGetBPS(), 38400);
    assert_int_equal(CombSetPacketSize(4), 0);
    assert_int_equal(CombSetPacketSize(3), -1);
    assert_int_equal(CombGetPacketSize(), 4);
    CombSetControl(COMB_BIT_DTR);
    CombSetRTS(1);
    assert_int_equal(CombControlStatus(), COMB_BIT_DTR | COMB_BIT_RTS);
    DelCOMB();
}

TEST(the_other_console_never_answers) {
    AddCOMB();
    CombSetRTS(1);
    assert_int_equal(CombCTS(), 0);
    assert_int_equal(CombCancelRead(), 0);
    assert_int_equal(CombResetError(), 0);
    assert_int_equal(CombSioStatus(), COMB_TXRDY | COMB_TXU);
    assert_int_equal(CombBytesToRead(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cable_keeps_the_settings_that_a_console_takes),
        cmocka_unit_test(the_other_console_never_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

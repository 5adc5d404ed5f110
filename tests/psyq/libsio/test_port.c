// The serial port, with nothing plugged in.
#include <libetc.h>
#include <libsio.h>

#include "support/test.h"

enum { READ, WRITE };
enum { STATUS, CONTROL, MODE, BAUD, DATA };

TEST(the_port_keeps_its_settings) {
    AddSIO(115200);
    assert_int_equal(_sio_control(READ, BAUD, 0), 115200);
    assert_int_equal(_sio_control(READ, MODE, 0) & (MR_CHLEN_8 | MR_PEN), MR_CHLEN_8);
    _sio_control(WRITE, MODE, MR_CHLEN_7 | MR_SB_01);
    assert_int_equal(_sio_control(READ, MODE, 0), MR_CHLEN_7 | MR_SB_01 | MR_BR_16);
    _sio_control(WRITE, CONTROL, CR_TXEN | CR_RTS | CR_ERRRST);
    assert_int_equal(_sio_control(READ, CONTROL, 0), CR_TXEN | CR_RTS);
    assert_int_equal(_sio_control(WRITE, BAUD, 0), -1);
    assert_int_equal(_sio_control(READ, BAUD, 0), 115200);
    DelSIO();
    assert_int_equal(_sio_control(READ, CONTROL, 0), 0);
}

static int arrivals;

static void arrive(void) {
    arrivals++;
}

TEST(bytes_can_always_be_sent_and_none_arrive_while_time_passes) {
    AddSIO(9600);
    Sio1Callback(arrive);
    int start = VSync(-1);
    for (int turn = 0; turn < 3000; turn++) {
        _sio_control(WRITE, DATA, 'x');
        assert_int_equal(_sio_control(READ, STATUS, 0), SR_TXRDY | SR_TXU);
    }
    assert_true(VSync(-1) > start);
    assert_int_equal(arrivals, 0);
    assert_int_equal(Sio1Callback(NULL), (intptr_t)arrive);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_port_keeps_its_settings),
        cmocka_unit_test(bytes_can_always_be_sent_and_none_arrive_while_time_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

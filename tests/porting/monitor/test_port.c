// The port on a pseudo-terminal. That has no DTR or RTS, so this program's own `ioctl` notes them.
#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "porting/monitor/port.h"
#include "support/test.h"

static int board;
static char path[PATH_MAX];
// A letter for each change: 0 for both lines low, D for DTR alone, and ! for anything else. K is a
// key that had reached the board by then.
static char changes[32];

static bool has_input(int file) {
    return poll(&(struct pollfd){file, POLLIN, 0}, 1, 50) == 1;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int ioctl(int file, unsigned long request, ...) {
    (void)file;
    va_list arguments;
    va_start(arguments, request);
    int lines = request == TIOCMSET ? *va_arg(arguments, int *) : -1;
    va_end(arguments);
    for (char key; has_input(board) && read(board, &key, 1) == 1;)
        changes[strlen(changes)] = 'K';
    changes[strlen(changes)] = lines == 0 ? '0' : lines == TIOCM_DTR ? 'D' : '!';
    return 0;
}

static pp_port plug_in(void) {
    board = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(board >= 0 && grantpt(board) == 0 && unlockpt(board) == 0);
    snprintf(path, sizeof path, "%s", ptsname(board));
    memset(changes, 0, sizeof changes);
    pp_port port;
    pp_error error;
    assert_ok(pp_port_open(&port, path, &error), &error);
    assert_true(port.file >= 0);
    return port;
}

TEST(both_lines_go_low_at_once_and_stay_so_when_it_closes) {
    pp_port port = plug_in();
    struct termios settings;
    assert_int_equal(tcgetattr(port.file, &settings), 0);
    assert_int_equal(settings.c_cflag & (HUPCL | CRTSCTS), 0);
    assert_int_equal(settings.c_lflag & ECHO, 0); // or the board's log would press its buttons
    pp_port_close(&port);
    assert_string_equal(changes, "0");
}

TEST(dtr_alone_is_high_from_before_a_key_until_the_typing_stops) {
    pp_port port = plug_in();
    pp_port_type(&port, "x", 1, 10.0);
    pp_port_rest(&port, 10.1);
    pp_port_type(&port, "z", 1, 10.2);
    pp_port_rest(&port, 10.4);
    assert_string_equal(changes, "0D");
    pp_port_rest(&port, 10.5);
    pp_port_type(&port, "c", 1, 11.0);
    pp_port_close(&port);
    assert_string_equal(changes, "0DKK0DK0");
}

TEST(a_port_that_goes_away_is_closed_and_is_no_failure) {
    pp_port port = plug_in();
    char bytes[8];
    assert_int_equal(write(board, "hi", 2), 2);
    assert_true(has_input(port.file));
    assert_int_equal(pp_port_read(&port, bytes, sizeof bytes), 2);
    assert_int_equal(pp_port_read(&port, bytes, sizeof bytes), 0);
    assert_true(port.file >= 0);
    close(board);
    assert_int_equal(pp_port_read(&port, bytes, sizeof bytes), 0);
    assert_int_equal(port.file, -1);
    pp_error error;
    assert_ok(pp_port_open(&port, "absent", &error), &error);
    assert_int_equal(port.file, -1);
}

TEST(a_port_that_is_in_use_is_refused) {
    pp_port port = plug_in(), second;
    pp_error error;
    assert_fails_with(pp_port_open(&second, path, &error), &error, "in use");
    pp_port_close(&port);
}

TEST(one_board_is_found_among_other_ports_and_two_need_a_choice) {
    static const char *const names[] = {"./usb-FTDI_FT232R-if00",
                                        "./usb-Espressif_USB_JTAG_serial_debug_unit_01-if00",
                                        "./usb-Espressif_USB_JTAG_serial_debug_unit_02-if00"};
    pp_error error;
    for (size_t i = 0; i < PP_COUNT(names); i++)
        unlink(names[i]);
    for (size_t i = 0; i < 2; i++) {
        assert_ok(pp_file_write(names[i], "", 0, &error), &error);
        assert_ok(pp_port_find(".", path, &error), &error);
        assert_string_equal(path, i ? names[1] : "");
    }
    assert_ok(pp_file_write(names[2], "", 0, &error), &error);
    assert_fails_with(pp_port_find(".", path, &error), &error, "--port");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_lines_go_low_at_once_and_stay_so_when_it_closes),
        cmocka_unit_test(dtr_alone_is_high_from_before_a_key_until_the_typing_stops),
        cmocka_unit_test(a_port_that_goes_away_is_closed_and_is_no_failure),
        cmocka_unit_test(a_port_that_is_in_use_is_refused),
        cmocka_unit_test(one_board_is_found_among_other_ports_and_two_need_a_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

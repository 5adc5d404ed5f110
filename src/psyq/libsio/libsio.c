// The serial port, with nothing plugged in.
#include "psyq/console/console.h"
#include "psyq/libsio/port.h"

enum { READ, WRITE };
enum { STATUS, CONTROL, MODE, BAUD, DATA };

pp_serial_port pp_serial = {.divisor = 1};

long pp_serial_status(void) {
    pp_console_poll();
    return SR_TXRDY | SR_TXU;
}

static long set_baud(unsigned long baud) {
    if (baud == 0 || baud > PP_SERIAL_FASTEST || PP_SERIAL_FASTEST / baud > UINT16_MAX)
        return -1;
    pp_serial.divisor = PP_SERIAL_FASTEST / baud;
    return 0;
}

void pp_serial_open(unsigned long baud) {
    pp_serial.control = CR_TXEN | CR_RXEN;
    pp_serial.mode = MR_SB_11 | MR_CHLEN_8 | MR_BR_16;
    set_baud(baud);
}

long AddSIO(int baud) {
    pp_serial_open(baud);
    return 0;
}

long DelSIO(void) {
    pp_serial.control = 0;
    return 0;
}

static long read_register(unsigned long what) {
    switch (what) {
    case STATUS:
        return pp_serial_status();
    case CONTROL:
        return pp_serial.control;
    case MODE:
        return pp_serial.mode;
    case BAUD:
        return PP_SERIAL_FASTEST / pp_serial.divisor;
    default:
        return what == DATA ? 0 : -1;
    }
}

static long write_register(unsigned long what, unsigned long value) {
    switch (what) {
    case CONTROL: // the two reset bits act at once, and are not kept
        pp_serial.control = value & (0x1FFF & ~(CR_BUFSZ_8 | CR_ERRRST | CR_INTRST));
        return 0;
    case MODE:
        pp_serial.mode = (value & 0xFC) | MR_BR_16;
        return 0;
    case BAUD:
        return set_baud(value);
    default:
        return what == DATA ? 0 : -1;
    }
}

// There are no errors to reset. The console's gives -1 for that too.
long _sio_control(unsigned long command, unsigned long what, unsigned long value) {
    if (command == READ)
        return read_register(what);
    return command == WRITE ? write_register(what, value) : -1;
}

intptr_t Sio1Callback(void (*callback)(void)) {
    static intptr_t installed;
    intptr_t before = installed;
    installed = (intptr_t)callback;
    return before;
}

// The link cable, which is not plugged in.
#include <libcomb.h>

#include "psyq/libsio/port.h"

// A command and what it is about, as the macros give them.
#define REQUEST(command, what) ((command)*16 + (what))

enum { DEFAULT_BAUD = 9600, PACKET_SIZE_SHIFT = 8 };

void AddCOMB(void) {
    pp_serial_open(DEFAULT_BAUD);
}

void DelCOMB(void) {
    DelSIO();
}

void ChangeClearSIO(long acknowledge) {
    (void)acknowledge;
}

static long set_control(unsigned which, unsigned bits) {
    pp_serial.control = (pp_serial.control & ~which) | bits;
    return 0;
}

static long set_packet_size(u_long size) {
    for (unsigned power = 0; power < 4; power++) {
        if (size == 1U << power)
            return set_control(CR_BUFSZ_8, power << PACKET_SIZE_SHIFT);
    }
    return -1;
}

long _comb_control(unsigned long command, unsigned long what, u_long value) {
    static u_long wait_callback;
    u_long before = wait_callback;
    switch (REQUEST(command, what)) {
    case REQUEST(0, 0):
        return pp_serial_status();
    case REQUEST(0, 1):
        return (pp_serial.control & CR_DTR ? COMB_BIT_DTR : 0) |
               (pp_serial.control & CR_RTS ? COMB_BIT_RTS : 0);
    case REQUEST(0, 2):
        return pp_serial.mode;
    case REQUEST(0, 3):
        return PP_SERIAL_FASTEST / pp_serial.divisor;
    case REQUEST(0, 4):
        return 1 << ((pp_serial.control & CR_BUFSZ_8) >> PACKET_SIZE_SHIFT);
    case REQUEST(1, 1):
        return set_control(CR_DTR | CR_RTS, (value & COMB_BIT_DTR ? CR_DTR : 0) |
                                                (value & COMB_BIT_RTS ? CR_RTS : 0));
    case REQUEST(1, 2):
        pp_serial.mode = value;
        return 0;
    case REQUEST(1, 3):
        return value == 0 || PP_SERIAL_FASTEST % value ? -1 : _sio_control(1, 3, value);
    case REQUEST(1, 4):
        return set_packet_size(value);
    case REQUEST(3, 0):
        return set_control(CR_RTS, value ? CR_RTS : 0);
    case REQUEST(3, 1):
        return (pp_serial_status() & COMB_CTS) != 0;
    case REQUEST(4, 0):
        wait_callback = value;
        return (long)before;
    default: // nothing is being sent or received, so there is nothing to count, cancel or reset
        return 0;
    }
}

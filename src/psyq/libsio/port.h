// The serial port's registers, which libsio and libcomb share.
#ifndef PP_PSYQ_LIBSIO_PORT_H
#define PP_PSYQ_LIBSIO_PORT_H

#include <libsio.h>

// The bits a second with a divisor of 1.
enum { PP_SERIAL_FASTEST = 2073600 };

typedef struct pp_serial_port {
    uint16_t control, mode, divisor;
} pp_serial_port;

extern pp_serial_port pp_serial;

// Ready to send and with nothing received, for ever. Time passes, as games spin on this.
long pp_serial_status(void);
// Eight bits, no parity and two stop bits, sending and receiving.
void pp_serial_open(unsigned long baud);

#endif

// The serial port. Nothing is plugged in: settings are kept, bytes that are sent are lost, and none
// arrive. printf goes on writing to the host's output.
//
//     AddSIO(115200);
//     while (_sio_control(0, 0, 0) & SR_RXRDY)
//         take(_sio_control(0, 4, 0));
//     _sio_control(1, 4, '>');
//     DelSIO();
#ifndef PP_PSYQ_LIBSIO_H
#define PP_PSYQ_LIBSIO_H

#include "pocketport_types.h"

PP_C_BEGIN

// The status register.
#define SR_TXRDY 0x001
#define SR_RXRDY 0x002
#define SR_TXU 0x004
#define SR_PERROR 0x008
#define SR_OE 0x010
#define SR_FE 0x020
#define SR_DSR 0x080
#define SR_CTS 0x100
#define SR_IRQ 0x200
#define SIO_TXRDY SR_TXRDY
#define SIO_RXRDY SR_RXRDY
#define SIO_TXU SR_TXU
#define SIO_PERROR SR_PERROR
#define SIO_OE SR_OE
#define SIO_FE SR_FE
#define SIO_DSR SR_DSR
#define SIO_CTS SR_CTS

// The control register.
#define CR_TXEN 0x0001
#define CR_DTR 0x0002
#define CR_RXEN 0x0004
#define CR_BRK 0x0008
#define CR_ERRRST 0x0010
#define CR_RTS 0x0020
#define CR_INTRST 0x0040
#define CR_BUFSZ_1 0x0000
#define CR_BUFSZ_2 0x0100
#define CR_BUFSZ_4 0x0200
#define CR_BUFSZ_8 0x0300
#define CR_TXIEN 0x0400
#define CR_RXIEN 0x0800
#define CR_DSRIEN 0x1000
#define SIO_BIT_DTR CR_DTR
#define SIO_BIT_RTS CR_RTS

// The mode register: the rate's divisor, a character's bits, parity and stop bits.
#define MR_BR_1 0x01
#define MR_BR_16 0x02
#define MR_BR_64 0x03
#define MR_CHLEN_5 0x00
#define MR_CHLEN_6 0x04
#define MR_CHLEN_7 0x08
#define MR_CHLEN_8 0x0C
#define MR_PEN 0x10
#define MR_P_EVEN 0x20
#define MR_SB_00 0x00
#define MR_SB_01 0x40
#define MR_SB_10 0x80
#define MR_SB_11 0xC0

// Both give 0.
long AddSIO(int baud);
long DelSIO(void);
// `command` is 0 to read, 1 to write and 2 to reset. `what` is 0 for the status, 1 control, 2 mode,
// 3 the bits a second and 4 a byte.
long _sio_control(unsigned long command, unsigned long what, unsigned long value);

PP_UNPROTOTYPED_BEGIN
// The function would be called when a byte arrives. Gives the one before.
intptr_t Sio1Callback(void (*callback)());
PP_UNPROTOTYPED_END

PP_C_END

#endif

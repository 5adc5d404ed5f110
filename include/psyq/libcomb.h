// The link cable. None is plugged in: settings are kept, and the other console never answers.
//
//     AddCOMB();
//     CombSetBPS(38400);
//     CombSetRTS(1);
//     if (!CombCTS())
//         show("There is no link cable.");
#ifndef PP_PSYQ_LIBCOMB_H
#define PP_PSYQ_LIBCOMB_H

#include "pocketport_types.h"

PP_C_BEGIN

// CombSioStatus.
#define COMB_TXRDY 0x001
#define COMB_RXRDY 0x002
#define COMB_TXU 0x004
#define COMB_PERROR 0x008
#define COMB_OE 0x010
#define COMB_FE 0x020
#define COMB_DSR 0x080
#define COMB_CTS 0x100

// CombControlStatus and CombSetControl.
#define COMB_BIT_DTR 1
#define COMB_BIT_RTS 2

void AddCOMB(void);
void DelCOMB(void);
void ChangeClearSIO(long acknowledge);
long _comb_control(unsigned long command, unsigned long what, u_long value);

#define CombSioStatus() _comb_control(0, 0, 0)
#define CombControlStatus() _comb_control(0, 1, 0)
#define CombGetMode() _comb_control(0, 2, 0)
#define CombGetBPS() _comb_control(0, 3, 0)
#define CombGetPacketSize() _comb_control(0, 4, 0)
#define CombBytesRemaining(reading) _comb_control(0, 5, reading)
#define CombBytesToWrite() CombBytesRemaining(0)
#define CombBytesToRead() CombBytesRemaining(1)
#define CombAsyncRequest(reading) _comb_control(0, 6, reading)

#define CombSetControl(lines) _comb_control(1, 1, lines)
#define CombSetMode(mode) _comb_control(1, 2, mode)
// Gives -1 unless the rate divides 2073600.
#define CombSetBPS(rate) _comb_control(1, 3, rate)
#define CombSetPacketSize(size) _comb_control(1, 4, size)

#define CombReset() _comb_control(2, 0, 0)
#define CombResetError() _comb_control(2, 1, 0)
#define CombCancelWrite() _comb_control(2, 2, 0)
#define CombCancelRead() _comb_control(2, 3, 0)

#define CombSetRTS(on) _comb_control(3, 0, on)
#define CombCTS() _comb_control(3, 1, 0)
#define CombWaitCallback(callback) _comb_control(4, 0, (u_long)(callback))
#define CombResetVBLANK() _comb_control(5, 0, 0)

PP_C_END

#endif

// The pad driver with analog sticks and rumble. Each port holds a DualShock, or nothing.
//
//     static u_char pads[2][34], motors[2], order[6] = {0, 1, 255, 255, 255, 255};
//     PadInitDirect(pads[0], pads[1]), PadStartCom();
//     ...                                     // and once PadGetState(0) is PadStateStable:
//     PadSetMainMode(0, 1, 3);                // analog, and locked so
//     PadSetAct(0, motors, 2), PadSetActAlign(0, order);
//
// At each blank a buffer gets: 0, or 0xFF for no pad; 0x41 for digital or 0x73 for analog; two
// bytes of buttons, clear while held; and if analog, the right stick's x and y and then the left's.
// A pad starts digital. Pushing a stick stands for its ANALOG button, unless the mode is locked.
//
// `port` is 0x00 or 0x10. The numbers after each are a multitap's, and none is plugged in.
#ifndef PP_PSYQ_LIBPAD_H
#define PP_PSYQ_LIBPAD_H

#include "pocketport_types.h"

PP_C_BEGIN

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

#define PadStateDiscon 0
#define PadStateFindPad 1  // it was found at the last blank
#define PadStateFindCTP1 2 // a pad older than the DualShock
#define PadStateFindCTP2 3
#define PadStateReqInfo 4
#define PadStateExecCmd 5 // a setting is on its way, until the next blank
#define PadStateStable 6

// What PadInfoMode is asked.
#define InfoModeCurID 1 // 4 for digital, and 7 for analog
#define InfoModeCurExID 2
#define InfoModeCurExOffs 3
#define InfoModeIdTable 4 // the mode at `index`, or their count for -1

// What PadInfoAct is asked. Motor 0 is the small one, which is on or off; motor 1 takes a speed.
#define InfoActFunc 1
#define InfoActSub 2
#define InfoActSize 3
#define InfoActCurr 4
#define InfoActSign 5

// The current that the console can give to motors, and what an older pad's takes.
#define PadMaxCurr 60
#define PadCurrCTP1 10

void PadInitDirect(unsigned char *first, unsigned char *second);
void PadInitMtap(unsigned char *first, unsigned char *second);
void PadStartCom(void);
void PadStopCom(void);
// Bits 0 and 1 enable the two ports. Gives the bits before.
unsigned PadEnableCom(unsigned wanted);
// 1 if the pads have been read since this was last asked.
int PadChkVsync(void);
int PadGetState(int port);

int PadInfoMode(int port, int term, int index);
// A `motor` of -1 gives their count.
int PadInfoAct(int port, int motor, int term);
// The sets of motors that can run together. -1 gives the count of sets, or of a set's motors.
int PadInfoComb(int port, int set, int index);

// These two give 0 if there is no pad to ask. `lock` is 3 to lock the mode.
int PadSetMainMode(int port, int index, int lock);
// Which motor each of the six bytes given to PadSetAct drives, with 255 for none.
int PadSetActAlign(int port, unsigned char *motors);
// The bytes are read at every blank from now on.
void PadSetAct(int port, unsigned char *bytes, int count);

// No light gun is plugged in, so its positions are always none.
void PadInitGun(unsigned char *positions, int count);
void PadEnableGun(unsigned char guns);
void PadRemoveGun(void);

PP_C_END

#endif

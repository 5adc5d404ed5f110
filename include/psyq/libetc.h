// The vertical blank, callbacks, the simple pad driver and the scratchpad.
//
//     PadInit(0);
//     while (!(PadRead(0) & PADstart)) {
//         draw_frame();
//         VSync(0);
//     }
//
// Time passes only in VSync and in polling calls, and callbacks run there, on the game's thread.
#ifndef LIBETC_H
#define LIBETC_H

#include "pocketport_types.h"

#ifdef __psyz // which declares these here
#include "libpad.h"
#include "libtap.h"
#endif

PP_C_BEGIN

#define MODE_NTSC 0 // 59.94 Hz
#define MODE_PAL 1  // 50 Hz

// PadRead's bits. L is the direction pad, and R the four shapes: up is triangle and down is cross.
#define PADL2 0x0001
#define PADR2 0x0002
#define PADL1 0x0004
#define PADR1 0x0008
#define PADRup 0x0010
#define PADRright 0x0020
#define PADRdown 0x0040
#define PADRleft 0x0080
#define PADselect 0x0100
#define PADi 0x0200 // the left stick's button
#define PADj 0x0400 // the right stick's
#define PADstart 0x0800
#define PADLup 0x1000
#define PADLright 0x2000
#define PADLdown 0x4000
#define PADLleft 0x8000
#define PADh PADstart
#define PADk PADselect
#define PADl PADR1
#define PADm PADR2
#define PADn PADL1
#define PADo PADL2
#define MOUSEleft 0x0008
#define MOUSEright 0x0004
// A button of port 0 or 1.
#define _PAD(port, button) ((unsigned)(button) << 16 * (port))

// The scratchpad is 1 KB, and `word` counts 32 bits in both layouts.
#if defined(PP_LAYOUT_CONSOLE) && defined(__linux__) // a handheld has nothing at this address
#define getScratchAddr(word) ((u_long *)0x1F800000 + (word))
#else
extern uint32_t pp_scratchpad[256];
#define getScratchAddr(word) ((u_long *)(pp_scratchpad + (word)))
#endif

// Mode 0 waits for the next blank, and a mode above 1 until that many have come since the last
// wait. Those, and mode 1, which does not wait, give the scanlines since the last wait. A negative
// mode gives the count of blanks.
int VSync(int mode);

PP_UNPROTOTYPED_BEGIN
// The function is called at every blank; NULL stops that. Gives the one before, whose address fits
// Sony's `int` only on a 32-bit target.
intptr_t VSyncCallback(void (*callback)());
// The same for one of eight slots, which are called in order. VSyncCallback's is slot 4.
intptr_t VSyncCallbacks(int slot, void (*callback)());
PP_UNPROTOTYPED_END

// StopCallback holds every callback back. RestartCallback takes them up again; so does
// ResetCallback, but that it forgets the VSync callbacks. Otherwise it has nothing to do.
int StopCallback(void);
int RestartCallback(void);
int ResetCallback(void);
// Whether this is a callback.
int CheckCallback(void);

// Gives the mode before. The display changes at the next PutDispEnv.
long SetVideoMode(long mode);
long GetVideoMode(void);

extern int PadIdentifier;
void PadInit(int mode);
// The buttons held at the last blank, with the second port's in bits 16 to 31. `id` is ignored.
u_long PadRead(int id);
void PadStop(void);

PP_C_END

#endif

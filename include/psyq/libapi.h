// The kernel: events, root counters, threads, the BIOS's pad driver, files and memory cards.
// Every handler runs on the game's thread, inside VSync or a polling call such as TestEvent.
//
//     long done = OpenEvent(SwCARD, EvSpIOE, EvMdNOINTR, NULL);
//     EnableEvent(done);
//     _card_info(0);
//     while (!TestEvent(done))
//         continue;
#ifndef LIBAPI_H
#define LIBAPI_H

#include "kernel.h"
#include "libcard.h"
#include "pocketport_heaps.h"
#include "pocketport_types.h"

PP_C_BEGIN

PP_UNPROTOTYPED_BEGIN

// Events. One is opened disabled; OpenEvent gives -1 when all are in use.
long OpenEvent(unsigned long source, long spec, long mode, long (*handler)());
long CloseEvent(long event);
long EnableEvent(long event);
long DisableEvent(long event);
// 1 if the event has come since it was last tested.
long TestEvent(long event);
// Waits for the event and gives 1, or gives 0 at once if it is not enabled.
long WaitEvent(long event);
void DeliverEvent(unsigned long source, unsigned long spec);
void UnDeliverEvent(unsigned long source, unsigned long spec);

// Threads take turns only at ChangeTh. Each is given a stack that suits this processor, so `sp` and
// `gp` are not used. The first thread is DescTH. OpenTh gives -1 when all 16 are in use.
long OpenTh(long (*entry)(), unsigned long sp, unsigned long gp);
int CloseTh(long thread);
int ChangeTh(long thread);

PP_UNPROTOTYPED_END

// Root counters. One counts up to `target` and starts again; with RCntMdINTR it then delivers the
// event (counter, EvSpINT), between StartRCnt and StopRCnt. RCntCNT3 has only the event, at each
// blank.
long SetRCnt(unsigned long counter, unsigned short target, long mode);
long GetRCnt(unsigned long counter);
long ResetRCnt(unsigned long counter);
long StartRCnt(unsigned long counter);
long StopRCnt(unsigned long counter);

// The BIOS's pad driver. It fills the two buffers at each blank, as <libpad.h> describes. The pad
// is an analog one only while a stick is pushed.
long InitPAD(char *first, long first_size, char *second, long second_size);
long StartPAD(void);
void StopPAD(void);
void EnablePAD(void);
void DisablePAD(void);

// The 16 by 15 bitmap of a Shift-JIS character, two bytes a row, or -1 if the console has none.
// Here only Latin letters, digits and signs have a shape, and the others are a box.
intptr_t Krom2RawAdd(unsigned long code);
intptr_t Krom2RawAdd2(unsigned short code);

void SwEnterCriticalSection(void);
void SwExitCriticalSection(void);

// SetConf closes every event and every other thread. Its numbers are only kept for GetConf.
long SetConf(unsigned long events, unsigned long threads, unsigned long stack);
void GetConf(unsigned long *events, unsigned long *threads, unsigned long *stack);

// The processor's registers. The stack stays where it is: SetSp only gives what GetSp does.
u_long GetSp(void);
u_long SetSp(u_long sp);
u_long GetSysSp(void);
u_long GetGp(void);
unsigned long GetSr(void);
unsigned long GetCr(void);

// These have nothing to do off the console.
void FlushCache(void);
void SetMem(long megabytes);
void ChangeClearPAD(long acknowledge);
long ChangeClearRCnt(long counter, long acknowledge);
void _96_init(void);
void _96_remove(void);

// A console executable cannot be run here: build its source as a stage. Load and LoadTest say so
// and give 0. The others end the program with a message.
struct EXEC;
long Load(char *name, struct EXEC *exec);
long LoadTest(char *name, struct EXEC *exec);
long Exec(struct EXEC *exec, long argc, char **argv);
long LoadExec(char *name, unsigned long stack, unsigned long stack_size);
void _boot(void);
void SystemError(char kind, long code);

PP_C_END

#endif

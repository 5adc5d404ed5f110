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
#include "pocketport_types.h"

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

PP_UNPROTOTYPED_END

#endif

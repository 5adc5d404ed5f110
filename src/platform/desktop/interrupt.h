// Ctrl-C and its like end a run at the next frame, with its files complete.
#ifndef PP_PLATFORM_DESKTOP_INTERRUPT_H
#define PP_PLATFORM_DESKTOP_INTERRUPT_H

#include <stdbool.h>

// A game that does not reach its next frame in this time is ended by the signal after all.
enum { PP_INTERRUPT_GRACE_SECONDS = 2 };

void pp_interrupt_catch(void);
bool pp_interrupt_pending(void);
// Lifts that deadline, so that the files can be finished however slow the disk is.
void pp_interrupt_allow_time(void);
// Ends the process by the signal, if one came, so that whoever started it sees the cause.
void pp_interrupt_deliver(void);

#endif

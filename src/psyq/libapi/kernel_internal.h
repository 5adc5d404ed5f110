// What the kernel's files ask of each other.
#ifndef PP_PSYQ_LIBAPI_KERNEL_INTERNAL_H
#define PP_PSYQ_LIBAPI_KERNEL_INTERNAL_H

#include <stdint.h>

// Sony's library has this and its headers do not, so games declare it. It calls a function at an
// interrupt line, or with NULL shuts the line, and gives the function before.
intptr_t InterruptCallback(int line, void (*callback)(void));

// From now on, each vertical blank delivers its events.
void pp_kernel_deliver_blanks(void);

void pp_kernel_close_events(void);
// All but the one that is running.
void pp_kernel_close_threads(void);

#endif

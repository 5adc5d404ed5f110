// Telling a porter where a game is stuck in a loop that lets no time pass.
#ifndef PP_PLATFORM_WATCHDOG_H
#define PP_PLATFORM_WATCHDOG_H

#include <stdint.h>

// Call it once, on the game's thread. `progress` is called from anywhere in that thread, as a
// signal handler is, and gives a number that changes for as long as the game is not stuck.
void pp_watchdog_start(uint32_t (*progress)(void));

#endif

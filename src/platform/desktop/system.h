// What linux/ and windows/ each give the desktop, beside interrupt.h and the seams above.
#ifndef PP_PLATFORM_DESKTOP_SYSTEM_H
#define PP_PLATFORM_DESKTOP_SYSTEM_H

#include <pthread.h>

// As pthread_create, but that signals are left to the game's thread.
int pp_system_start_thread(pthread_t *id, void *(*run)(void *argument), void *argument);

#endif

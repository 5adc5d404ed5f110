// Lines of execution that take turns on the game's thread, each with a stack of its own.
#ifndef PP_PLATFORM_COROUTINE_H
#define PP_PLATFORM_COROUTINE_H

#include <stddef.h>

typedef struct pp_coroutine pp_coroutine;

// The memory that one needs, with a stack on which any call of the platform can be made.
size_t pp_coroutine_size(void);
// Makes one in that memory, which is aligned as malloc's is. It calls `entry` when it is first
// switched to, and `entry` must not return.
pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void));
// Frees what it holds beside that memory. It is not the one that is running.
void pp_coroutine_end(pp_coroutine *coroutine);
// The one that the game began on.
pp_coroutine *pp_coroutine_first(void);

// Returns when something switches back.
void pp_coroutine_switch(pp_coroutine *from, pp_coroutine *to);

#endif

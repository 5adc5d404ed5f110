// What a target supplies for the heap of the console layout.
#ifndef PP_PLATFORM_CONSOLE_MEMORY_H
#define PP_PLATFORM_CONSOLE_MEMORY_H

// The host's own heap lies above it.
extern char pp_console_heap_start[], pp_console_heap_end[];

void pp_console_lock_heap(void);
void pp_console_unlock_heap(void);

#endif

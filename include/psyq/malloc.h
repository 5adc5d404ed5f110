// malloc and the console's other heaps, with all of the host's <malloc.h> if it has one.
//
//     #include <malloc.h>
//     InitHeap3(memory, sizeof memory);
//     char *name = malloc3(16);
//     strcpy(name, "PLAYER");
//     free3(name);
#pragma GCC system_header

#if __has_include_next(<malloc.h>)
#include_next <malloc.h>
#else
#include <stdlib.h>
#endif

#include "pocketport_heaps.h"

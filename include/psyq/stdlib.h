// The host's <stdlib.h>, whole, with what Sony's adds to it: the console's rand and its heaps.
//
//     #include <stdlib.h>
//     InitHeap3(memory, sizeof memory);
//     int *roll = malloc3(sizeof *roll);
//     *roll = rand() % 6;
//     free3(roll);
#pragma GCC system_header

// Sony's has no `random`, and so games have their own.
#if defined(PP_LAYOUT_CONSOLE) && !defined(random)
#define random pp_hidden_random
#include_next <stdlib.h>
#undef random
#else
#include_next <stdlib.h>
#endif

#include "pocketport_heaps.h"
#include "rand.h"

// The scratchpad of the wide layout. On a desktop the console layout has the console's address.
#include <libetc.h>

#if !defined(PP_LAYOUT_CONSOLE) || !defined(__linux__)
_Alignas(16) uint32_t pp_scratchpad[256];
#endif

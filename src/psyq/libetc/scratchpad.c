// The scratchpad of the wide layout. The console layout has it at the console's address.
#include <libetc.h>

#if !defined(PP_LAYOUT_CONSOLE) || defined(__XTENSA__)
_Alignas(16) uint32_t pp_scratchpad[256];
#endif

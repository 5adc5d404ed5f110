// The scratchpad. It is alone in this file, so that a link can put it elsewhere: in fast RAM, or at
// the console's address.
#include <libetc.h>

__attribute__((__weak__)) _Alignas(16) uint32_t pp_scratchpad[256];

// Hands a dump to the board's player, a buffer of packets at a time.
#ifndef PP_PORTING_SIM_FEED_H
#define PP_PORTING_SIM_FEED_H

#include "porting/sim/sim.h"

// Fills `sim->bytes` with at most `room` bytes. Returns how many, which is 0 at the dump's end.
size_t pp_sim_feed(pp_sim *sim, size_t room);

#endif

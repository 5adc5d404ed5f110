// Holds a packet to one array, where the sanitizers know only whole variables.
#ifndef PP_PSYQ_CHECK_POOLS_H
#define PP_PSYQ_CHECK_POOLS_H

#include "psyq/check/tags.h"

// Reports a packet whose `size` bytes are not in a pool, and fills in its home.
void pp_check_home(pp_history *packet, size_t size, const pp_site *site);
// Where each struct of an array has a table and a pool, reports a packet that is in step with the
// pool of `entry`'s struct, and lies in a later one.
void pp_check_owner(const pp_history *packet, size_t size, uintptr_t entry, const pp_site *site);
// Reports a packet that carries on from a full pool into the next. Call it as the packet is added
// to `entry`, after the above and before its history says so.
void pp_check_walk(const pp_history *packet, size_t size, uintptr_t entry, const pp_site *site);

#endif

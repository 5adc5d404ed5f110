// Widens the red zone after each of the game's static variables.
#ifndef PP_PSYQ_CHECK_GAPS_H
#define PP_PSYQ_CHECK_GAPS_H

#include "psyq/check/variables.h"

void pp_check_poison_gaps(void);
// The variable before the gap that holds the address. Its kind is unknown if this is no gap.
pp_block pp_block_before_gap(uintptr_t address);

#endif

// Starts the checks before main. Nothing refers to this file: a game's link asks for it by name.
#include "psyq/check/faults.h"
#include "psyq/check/gaps.h"
#include "psyq/check/report.h"
#include "psyq/check/sanitizers.h"
#include "psyq/check/stages.h"
#include "psyq/check/threads.h"

void pp_check_start(void);

// This object is linked after the game's, so every stage has been registered by now.
__attribute__((constructor)) void pp_check_start(void) {
    pp_check_read_allowances();
    pp_check_catch_faults();
    pp_check_poison_gaps();
    pp_check_guard_stages();
    pp_check_hear_sanitizers();
    pp_check_switch_on();
}

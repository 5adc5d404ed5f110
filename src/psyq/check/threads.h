// Which thread is the game's: the first to call the SDK once the checks have started.
#ifndef PP_PSYQ_CHECK_THREADS_H
#define PP_PSYQ_CHECK_THREADS_H

#include <stdbool.h>

// Until this is called every check passes, as it must in the kit's own tests of odd input.
void pp_check_switch_on(void);
// Every hook asks this first. It reports a thread that has no business in the SDK, and is true if
// the hook should go on to check.
bool pp_check_enter(void);
bool pp_check_on_game_thread(void);

#endif

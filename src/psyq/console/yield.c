// The call that a game adds to a loop which has none.
#include <pocketport/pocketport.h>

#include "psyq/console/console.h"

void pp_yield(void) {
    pp_console_poll();
}

// Critical sections.
#include <libapi.h>

#include "psyq/console/console.h"

int EnterCriticalSection(void) {
    return !pp_console_hold_interrupts(true);
}

void ExitCriticalSection(void) {
    pp_console_hold_interrupts(false);
}

void SwEnterCriticalSection(void) {
    EnterCriticalSection();
}

void SwExitCriticalSection(void) {
    ExitCriticalSection();
}

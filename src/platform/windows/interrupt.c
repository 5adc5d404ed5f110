// Windows calls the handler on a thread of its own, and ends the process when that says so.
#include "platform/desktop/interrupt.h"

#include <stdatomic.h>
#include <stdio.h>
#include <windows.h>

static atomic_bool received, may_take_time;

static BOOL WINAPI on_event(DWORD event) {
    (void)event;
    received = true;
    Sleep(1000 * PP_INTERRUPT_GRACE_SECONDS);
    if (may_take_time)
        Sleep(INFINITE);
    return FALSE;
}

void pp_interrupt_catch(void) {
    SetConsoleCtrlHandler(on_event, TRUE);
}

bool pp_interrupt_pending(void) {
    return received;
}

void pp_interrupt_allow_time(void) {
    may_take_time = true;
}

void pp_interrupt_deliver(void) {
    if (!received)
        return;
    fflush(NULL);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

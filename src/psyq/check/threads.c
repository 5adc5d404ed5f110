// The SDK is compiled with -finstrument-functions, so every one of its calls comes through here.
#include "psyq/check/threads.h"

#include <stdatomic.h>

#include "psyq/check/faults.h"
#include "psyq/check/report.h"

static bool switched_on;
static _Thread_local enum { NEW, GAME, OTHER, KIT } role;

void __cyg_profile_func_enter(void *function, void *caller);
void __cyg_profile_func_exit(void *function, void *caller);

void pp_check_switch_on(void) {
    switched_on = true;
}

bool pp_check_on_game_thread(void) {
    return role == GAME;
}

static void meet_thread(void) {
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&taken)) {
        role = GAME;
        pp_check_give_fault_stack();
        return;
    }
    // The kit's own threads, which mix and draw, have no frame of the game's.
    pp_backtrace trace = pp_backtrace_here();
    pp_source_line line;
    role = pp_backtrace_lines(&trace, &line, 1) > 0 ? OTHER : KIT;
}

bool pp_check_enter(void) {
    if (role == NEW && switched_on) {
        meet_thread();
    }
    if (role == OTHER) {
        pp_site site = PP_SITE();
        pp_check_fail(PP_RULE_THREAD, &site,
                      "this calls the SDK from a thread that is not the game's");
    }
    return role == GAME;
}

void __cyg_profile_func_enter(void *function, void *caller) {
    (void)function;
    (void)caller;
    if (role != GAME) {
        pp_check_enter();
    }
}

void __cyg_profile_func_exit(void *function, void *caller) {
    (void)function;
    (void)caller;
}

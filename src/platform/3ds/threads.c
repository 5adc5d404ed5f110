// Threads, and the clock. Equal priorities do not take turns, so a helper on the game's own core
// goes ahead of it.
#include <stdlib.h>

#include "handheld/chores.h"
#include "platform/3ds/system.h"
#include "platform/arm11/arm11.h"
#include "platform/disc.h"
#include "platform/engine.h"

enum { GAME_CORE = -2, SYSTEM_CORE = 1, SPARE_CORE = 2 };
enum { STACK_SIZE = 64 << 10, HIGHEST_PRIORITY = 0x18 };
enum { SYSTEM_CORE_SHARE = 70 }; // per cent; the SD card's driver needs the rest

static struct {
    LightLock timers;
    bool placed;
    pp_3ds_place next;
    Thread helper;
    LightEvent offered;
    pp_chores chores;
    atomic_bool stopping;
} threads;

__attribute__((__constructor__(101))) static void make_locks(void) {
    LightLock_Init(&threads.timers);
    LightEvent_Init(&threads.offered, RESET_ONESHOT);
}

static Thread start_on(int core, int lead, void (*work)(void *argument), void *argument) {
    s32 priority = 0;
    svcGetThreadPriority(&priority, CUR_THREAD_HANDLE);
    priority = priority - lead > HIGHEST_PRIORITY ? priority - lead : HIGHEST_PRIORITY;
    return threadCreate(work, argument, STACK_SIZE, priority, core, false);
}

// The system's core takes one thread. Whether the spare takes any depends on the launcher.
Thread pp_3ds_start_thread(void (*work)(void *argument), void *argument, pp_3ds_place place) {
    bool is_new = false;
    APT_CheckNew3DS(&is_new);
    if (place == PP_ON_THE_SPARE)
        return is_new ? start_on(SPARE_CORE, 1, work, argument) : NULL;
    Thread thread = NULL;
    if (place == PP_ON_ANOTHER_CORE && is_new)
        thread = start_on(SPARE_CORE, 2, work, argument);
    if (place == PP_ON_ANOTHER_CORE && !thread &&
        R_SUCCEEDED(APT_SetAppCpuTimeLimit(SYSTEM_CORE_SHARE)))
        thread = start_on(SYSTEM_CORE, 2, work, argument);
    return thread ? thread : start_on(GAME_CORE, 2, work, argument);
}

void pp_3ds_join(Thread thread) {
    threadJoin(thread, U64_MAX);
    threadFree(thread);
}

static void help(void *unused) {
    (void)unused;
    for (; !threads.stopping; LightEvent_Wait(&threads.offered))
        pp_chores_take(&threads.chores, 1);
}

static void share(pp_chore *chore, void *argument, int count) {
    pp_chores_offer(&threads.chores, chore, argument, count);
    LightEvent_Signal(&threads.offered);
    pp_chores_take(&threads.chores, 0);
    while (!pp_chores_are_done(&threads.chores))
        svcSleepThread(0);
}

pp_share *pp_3ds_start_sharing(void) {
    threads.helper = pp_3ds_start_thread(help, NULL, PP_ON_THE_SPARE);
    return threads.helper ? share : NULL;
}

void pp_3ds_stop_sharing(void) {
    threads.stopping = true;
    LightEvent_Signal(&threads.offered);
    pp_3ds_join(threads.helper);
    threads.helper = NULL;
}

// libctru's CondVar loses a wake-up if the waker waits on it before the sleeper has got to sleep.
// So each side has an event, which remembers.
struct pp_disc_thread {
    Thread id;
    _Atomic(Thread) own; // the same, but set before its work begins
    LightLock lock;
    LightEvent woken[2]; // the second is its own
    void (*work)(void *context);
    void *context;
};

void pp_3ds_place_next_thread(pp_3ds_place place) {
    threads.placed = true;
    threads.next = place;
}

static void run(void *started) {
    pp_disc_thread *thread = started;
    thread->own = threadGetCurrent();
    thread->work(thread->context);
}

// A PsyQ game's reader only waits for the card, where a story's also checks what it reads.
bool pp_disc_thread_start(pp_disc_thread **thread, void (*work)(void *context), void *context) {
    pp_3ds_place usual = pp_program_is_a_story ? PP_ON_ANOTHER_CORE : PP_BESIDE_THE_GAME;
    pp_3ds_place place = threads.placed ? threads.next : usual;
    pp_disc_thread *it = *thread = malloc(sizeof *it);
    threads.placed = false;
    if (!it)
        return false;
    *it = (pp_disc_thread){.work = work, .context = context};
    LightLock_Init(&it->lock);
    for (int side = 0; side < 2; side++)
        LightEvent_Init(&it->woken[side], RESET_ONESHOT);
    if ((it->id = pp_3ds_start_thread(run, it, place)))
        return true;
    free(it);
    *thread = NULL;
    return false;
}

void pp_disc_thread_join(pp_disc_thread *thread) {
    pp_3ds_join(thread->id);
    free(thread);
}

void pp_disc_thread_lock(pp_disc_thread *thread) {
    LightLock_Lock(&thread->lock);
}

void pp_disc_thread_unlock(pp_disc_thread *thread) {
    LightLock_Unlock(&thread->lock);
}

// The game's thread has no handle.
static bool is_own(const pp_disc_thread *thread) {
    return threadGetCurrent() && threadGetCurrent() == thread->own;
}

void pp_disc_thread_wait(pp_disc_thread *thread) {
    LightLock_Unlock(&thread->lock);
    LightEvent_Wait(&thread->woken[is_own(thread)]);
    LightLock_Lock(&thread->lock);
}

void pp_disc_thread_wake(pp_disc_thread *thread) {
    LightEvent_Signal(&thread->woken[!is_own(thread)]);
}

int64_t pp_platform_microseconds(void) {
    return (int64_t)((double)svcGetSystemTick() / CPU_TICKS_PER_USEC);
}

void pp_3ds_hold_timers(bool held) {
    (held ? LightLock_Lock : LightLock_Unlock)(&threads.timers);
}

void pp_platform_sleep_until(int64_t microseconds) {
    int64_t left = microseconds - pp_platform_microseconds();
    if (left > 0)
        svcSleepThread(1000 * left);
    pp_3ds_hold_timers(true);
    pp_3ds_hold_timers(false);
}

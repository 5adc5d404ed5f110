#include "platform/desktop/pacer.h"

#include <time.h>

#include "platform/engine.h"

enum { SECOND = 1000000000, NTSC_PERIOD = 16683333, PAL_PERIOD = 20000000 };

// A game that is a little late catches up. One that was held up for longer would race to do so.
enum { MAX_FRAMES_LATE = 4 };

int64_t pp_pacer_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

int64_t pp_pacer_frame_ready(pp_pacer *pacer, pp_refresh refresh, int64_t now) {
    if (pacer->count == 0)
        pacer->due = pacer->resumed = now;
    pacer->period = refresh == PP_REFRESH_PAL ? PAL_PERIOD : NTSC_PERIOD;
    pacer->work[pacer->count++ % PP_PACER_HISTORY] = now - pacer->resumed;
    pacer->due += pacer->period;
    if (pacer->hurried || now - pacer->due > MAX_FRAMES_LATE * pacer->period)
        pacer->due = now;
    return pacer->due;
}

bool pp_pacer_should_skip(pp_pacer *pacer, int64_t now) {
    bool game_keeps_up = pacer->work[(pacer->count - 1) % PP_PACER_HISTORY] < pacer->period;
    bool skip = now >= pacer->due && game_keeps_up && pacer->skipped < MAX_FRAMES_LATE;
    if (pacer->hurried)
        skip = now - pacer->shown < MAX_FRAMES_LATE * pacer->period;
    pacer->skipped = skip ? pacer->skipped + 1 : 0;
    pacer->shown = skip ? pacer->shown : now;
    return skip;
}

void pp_pacer_wait(pp_pacer *pacer) {
    if (!pacer->hurried)
        pp_platform_sleep_until(pacer->due / 1000);
    int64_t now = pp_pacer_now();
    pacer->whole[(pacer->count - 1) % PP_PACER_HISTORY] = now - pacer->resumed;
    pacer->resumed = now;
}

int64_t pp_platform_microseconds(void) {
    return pp_pacer_now() / 1000;
}

void pp_platform_sleep_until(int64_t microseconds) {
    for (int64_t left; (left = microseconds - pp_platform_microseconds()) > 0;)
        nanosleep(&(struct timespec){(time_t)(left / 1000000), (long)(left % 1000000 * 1000)},
                  NULL);
}

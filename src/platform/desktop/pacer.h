// Holds a run to the television's rate, and measures how long each frame's work took.
#ifndef PP_PLATFORM_DESKTOP_PACER_H
#define PP_PLATFORM_DESKTOP_PACER_H

#include "platform/platform.h"

enum { PP_PACER_HISTORY = 120 };

// Times are in nanoseconds. It starts zeroed.
typedef struct pp_pacer {
    bool hurried; // the game never waits, and the window shows only a few of its frames
    int64_t period;
    int64_t due, resumed; // when the last frame was due, and when the game went on from it
    int64_t shown;        // when a frame was last not skipped
    // Of the last frames, as a ring: the game's work, and the whole time from one to the next.
    int64_t work[PP_PACER_HISTORY], whole[PP_PACER_HISTORY];
    uint32_t count;
    int skipped; // in a row
} pp_pacer;

int64_t pp_pacer_now(void);

static inline double pp_pacer_seconds(void) {
    return (double)pp_pacer_now() * 1e-9;
}

// Notes that a frame is ready at `now`, and returns when to go on with the next.
int64_t pp_pacer_frame_ready(pp_pacer *pacer, pp_refresh refresh, int64_t now);
// Whether to leave that frame out of the window, so that a slow display does not slow the game.
bool pp_pacer_should_skip(pp_pacer *pacer, int64_t now);
// Sleeps until the next is due.
void pp_pacer_wait(pp_pacer *pacer);

#endif

// The game's frames on a board: when each is due, and the lines that the log gets about them.
//
//     pp_frames_finish(&frames, picture, now());            at a blank
//     sleep(pp_frames_wait(&frames, period, now()));
//     pp_frames_begin(&frames, now());
#ifndef PP_HANDHELD_FRAMES_H
#define PP_HANDHELD_FRAMES_H

#include "base/picture.h"
#include "handheld/log.h"
#include "handheld/scanout.h"

enum { PP_NTSC_PERIOD_US = 16683, PP_PAL_PERIOD_US = 20000 };

// For the game's thread. Set the first three and zero the rest. Times are in microseconds.
typedef struct pp_frames {
    pp_log *log;
    pp_scanout *scanout;
    bool hashes; // log "hash FRAME DIGITS" for each frame, as `run --hashes` has it. It is slow.

    uint32_t count;
    uint32_t began, due;
    struct {
        uint32_t from, frames, busy, worst;
        pp_scanout_counts counts;
    } second;
} pp_frames;

// Everything since pp_frames_begin counts as the frame's work. Logs the timings once a second.
void pp_frames_finish(pp_frames *frames, const pp_picture *picture, uint32_t now);
// How long until the next frame is due. A short delay is made up for, and a long one forgiven.
uint32_t pp_frames_wait(pp_frames *frames, uint32_t period, uint32_t now);
void pp_frames_begin(pp_frames *frames, uint32_t now);

#endif

// The seam between a game and the machine that it runs on. Each target fills it. A game has its own
// `main`, so there is no call to start it: the first call of any of these does. All are for the
// game's thread, but that any thread may log, and read the options once they have been read.
#ifndef PP_PLATFORM_PLATFORM_H
#define PP_PLATFORM_PLATFORM_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/pad.h"
#include "base/picture.h"
#include "base/share.h"

// What the player asked of this run. Text that was not given is NULL.
typedef struct pp_run_options {
    bool headless;           // no window, no sound device and no pacing
    const char *kernel;      // the GPU kernel's name
    const char *audio;       // a WAV file to write the sound to
    const char *disc;        // the disc image, folder or layout to mount
    const char *saves;       // the folder that holds the memory cards
    long sd_throttle;        // the disc's reads are held to this many KB a second; 0 for no limit
    const pp_viewer *viewer; // for a platform that shows pictures later than pp_platform_present
    pp_share *share;         // for one with a second core that can draw
} pp_run_options;

const pp_run_options *pp_platform_options(void);

typedef enum pp_refresh { PP_REFRESH_NTSC, PP_REFRESH_PAL } pp_refresh; // 59.94 and 50 Hz

// One vertical blank: shows the picture, waits until the next is due and reads the pads. Call it
// for every blank, since frames are counted by it. False when the run is over, as when the window
// has been closed: the caller then calls pp_platform_quit.
bool pp_platform_present(const pp_picture *picture, pp_refresh refresh);
// With false, a game in a window runs as fast as it can.
void pp_platform_set_paced(bool paced);

// As read at the last blank. `port` is below PP_PAD_PORTS.
pp_pad pp_platform_pad(int port);
// The motors keep these speeds until they are given others.
void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor);

void pp_platform_set_title(const char *title);
// The game's own file, beside which it may keep its data. NULL on a target that has none.
const char *pp_platform_program_path(void);

// Where to write a .psxgpu dump of this run, or NULL if none is wanted. Write with no checks: the
// platform closes it after the clean-ups below have run, and reports any failure.
FILE *pp_platform_dump_stream(void);

// Runs `clean_up` when the run ends, by pp_platform_quit, pp_platform_fatal, exit or a return from
// main; last added, first run. If it fails, its message is logged and the exit status is 1.
void pp_platform_at_exit(bool (*clean_up)(pp_error *error));
// For a clean-up: the run failed before its first frame, so an earlier run's files should stay.
bool pp_platform_cut_short(void);
// Runs the clean-ups ahead of any function that was given to atexit.
_Noreturn void pp_platform_quit(int status);

// One line each, given without its newline. A fatal one ends the run with status 1.
void pp_platform_log(const char *format, ...) PP_PRINTF(1, 2);
void pp_platform_warn(const char *format, ...) PP_PRINTF(1, 2);
_Noreturn void pp_platform_fatal(const char *format, ...) PP_PRINTF(1, 2);

// Trouble that the player can mend. A 3DS, whose player sees no log, gives each a screen.
typedef enum pp_alert {
    PP_ALERT_STOPPED, // as for any fatal error
    PP_ALERT_NO_PACK,
    PP_ALERT_NEWER_PACK,
    PP_ALERT_CARD, // saves cannot be written or read; a warning, where the others are fatal
} pp_alert;

void pp_platform_alert(pp_alert alert, const char *message);

#endif

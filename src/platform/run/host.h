// What a run asks of a target that has files of its own: a desktop, a 3DS, or an ARM11 under QEMU.
// run.c fills platform.h with these, and so gives each of them scripts, recordings and hashes.
#ifndef PP_PLATFORM_RUN_HOST_H
#define PP_PLATFORM_RUN_HOST_H

#include "platform/run/pane.h"
#include "platform/run/settings.h"

// The first call. `settings` is zeroed, and lasts for the whole run.
bool pp_host_read_settings(pp_settings *settings, pp_error *error);
// The run's files are open.
void pp_host_begin(void);
// For any thread. `line` has no newline.
void pp_host_say(const char *line);
// Holds the game up until the player has read it, on a target whose player cannot see the log.
void pp_host_alert(pp_alert alert, const char *message);

// These three are not called in a headless run. The second also waits out the frame.
bool pp_host_open_screen(pp_error *error);
bool pp_host_show(pp_sight sight, pp_refresh refresh, pp_error *error);
void pp_host_read_pads(pp_pad pads[PP_PAD_PORTS]);
bool pp_host_wants_to_stop(void);

// Before the clean-ups, and after the run's files are closed.
void pp_host_wind_down(void);
void pp_host_end(void);

#endif

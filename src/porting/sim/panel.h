// The simulated board's panel: what reached it, and pictures of it.
#ifndef PP_PORTING_SIM_PANEL_H
#define PP_PORTING_SIM_PANEL_H

#include "platform/run/settings.h"
#include "platform/sim/protocol.h"
#include "porting/panel/panel_model.h"

typedef struct pp_sim_panel_options {
    const pp_board *board; // NULL for the first
    bool interlace, stretch;
    const pp_settings *shots; // its screenshots are to be of the panel; may be NULL
} pp_sim_panel_options;

// In the order of PP_SIM_SHOWN's arguments.
enum { PP_PANEL_OFFERED, PP_PANEL_SHOWN, PP_PANEL_INTERLACED, PP_PANEL_BUSY_US, PP_PANEL_COUNTS };

typedef struct pp_sim_panel {
    pp_sim_panel_options options;
    bool attached;
    uint32_t last[PP_PANEL_COUNTS];  // as the board had them, which wrap
    uint64_t total[PP_PANEL_COUNTS]; // over the measured frames
    pp_panel_model model;
} pp_sim_panel;

// Fails if a picture could not be saved.
bool pp_sim_panel_open(pp_sim_panel *panel, pp_sim_panel_options options, bool attached,
                       pp_error *error);
pp_sim_panel_setup pp_sim_panel_describe(const pp_sim_panel *panel);
// A request of PP_SIM_WIRE or PP_SIM_SHOWN.
void pp_sim_panel_take(pp_sim_panel *panel, const pp_sim_request *request, const void *bytes);
// Forgets what has been counted so far.
void pp_sim_panel_start_counting(pp_sim_panel *panel);
// Saves the pictures that were asked for at this blank.
bool pp_sim_panel_blank(pp_sim_panel *panel, uint32_t frame, pp_error *error);
// Fails if one was asked for after the last.
bool pp_sim_panel_check_end(const pp_sim_panel *panel, uint32_t frames, pp_error *error);

#endif

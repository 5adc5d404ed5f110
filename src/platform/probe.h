// What the shakedown firmware asks of a board, beyond what a game can.
#ifndef PP_PLATFORM_PROBE_H
#define PP_PLATFORM_PROBE_H

#include "handheld/controls.h"
#include "handheld/scanout.h"

enum { PP_PROBE_CYCLES_A_MICROSECOND = 240 };

// Another core is writing them, so two fields may be of different samples.
const pp_controls *pp_probe_controls(void);
pp_scanout_counts pp_probe_scanout(void);
// False if the panel's bus is stuck.
bool pp_probe_set_panel_clock(uint32_t hz);
// Where the card is mounted, or NULL if there is none.
const char *pp_probe_card_folder(void);
// Of the game's core. They wrap every 17 seconds.
uint32_t pp_probe_cycles(void);

#endif

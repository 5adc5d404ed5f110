// A XIAO whose card is the folder `card`, whose clock goes on by 10 ms at each look, and whose
// wire sends 100 KB a second for each megahertz.
#include <unistd.h>

#include "platform/probe.h"

static pp_scanout_counts counts;
static uint32_t panel_mhz;

const pp_controls *pp_probe_controls(void) {
    static pp_controls controls = {.stuck = 2,
                                   .ladder.reading = 4095,
                                   .stick = {{.reading = 2317, .centre = 2300}, {.centre = -1}}};
    controls.board = pp_board_named("xiao");
    return &controls;
}

pp_scanout_counts pp_probe_scanout(void) {
    counts.shown += 3 * panel_mhz / 2;
    counts.bytes += 3 * panel_mhz * 100 * 1024;
    return counts;
}

bool pp_probe_set_panel_clock(uint32_t hz) {
    panel_mhz = hz / 1000000;
    return true;
}

const char *pp_probe_card_folder(void) {
    return access("card", F_OK) == 0 ? "card" : NULL;
}

uint32_t pp_probe_cycles(void) {
    static uint32_t cycles = UINT32_MAX - 5;
    return cycles += 10000 * PP_PROBE_CYCLES_A_MICROSECOND;
}

// The simple pad driver.
#include <libetc.h>

#include "psyq/console/console.h"
#include "psyq/console/pads.h"

int PadIdentifier;
static bool stopped;
static uint32_t held;

void PadInit(int mode) {
    PadIdentifier = mode;
    stopped = false;
    ResetCallback();
}

static uint32_t buttons_of(int port) {
    uint16_t buttons = pp_pads_buttons(port);
    return (uint16_t)(buttons << 8 | buttons >> 8);
}

u_long PadRead(int id) {
    (void)id;
    pp_console_poll(); // games spin on this until a button is let go
    if (!stopped)
        held = buttons_of(0) | buttons_of(1) << 16;
    return held;
}

void PadStop(void) {
    stopped = true;
}

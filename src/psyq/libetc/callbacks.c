// The callbacks of the vertical blank, and the switch for all callbacks.
#include <libetc.h>
#include <string.h>

#include "psyq/console/video.h"

enum { SLOTS = 8, GAME_SLOT = 4 };

static void (*slots[SLOTS])(void);

static void call_slots(void) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (slots[slot])
            slots[slot]();
    }
}

intptr_t VSyncCallbacks(int slot, void (*callback)(void)) {
    if (slot < 0 || slot >= SLOTS) {
        PP_UNSUPPORTED("slot %d; there are %d", slot, SLOTS);
        return 0;
    }
    intptr_t before = (intptr_t)slots[slot];
    slots[slot] = callback;
    pp_video_on_blank(PP_BLANK_CALLBACKS, call_slots);
    return before;
}

intptr_t VSyncCallback(void (*callback)(void)) {
    return VSyncCallbacks(GAME_SLOT, callback);
}

int StopCallback(void) {
    return !pp_console_mask_interrupts(true);
}

int RestartCallback(void) {
    if (!pp_console_mask_interrupts(false))
        return 0;
    pp_console_hold_interrupts(false);
    return 1;
}

int ResetCallback(void) {
    if (!pp_console_mask_interrupts(false))
        return 0;
    memset(slots, 0, sizeof slots);
    pp_console_hold_interrupts(false);
    return 1;
}

int CheckCallback(void) {
    return pp_console_in_handler();
}

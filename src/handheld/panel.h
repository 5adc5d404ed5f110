// Talks to an ST7789 or ILI9341: wakes it, keeps its settings right, and sends it rectangles.
// Nothing here waits, but for a command's few bytes.
#ifndef PP_HANDHELD_PANEL_H
#define PP_HANDHELD_PANEL_H

#include "handheld/board.h"
#include "handheld/wire.h"

// In the panel's pixels. It excludes `right` and `bottom`.
typedef struct pp_patch {
    int16_t left, top, right, bottom;
} pp_patch;

typedef struct pp_panel {
    pp_board_panel description;
    pp_wire wire;
    uint32_t byte_ns;
    int stage;        // of setting it up
    bool lit;         // it may show its memory, since all of that has been written
    bool resting;     // until `free_at`
    uint32_t free_at; // or else when the pending transfers should be over
    // Its columns, and the row that pixels would go on to, or -1 if that is not known.
    pp_patch window;
} pp_panel;

void pp_panel_init(pp_panel *panel, const pp_board_panel *description, const pp_wire *wire);
// Has the settings sent again, in case noise has changed one.
void pp_panel_remind(pp_panel *panel);
// Has the next patch addressed in full.
void pp_panel_close_window(pp_panel *panel);
// After a failure: both of those, and a short rest.
void pp_panel_recover(pp_panel *panel, uint32_t now);

// How many microseconds it must still be left alone.
uint32_t pp_panel_rest(pp_panel *panel, uint32_t now);
bool pp_panel_is_set_up(const pp_panel *panel);
// Takes the next stage, with no transfer pending. False if the wire refused it.
bool pp_panel_set_up(pp_panel *panel);

// Whether it follows on from the last patch. If not, it must wait until no transfer is pending.
bool pp_panel_continues(const pp_patch *window, pp_patch patch);
// Microseconds on the wire for a patch after `window`, which is moved on.
uint32_t pp_panel_cost(const pp_panel *panel, pp_patch *window, pp_patch patch);
// The pixels are RGB565, high byte first. False if the wire refused any of it.
bool pp_panel_send(pp_panel *panel, pp_patch patch, const uint8_t *pixels);

static inline uint32_t pp_patch_bytes(pp_patch patch) {
    return (uint32_t)((patch.right - patch.left) * (patch.bottom - patch.top) * 2);
}

#endif

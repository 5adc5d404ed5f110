// A touch screen as more of the pad's buttons, so that a script of buttons records all that is
// done.
#ifndef PP_HANDHELD_TOUCH_H
#define PP_HANDHELD_TOUCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct pp_spot {
    int16_t x, y, width, height;
    uint16_t buttons;
    uint8_t presses; // that a tap makes; with 0, the buttons are held for as long as it is
} pp_spot;

// It starts zeroed.
typedef struct pp_touch {
    bool down;
    uint16_t held, tapped;
    int steps_left; // of the tap: a frame down and a frame up for each press
} pp_touch;

// For each frame. It is the spot where a touch begins that counts, and of two the later.
uint16_t pp_touch_step(pp_touch *touch, const pp_spot *spots, int count, bool down, int x, int y);

#endif

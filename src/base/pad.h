// A controller at one moment.
#ifndef PP_BASE_PAD_H
#define PP_BASE_PAD_H

#include <stdbool.h>
#include <stdint.h>

enum { PP_PAD_PORTS = 2, PP_STICK_CENTRE = 128 };

// In the order that the console's pad sends them, but set while held. PadRead swaps the two bytes.
enum {
    PP_BUTTON_SELECT = 1 << 0,
    PP_BUTTON_L3 = 1 << 1,
    PP_BUTTON_R3 = 1 << 2,
    PP_BUTTON_START = 1 << 3,
    PP_BUTTON_UP = 1 << 4,
    PP_BUTTON_RIGHT = 1 << 5,
    PP_BUTTON_DOWN = 1 << 6,
    PP_BUTTON_LEFT = 1 << 7,
    PP_BUTTON_L2 = 1 << 8,
    PP_BUTTON_R2 = 1 << 9,
    PP_BUTTON_L1 = 1 << 10,
    PP_BUTTON_R1 = 1 << 11,
    PP_BUTTON_TRIANGLE = 1 << 12,
    PP_BUTTON_CIRCLE = 1 << 13,
    PP_BUTTON_CROSS = 1 << 14,
    PP_BUTTON_SQUARE = 1 << 15,
};

enum { PP_BUTTONS = 16 };

// Of the lowest button that is set, as scripts spell it.
static inline const char *pp_button_name(unsigned buttons) {
    static const char *const names[PP_BUTTONS] = {
        "select", "l3", "r3", "start", "up",       "right",  "down",  "left",
        "l2",     "r2", "l1", "r1",    "triangle", "circle", "cross", "square",
    };
    for (int bit = 0; bit < PP_BUTTONS; bit++) {
        if (buttons >> bit & 1)
            return names[bit];
    }
    return "none";
}

// 0 is left or up, and 255 right or down.
typedef struct pp_stick {
    uint8_t x, y;
} pp_stick;

typedef struct pp_pad {
    bool connected;
    uint16_t buttons;
    pp_stick left, right;
} pp_pad;

static inline pp_pad pp_pad_at_rest(bool connected) {
    pp_stick centre = {PP_STICK_CENTRE, PP_STICK_CENTRE};
    return (pp_pad){.connected = connected, .left = centre, .right = centre};
}

#endif

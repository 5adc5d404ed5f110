// A 3DS's controls as a PlayStation's pad.
#ifndef PP_HANDHELD_KEYS_H
#define PP_HANDHELD_KEYS_H

#include "base/pad.h"

// The bits that the system gives.
enum {
    PP_KEY_A = 1 << 0,
    PP_KEY_B = 1 << 1,
    PP_KEY_SELECT = 1 << 2,
    PP_KEY_START = 1 << 3,
    PP_KEY_RIGHT = 1 << 4,
    PP_KEY_LEFT = 1 << 5,
    PP_KEY_UP = 1 << 6,
    PP_KEY_DOWN = 1 << 7,
    PP_KEY_R = 1 << 8,
    PP_KEY_L = 1 << 9,
    PP_KEY_X = 1 << 10,
    PP_KEY_Y = 1 << 11,
    PP_KEY_ZL = 1 << 14,
    PP_KEY_ZR = 1 << 15,
};

typedef struct pp_keys {
    uint32_t held;
    int16_t circle_pad[2], c_stick[2]; // rightwards and upwards, to about 150
} pp_keys;

// The four buttons go by their places. A story aims and looks with the second pair of shoulder
// buttons, which only a New 3DS has, so for a story the pairs change places. For a PsyQ game, most
// of which know no sticks, the circle pad is the directions too.
pp_pad pp_keys_pad(pp_keys keys, bool for_a_story);

#endif

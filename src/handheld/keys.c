#include "handheld/keys.h"

#include "base/bits.h"

enum { FULL_TILT = 140, HALF_TILT = 60 };

static const struct {
    uint16_t key, in_a_game, in_a_story;
} table[] = {
    {PP_KEY_A, PP_BUTTON_CIRCLE, PP_BUTTON_CIRCLE},
    {PP_KEY_B, PP_BUTTON_CROSS, PP_BUTTON_CROSS},
    {PP_KEY_X, PP_BUTTON_TRIANGLE, PP_BUTTON_TRIANGLE},
    {PP_KEY_Y, PP_BUTTON_SQUARE, PP_BUTTON_SQUARE},
    {PP_KEY_SELECT, PP_BUTTON_SELECT, PP_BUTTON_SELECT},
    {PP_KEY_START, PP_BUTTON_START, PP_BUTTON_START},
    {PP_KEY_RIGHT, PP_BUTTON_RIGHT, PP_BUTTON_RIGHT},
    {PP_KEY_LEFT, PP_BUTTON_LEFT, PP_BUTTON_LEFT},
    {PP_KEY_UP, PP_BUTTON_UP, PP_BUTTON_UP},
    {PP_KEY_DOWN, PP_BUTTON_DOWN, PP_BUTTON_DOWN},
    {PP_KEY_L, PP_BUTTON_L1, PP_BUTTON_L2},
    {PP_KEY_R, PP_BUTTON_R1, PP_BUTTON_R2},
    {PP_KEY_ZL, PP_BUTTON_L2, PP_BUTTON_L1},
    {PP_KEY_ZR, PP_BUTTON_R2, PP_BUTTON_R1},
};

static uint8_t axis(int tilt) {
    return (uint8_t)pp_clamp(PP_STICK_CENTRE + tilt * PP_STICK_CENTRE / FULL_TILT, 0, UINT8_MAX);
}

static uint16_t direction(int tilt, uint16_t less, uint16_t more) {
    return tilt <= -HALF_TILT ? less : tilt >= HALF_TILT ? more : 0;
}

pp_pad pp_keys_pad(pp_keys keys, bool for_a_story) {
    pp_pad pad = {true,
                  0,
                  {axis(keys.circle_pad[0]), axis(-keys.circle_pad[1])},
                  {axis(keys.c_stick[0]), axis(-keys.c_stick[1])}};
    for (unsigned i = 0; i < PP_COUNT(table); i++) {
        if (keys.held & table[i].key)
            pad.buttons |= for_a_story ? table[i].in_a_story : table[i].in_a_game;
    }
    // A real pad cannot hold opposite directions, so the cross comes first.
    if (!for_a_story && !(keys.held & (PP_KEY_LEFT | PP_KEY_RIGHT | PP_KEY_UP | PP_KEY_DOWN)))
        pad.buttons |= direction(keys.circle_pad[0], PP_BUTTON_LEFT, PP_BUTTON_RIGHT) |
                       direction(keys.circle_pad[1], PP_BUTTON_DOWN, PP_BUTTON_UP);
    return pad;
}

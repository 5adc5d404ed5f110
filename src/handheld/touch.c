#include "handheld/touch.h"

static pp_spot spot_at(const pp_spot *spots, int count, int x, int y) {
    while (count-- > 0) {
        pp_spot it = spots[count];
        if (x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height)
            return it;
    }
    return (pp_spot){0};
}

uint16_t pp_touch_step(pp_touch *touch, const pp_spot *spots, int count, bool down, int x, int y) {
    if (down && !touch->down && touch->steps_left == 0) {
        pp_spot spot = spot_at(spots, count, x, y);
        touch->held = spot.presses ? 0 : spot.buttons;
        touch->tapped = spot.buttons;
        touch->steps_left = 2 * spot.presses;
    }
    touch->down = down;
    touch->held = down ? touch->held : 0;
    return touch->steps_left > 0 && touch->steps_left-- % 2 == 0 ? touch->tapped : touch->held;
}

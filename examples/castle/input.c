#include "input.h"

Pad pad;

void read_pad(void) {
    unsigned now = PadRead(0) & 0xFFFF;
    pad.pressed = now & ~pad.held;
    pad.held = now;
}

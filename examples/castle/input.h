// The first controller, read once a frame.
#ifndef CASTLE_INPUT_H
#define CASTLE_INPUT_H

#include <libetc.h>

enum {
    BUTTON_UP = PADLup,
    BUTTON_DOWN = PADLdown,
    BUTTON_LEFT = PADLleft,
    BUTTON_RIGHT = PADLright,
    BUTTON_JUMP = PADRdown,               // cross
    BUTTON_STRIKE = PADRleft | PADRright, // square or circle
    BUTTON_START = PADstart,
};

typedef struct Pad {
    unsigned held;
    unsigned pressed; // since the last frame
} Pad;

extern Pad pad;

void read_pad(void);

#endif

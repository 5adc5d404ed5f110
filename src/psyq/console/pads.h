// The two controller ports, each with a DualShock or nothing in it. Every pad driver reads them
// here.
#ifndef PP_PSYQ_CONSOLE_PADS_H
#define PP_PSYQ_CONSOLE_PADS_H

#include <stddef.h>

#include "base/pad.h"

// A frame is what a driver leaves in a game's buffer: a status (0, or 0xFF for no pad), the kind,
// two bytes of buttons that are clear while held, and then the right stick and the left.
enum { PP_PAD_FRAME_SIZE = 34, PP_PAD_DIGITAL = 0x41, PP_PAD_ANALOG = 0x73 };

// A port's frame as of the last blank. `port` is below PP_PAD_PORTS.
const uint8_t *pp_pads_frame(int port);
// Replaces it until the next blank, in the game's buffer too.
void pp_pads_set_frame(int port, const void *frame, size_t size);
// The PP_BUTTON_ bits of the frame.
uint16_t pp_pads_buttons(int port);

// From the next blank, copies as much of a port's frame as fits to `buffer`. NULL for none.
void pp_pads_attach(int port, void *buffer, size_t size);
// Starts or stops that copying, which is stopped at first.
void pp_pads_run(bool running);

// What the ANALOG button chooses. A player here has no such button.
typedef enum pp_pad_mode {
    PP_PAD_MODE_BY_STICKS, // analog only while a stick is pushed, for games that may not know of it
    PP_PAD_MODE_UNTIL_STICKS, // digital, and analog for good once a stick has been pushed
    PP_PAD_MODE_DIGITAL,
    PP_PAD_MODE_ANALOG,
} pp_pad_mode;

// It holds from the next blank.
void pp_pads_set_mode(int port, pp_pad_mode mode);

#endif

// A board's switches, resistor ladder and stick, and keys typed at its console, as one pad.
#ifndef PP_HANDHELD_CONTROLS_H
#define PP_HANDHELD_CONTROLS_H

#include <stdatomic.h>

#include "base/pad.h"
#include "handheld/board.h"

enum { PP_CONTROLS_PERIOD_MS = 10, PP_ADC_MAX = 4095 };

// The seam to the pins.
typedef struct pp_pins {
    void *context;
    bool (*is_low)(void *context, pp_pin pin); // an input with its pull-up on
    // One 12-bit conversion at 12 dB, or -1 if it failed.
    int (*convert)(void *context, pp_pin pin);
} pp_pins;

typedef struct pp_ladder {
    int32_t reading;       // the last average
    int32_t held, sighted; // rungs, or -1 for none
    int32_t sightings;     // of `sighted` in a row
} pp_ladder;

typedef struct pp_axis {
    int32_t reading;   // the last average
    int32_t centre;    // -1 if no stick answered at boot
    int32_t travel[2]; // below the centre, and above
    int32_t value;     // -256 for left or up, to 256
    int32_t direction; // as the d-pad has it: -1, 0 or 1
} pp_axis;

typedef struct pp_controls {
    const pp_board *board;
    pp_pins pins;
    uint32_t stuck; // a bit for each of the board's keys that was down at boot
    uint32_t down;  // and for each that was at the last sample
    pp_ladder ladder;
    pp_axis stick[2];
    int escape;         // how much of an arrow key's sequence has come
    uint8_t typed[16];  // for each button, the samples that it is still held for
    atomic_uint shared; // the buttons and the stick, for other threads
} pp_controls;

// Takes the stick's centre and notes the stuck pins, so the pull-ups must have settled.
void pp_controls_init(pp_controls *controls, const pp_board *board, const pp_pins *pins);
// Call it every PP_CONTROLS_PERIOD_MS, off the game's core: the conversions take about 1 ms.
void pp_controls_sample(pp_controls *controls);
// A byte from the serial console. For the thread that samples.
void pp_controls_type(pp_controls *controls, uint8_t byte);
// For any thread.
pp_pad pp_controls_pad(pp_controls *controls);

#endif

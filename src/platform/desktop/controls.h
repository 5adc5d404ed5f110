// The keyboard and game controllers as the console's two pads. The keyboard is always the first.
// Controllers take the free ports in the order that they are plugged in.
#ifndef PP_PLATFORM_DESKTOP_CONTROLS_H
#define PP_PLATFORM_DESKTOP_CONTROLS_H

#include <SDL.h>

#include "base/pad.h"

typedef struct pp_controls_port {
    SDL_GameController *controller;
    uint16_t tapped; // pressed since the last reading, even if let go again
    uint8_t small_motor, large_motor;
    bool rumbling;
} pp_controls_port;

// It starts zeroed.
typedef struct pp_controls {
    pp_controls_port ports[PP_PAD_PORTS];
    bool held[SDL_NUM_SCANCODES];
} pp_controls;

void pp_controls_handle(pp_controls *controls, const SDL_Event *event);
// Call it once a frame for each port: it also keeps the motors turning.
pp_pad pp_controls_read(pp_controls *controls, int port);
void pp_controls_close(pp_controls *controls);

#endif

// The window that a game plays in, and the keys that belong to it and not to the game.
#ifndef PP_PLATFORM_DESKTOP_WINDOW_H
#define PP_PLATFORM_DESKTOP_WINDOW_H

#include "platform/desktop/controls.h"
#include "platform/desktop/pacer.h"
#include "platform/desktop/screen.h"
#include "platform/run/pane.h"
#include "platform/run/settings.h"

// It starts zeroed, which is closed.
typedef struct pp_window {
    SDL_Window *handle;
    pp_screen screen;
    pp_pane *pane; // set it before opening, to show this in place of pictures
    SDL_GLContext context;
    pp_controls controls;
    pp_pacer pacer;
    bool overlay, close_wanted;
} pp_window;

bool pp_window_open(pp_window *window, const pp_settings *settings, const char *title,
                    pp_error *error);
// Shows the picture, waits out the frame, and takes in what the player has done meanwhile.
bool pp_window_present(pp_window *window, const pp_picture *picture, pp_refresh refresh,
                       pp_error *error);
void pp_window_close(pp_window *window);

#endif

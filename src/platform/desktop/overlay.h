// The frame-time overlay: a bar for each recent frame's work, and the figures.
#ifndef PP_PLATFORM_DESKTOP_OVERLAY_H
#define PP_PLATFORM_DESKTOP_OVERLAY_H

#include <SDL.h>

#include "platform/desktop/pacer.h"

// Each of its pixels is `scale` of the window's.
void pp_overlay_draw(SDL_Renderer *renderer, const pp_pacer *pacer, int scale);

#endif

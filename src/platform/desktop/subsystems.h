// Starting and stopping SDL, which the window, the sound and perhaps the game each do apart.
#ifndef PP_PLATFORM_DESKTOP_SUBSYSTEMS_H
#define PP_PLATFORM_DESKTOP_SUBSYSTEMS_H

#include <SDL.h>
#include <stdbool.h>

static inline bool pp_sdl_start(Uint32 subsystems) {
    SDL_SetMainReady(); // the game's `main` is its own
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(subsystems) == 0;
}

static inline void pp_sdl_stop(Uint32 subsystems) {
    SDL_QuitSubSystem(subsystems);
    if (!SDL_WasInit(0))
        SDL_Quit();
}

#endif

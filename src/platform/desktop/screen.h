// Draws pictures in an SDL window, in the shape that a television gives them.
#ifndef PP_PLATFORM_DESKTOP_SCREEN_H
#define PP_PLATFORM_DESKTOP_SCREEN_H

#include <SDL.h>

#include "base/picture.h"

// The television, in the pixels of its 320-wide mode.
enum { PP_SCREEN_WIDTH = 320, PP_SCREEN_HEIGHT = 240 };

// It starts zeroed but for `renderer`, which owns the textures.
typedef struct pp_screen {
    SDL_Renderer *renderer;
    SDL_Texture *picture, *enlarged;
} pp_screen;

// Where a picture goes in a window: centred, at the largest whole scale of the television.
SDL_Rect pp_screen_place(int picture_width, int picture_height, int window_width,
                         int window_height);

// Clears the window and draws the picture. False if SDL fails.
bool pp_screen_draw(pp_screen *screen, const pp_picture *picture);
// Drops the textures, which a reset of the graphics device has spoilt.
void pp_screen_forget(pp_screen *screen);

#endif

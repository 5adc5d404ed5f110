#include "platform/desktop/screen.h"

#include <stdlib.h>

#include "base/bits.h"

enum { MAX_FIELD_LINES = 288 }; // PAL's; a taller picture is interlaced

// How many pixels would fill the television's width, in the mode that the picture is nearest to.
static int mode_width(int width) {
    static const int modes[] = {256, 320, 368, 512, 640};
    int best = modes[0];
    for (size_t i = 1; i < PP_COUNT(modes); i++) {
        if (abs(modes[i] - width) < abs(best - width))
            best = modes[i];
    }
    return best;
}

SDL_Rect pp_screen_place(int picture_width, int picture_height, int window_width,
                         int window_height) {
    int mode = mode_width(picture_width), fields = picture_height > MAX_FIELD_LINES ? 2 : 1;
    int across = pp_max(PP_SCREEN_WIDTH, picture_width * PP_SCREEN_WIDTH / mode);
    int down = pp_max(PP_SCREEN_HEIGHT, picture_height / fields);
    int scale = pp_max(1, pp_min(window_width / across, window_height / down));
    int width = picture_width * PP_SCREEN_WIDTH * scale / mode;
    int height = picture_height * scale / fields;
    return (SDL_Rect){(window_width - width) / 2, (window_height - height) / 2, width, height};
}

// Replaces the texture unless it has this size.
static bool resize(SDL_Renderer *renderer, SDL_Texture **texture, int access, int width,
                   int height) {
    int old_width = 0, old_height = 0;
    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &old_width, &old_height);
        if (old_width == width && old_height == height)
            return true;
        SDL_DestroyTexture(*texture);
    }
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, width, height);
    return *texture;
}

static bool upload(pp_screen *screen, const pp_picture *picture) {
    void *pixels;
    int pitch;
    if (!resize(screen->renderer, &screen->picture, SDL_TEXTUREACCESS_STREAMING, picture->width,
                picture->height) ||
        SDL_LockTexture(screen->picture, NULL, &pixels, &pitch) != 0)
        return false;
    for (int y = 0; y < picture->height; y++) {
        uint8_t rgb[PP_PICTURE_MAX_WIDTH][3];
        pp_picture_row_to_rgb(picture, y, (uint8_t *)rgb);
        uint32_t *row = (uint32_t *)((uint8_t *)pixels + y * pitch);
        for (int x = 0; x < picture->width; x++)
            row[x] = (uint32_t)rgb[x][0] << 16 | (uint32_t)rgb[x][1] << 8 | rgb[x][2];
    }
    SDL_UnlockTexture(screen->picture);
    SDL_SetTextureScaleMode(screen->picture, SDL_ScaleModeNearest);
    return true;
}

// Only the 320-wide mode has square pixels. So that those of the others come out even and still
// sharp, the picture is enlarged by whole numbers and filtered the small rest of the way.
static SDL_Texture *enlarge(pp_screen *screen, const pp_picture *picture, SDL_Rect place) {
    int width = picture->width * ((place.w + picture->width - 1) / picture->width);
    int height = picture->height * ((place.h + picture->height - 1) / picture->height);
    if ((width == place.w && height == place.h) ||
        !resize(screen->renderer, &screen->enlarged, SDL_TEXTUREACCESS_TARGET, width, height) ||
        SDL_SetRenderTarget(screen->renderer, screen->enlarged) != 0)
        return screen->picture;
    SDL_RenderCopy(screen->renderer, screen->picture, NULL, NULL);
    SDL_SetRenderTarget(screen->renderer, NULL);
    SDL_SetTextureScaleMode(screen->enlarged, SDL_ScaleModeLinear);
    return screen->enlarged;
}

bool pp_screen_draw(pp_screen *screen, const pp_picture *picture) {
    int width, height;
    if (!upload(screen, picture) ||
        SDL_GetRendererOutputSize(screen->renderer, &width, &height) != 0)
        return false;
    SDL_Rect place = pp_screen_place(picture->width, picture->height, width, height);
    SDL_Texture *texture = enlarge(screen, picture, place);
    SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, 255);
    SDL_RenderClear(screen->renderer);
    return SDL_RenderCopy(screen->renderer, texture, NULL, &place) == 0;
}

void pp_screen_forget(pp_screen *screen) {
    if (screen->picture)
        SDL_DestroyTexture(screen->picture);
    if (screen->enlarged)
        SDL_DestroyTexture(screen->enlarged);
    screen->picture = screen->enlarged = NULL;
}

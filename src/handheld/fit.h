// Fits a picture of any display mode to the panel, a band of rows at a time.
#ifndef PP_HANDHELD_FIT_H
#define PP_HANDHELD_FIT_H

#include "base/picture.h"

enum { PP_PANEL_WIDTH = 320, PP_PANEL_HEIGHT = 240 };

// Changes are found by the tile. A strip is a row of tiles, and a band four strips.
enum {
    PP_TILE_WIDTH = 32,
    PP_TILE_HEIGHT = 2,
    PP_STRIP_TILES = PP_PANEL_WIDTH / PP_TILE_WIDTH,
    PP_BAND_STRIPS = 4,
    PP_BAND_HEIGHT = PP_BAND_STRIPS * PP_TILE_HEIGHT,
    PP_PANEL_BANDS = PP_PANEL_HEIGHT / PP_BAND_HEIGHT,
};

// Pixels as VRAM has them, five bits a channel.
typedef union pp_band {
    uint16_t pixels[PP_BAND_HEIGHT][PP_PANEL_WIDTH];
    uint32_t pairs[PP_BAND_HEIGHT][PP_PANEL_WIDTH / 2];
} pp_band;

typedef struct pp_fit {
    pp_picture picture;
    int left, top, width, height; // on the panel; the rest is black
    int first_tile, end_tile;     // the columns of tiles that it touches
} pp_fit;

pp_fit pp_fit_picture(const pp_picture *picture, bool stretch);

// Both write only the columns of tiles that the picture touches.
void pp_fit_band(const pp_fit *fit, int index, pp_band *band);
void pp_fit_copy(const pp_fit *fit, const pp_band *from, pp_band *to);

#endif

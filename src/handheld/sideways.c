#include "handheld/sideways.h"

#include <string.h>

#include "base/bits.h"

bool pp_sideways_wants_true_colour(const pp_picture *picture) {
    return picture->true_colour && !picture->blank && picture->width <= PP_PANEL_WIDTH &&
           picture->height <= PP_PANEL_HEIGHT;
}

static void show_true_colour(uint8_t (*columns)[PP_PANEL_HEIGHT][3], const pp_picture *picture) {
    int left = (PP_PANEL_WIDTH - picture->width) / 2, top = (PP_PANEL_HEIGHT - picture->height) / 2;
    if (picture->width < PP_PANEL_WIDTH || picture->height < PP_PANEL_HEIGHT)
        memset(columns, 0, PP_PANEL_WIDTH * sizeof *columns);
    for (int y = 0; y < picture->height; y++) {
        uint8_t row[PP_PANEL_WIDTH][3];
        pp_picture_row_to_rgb(picture, y, (uint8_t *)row);
        for (int x = 0; x < picture->width; x++) {
            uint8_t *to = columns[left + x][PP_PANEL_HEIGHT - 1 - top - y];
            to[0] = row[x][2], to[1] = row[x][1], to[2] = row[x][0];
        }
    }
}

// Two pixels at once. VRAM has red at the bottom.
static inline uint32_t with_red_on_top(uint32_t pair) {
    return (pair & 0x001F001F) << 11 | (pair & 0x03E003E0) << 1 | (pair >> 9 & 0x003E003E);
}

// Squares of two by two, which are two words either way.
static void turn_band(const pp_band *band, uint32_t *to) {
    enum { COLUMN = PP_PANEL_HEIGHT / 2 };
    for (int x = 0; x < PP_PANEL_WIDTH / 2; x++, to += 2 * COLUMN) {
        PP_UNROLLED for (int i = 0; i < PP_BAND_HEIGHT / 2; i++) {
            uint32_t lower = band->pairs[PP_BAND_HEIGHT - 1 - 2 * i][x],
                     upper = band->pairs[PP_BAND_HEIGHT - 2 - 2 * i][x];
            to[i] = with_red_on_top((lower & 0xFFFF) | upper << 16);
            to[COLUMN + i] = with_red_on_top(lower >> 16 | (upper & 0xFFFF0000));
        }
    }
}

void pp_sideways_show(pp_sideways panel, const pp_picture *picture) {
    size_t margin = (size_t)(panel.width - PP_PANEL_WIDTH) / 2 * PP_PANEL_HEIGHT;
    size_t pixel = panel.true_colour ? 3 : 2;
    memset(panel.pixels, 0, pixel * margin);
    memset((uint8_t *)panel.pixels + pixel * (margin + PP_PANEL_WIDTH * PP_PANEL_HEIGHT), 0,
           pixel * margin);
    if (panel.true_colour) {
        show_true_colour((uint8_t(*)[PP_PANEL_HEIGHT][3])((uint8_t *)panel.pixels + 3 * margin),
                         picture);
        return;
    }
    uint32_t *words = (uint32_t *)panel.pixels + margin / 2;
    pp_fit fit = pp_fit_picture(picture, false);
    pp_band band = {0};
    for (int index = 0; index < PP_PANEL_BANDS; index++) {
        pp_fit_band(&fit, index, &band);
        turn_band(&band, words + (PP_PANEL_BANDS - 1 - index) * PP_BAND_HEIGHT / 2);
    }
}

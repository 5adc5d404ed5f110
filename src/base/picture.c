#include "base/picture.h"

#include <string.h>

// Repeats the top bits below, so that 31 becomes 255.
static uint8_t widen(unsigned channel) {
    channel &= 31;
    return (uint8_t)(channel << 3 | channel >> 2);
}

void pp_picture_row_to_rgb(const pp_picture *picture, int y, uint8_t *rgb) {
    if (picture->blank) {
        memset(rgb, 0, (size_t)picture->width * 3);
        return;
    }
    const uint16_t *row = picture->vram + (picture->y + y) % PP_VRAM_HEIGHT * picture->stride;
    unsigned x = (unsigned)picture->x;
    if (picture->true_colour) {
        for (int i = 0; i < picture->width * 3; i++)
            rgb[i] = (uint8_t)(row[(x + i / 2) % PP_VRAM_WIDTH] >> i % 2 * 8);
        return;
    }
    for (int i = 0; i < picture->width; i++, rgb += 3) {
        unsigned pixel = row[(x + i) % PP_VRAM_WIDTH];
        rgb[0] = widen(pixel);
        rgb[1] = widen(pixel >> 5);
        rgb[2] = widen(pixel >> 10);
    }
}

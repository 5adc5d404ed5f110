#include "base/picture.h"

#include <string.h>

#include "base/bits.h"

// Red, green and blue in the low three bytes. Each repeats its top bits below, so 31 becomes 255.
static uint32_t widen(uint32_t pixel) {
    uint32_t rgb = (pixel & 0x1F) << 3 | (pixel & 0x3E0) << 6 | (pixel & 0x7C00) << 9;
    return rgb | (rgb >> 5 & 0x070707);
}

// Hashing a frame is mostly this, so it goes by groups that the compiler makes vector code of.
static void convert(const uint16_t *pixels, int count, uint8_t *rgb) {
    enum { GROUP = 16 };
    int done = 0;
    for (; done + GROUP < count; done += GROUP) {
        uint32_t wide[GROUP];
        for (int i = 0; i < GROUP; i++)
            wide[i] = widen(pixels[done + i]);
#pragma GCC unroll 16
        for (int i = 0; i < GROUP; i++) // the next pixel replaces the fourth byte
            memcpy(rgb + (done + i) * 3, &wide[i], 4);
    }
    for (; done < count; done++) {
        uint32_t wide = widen(pixels[done]);
        memcpy(rgb + done * 3, &wide, 3);
    }
}

void pp_picture_row_to_rgb(const pp_picture *picture, int y, uint8_t *rgb) {
    if (picture->blank) {
        memset(rgb, 0, (size_t)picture->width * 3);
        return;
    }
    const uint16_t *row = picture->vram + (picture->y + y) % PP_VRAM_HEIGHT * picture->stride;
    int x = (int)((unsigned)picture->x % PP_VRAM_WIDTH);
    // Each turn goes as far as VRAM's right edge.
    for (int left = picture->width * 3, size; left > 0; left -= size, rgb += size, x = 0) {
        size = pp_min(left, (PP_VRAM_WIDTH - x) * (picture->true_colour ? 2 : 3));
        if (picture->true_colour)
            memcpy(rgb, row + x, (size_t)size);
        else
            convert(row + x, size / 3, rgb);
    }
}

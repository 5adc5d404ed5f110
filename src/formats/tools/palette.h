// A palette for a picture of the console's 16-bit pixels.
#ifndef PP_FORMATS_TOOLS_PALETTE_H
#define PP_FORMATS_TOOLS_PALETTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Five bits each of red, green and blue, then the bit that lets a pixel blend. A pixel of zero is
// not drawn, so solid black carries that bit too.
enum { PP_PIXEL_CLEAR = 0, PP_PIXEL_STP = 0x8000, PP_PIXEL_BLACK = PP_PIXEL_STP };

size_t pp_palette_count_colours(const uint16_t *pixels, size_t count);

// Chooses `size` colours, from 16 to 256, and gives each pixel its index. They are the picture's
// own if it has no more than that. Clear pixels stay clear, at index 0, and no pixel gains or loses
// blending, but one that becomes black. Fails only for want of memory.
bool pp_palette_choose(const uint16_t *pixels, size_t count, int size, uint16_t *palette,
                       uint8_t *indices);

#endif

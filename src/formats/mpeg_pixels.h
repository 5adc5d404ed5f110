// MPEG-1's arithmetic on pixels: the inverse transform, and prediction from the last picture.
#ifndef PP_FORMATS_MPEG_PIXELS_H
#define PP_FORMATS_MPEG_PIXELS_H

#include <stdbool.h>
#include <stdint.h>

// Coefficients by rows. A row has them in the pairs that the transform multiplies together.
typedef union pp_mpeg_block {
    _Alignas(8) int16_t values[64];
    uint32_t pairs[8][4];
} pp_mpeg_block;

#define PP_MPEG_PLACE(column) (0x53716240 >> 4 * (column)&7)

// Puts or adds a block of 8 by 8, and leaves its coefficients zero. `rows` has a bit for each row
// of them that may not be.
void pp_mpeg_transform(pp_mpeg_block *block, unsigned rows, uint8_t *to, int stride, bool adds);
// Copies a square whose side is 8 or 16, from half a pixel to the right or down if so asked.
void pp_mpeg_predict(uint8_t *to, const uint8_t *from, int stride, int side, bool right, bool down);

#endif

// MPEG-1's arithmetic on pixels: the inverse transform, and prediction from the last picture.
#ifndef PP_FORMATS_MPEG_PIXELS_H
#define PP_FORMATS_MPEG_PIXELS_H

#include <stdbool.h>
#include <stdint.h>

// Puts or adds a block of 8 by 8, and leaves its coefficients zero. `rows` has a bit for each row
// of them that may not be.
void pp_mpeg_transform(int16_t block[64], unsigned rows, uint8_t *to, int stride, bool adds);
// Copies a square whose side is 8 or 16, from half a pixel to the right or down if so asked.
void pp_mpeg_predict(uint8_t *to, const uint8_t *from, int stride, int side, bool right, bool down);

#endif

// Seeded pictures of the kinds that strain an encoder.
#ifndef PP_TEST_ETC1_PICTURES_H
#define PP_TEST_ETC1_PICTURES_H

#include <stdint.h>

// The blocks do not fill the last vector.
enum { WIDTH = 68, HEIGHT = 60, PIXELS = WIDTH * HEIGHT, BLOCKS = PIXELS / 16 };
enum { GRAIN, SLOPES, NOISE, BLACK_AND_WHITE, BRIGHT_PATCHES, KINDS };

void paint(int kind, uint8_t rgba[4 * PIXELS]);

#endif

// ETC1, as Khronos's OES_compressed_ETC1_RGB8_texture gives it. A block of 4 by 4 pixels is two
// halves, side by side or, if flipped, one above the other. Each half has a base colour and a table
// of four steps, and each pixel adds one of those steps to all three channels.
#ifndef PP_FORMATS_ETC1_H
#define PP_FORMATS_ETC1_H

#include <stdint.h>

enum { PP_ETC1_TABLES = 8 };

// Fields of a block's upper 32 bits. Red, green and blue have a byte each, from the top.
enum {
    PP_ETC1_FLIPPED = 1,
    PP_ETC1_DIFFERENTIAL = 2,
    PP_ETC1_SECOND_TABLE = 2,
    PP_ETC1_FIRST_TABLE = 5
};

// The small and the large step of each table. A pixel's two bits are in the block's lower 32,
// column by column: bit n picks the large step, and bit n + 16 subtracts it.
static const uint8_t pp_etc1_steps[PP_ETC1_TABLES][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                                         {18, 60}, {24, 80}, {33, 106}, {47, 183}};

// Gives 16 opaque pixels of red, green, blue and alpha, row by row. Files store a block big-endian.
void pp_etc1_decode(uint64_t block, uint8_t rgba[64]);

#endif

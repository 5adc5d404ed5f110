// TIM, Sony's picture file: a depth, and one or two blocks of pixels, each with its place in VRAM.
#ifndef PP_FORMATS_TIM_H
#define PP_FORMATS_TIM_H

#include "base/cursor.h"
#include "base/error.h"

typedef enum pp_tim_depth {
    PP_TIM_4_BIT,
    PP_TIM_8_BIT,
    PP_TIM_16_BIT,
    PP_TIM_24_BIT,
    PP_TIM_MIXED, // a picture of VRAM, with several depths in it
} pp_tim_depth;

enum { PP_TIM_MAGIC = 0x10, PP_TIM_HAS_PALETTE = 8, PP_TIM_BLOCK_HEADER_SIZE = 12 };

typedef struct pp_tim_block {
    uint16_t x, y, width, height; // in VRAM's 16-bit words; a palette block has a palette to a row
    const uint8_t *words;         // in the file, just after the four numbers above; NULL if none
} pp_tim_block;

typedef struct pp_tim {
    uint32_t flags; // as in the file
    pp_tim_depth depth;
    pp_tim_block palette, pixels;
} pp_tim;

// Reads the TIM at the cursor and steps past it, to where another may follow.
bool pp_tim_read(pp_cursor *file, pp_tim *tim, pp_error *error);

#endif

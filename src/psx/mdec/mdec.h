// The macroblock decoder: run-level codes in, pixels out, rounded as the console rounds them.
#ifndef PP_PSX_MDEC_MDEC_H
#define PP_PSX_MDEC_MDEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// As the decode command numbers them. The first two are grey, in blocks of 8 by 8.
typedef enum pp_mdec_depth {
    PP_MDEC_4_BITS,
    PP_MDEC_8_BITS,
    PP_MDEC_24_BITS,
    PP_MDEC_15_BITS,
} pp_mdec_depth;

enum { PP_MDEC_MAX_OUTPUT = 16 * 16 * 3 };

typedef struct pp_mdec_tables {
    uint8_t luma[64], chroma[64]; // quantisers, in zigzag order
    int16_t cosines[64];          // a row for each frequency
} pp_mdec_tables;

// Those that Sony's library loads.
extern const pp_mdec_tables pp_mdec_standard_tables;

typedef struct pp_mdec {
    pp_mdec_tables tables;
    pp_mdec_depth depth;
    bool is_signed; // black is -128 and not 0
    bool top_bit;   // set in each 15-bit pixel
    const uint16_t *codes;
    size_t codes_left;
} pp_mdec;

// Decodes the next macroblock, row by row, and any padding after it. Returns its size in bytes, or
// 0 if the codes run out first.
size_t pp_mdec_decode(pp_mdec *mdec, uint8_t *pixels);

#endif

// The inner loops' constants, each a 16-bit value repeated to fill the widest vector. They are in a
// file of their own because GCC, if it can see a value, builds it anew each time round a loop, in
// three instructions, where it could be a memory operand.
#ifndef PP_PSX_GPU_SIMD_CONSTANTS_H
#define PP_PSX_GPU_SIMD_CONSTANTS_H

#include <stdint.h>

enum { PP_MOST_LANES = 32 };

typedef struct pp_repeated {
    _Alignas(64) uint16_t lane[PP_MOST_LANES];
} pp_repeated;

typedef struct pp_simd_constants {
    // Parts of a pixel.
    pp_repeated mask_bit, colour_bits, green, blue, red_and_blue;
    pp_repeated all_but_lowest_bits, lower_three_bits; // of each channel
    // Parts of a lane.
    pp_repeated lower_byte, lowest_nibble, lower_nibbles;
    // They turn x and y bytes into an index into the dither matrix.
    pp_repeated two_bits_of_each_byte, one_and_four;
    // See paint.h.
    pp_repeated no_shade_dither, no_texel_dither, least_texel_dither;
    // They turn a palette index into the indexes of its two bytes. See look_up_16.
    pp_repeated two_in_each_byte, lower_half_indexes, top_of_each_byte;
    // Zeros, and then as many lanes of all ones.
    uint16_t edge[2 * PP_MOST_LANES];
    // The bytes from pixel (0, 0) to each texture page.
    uint32_t page_offsets[32];
    // pp_dither, with 4 added.
    uint8_t dither[16];
    // The same as paint.h adds it to four pixels, by the first's x + 4 * y; and then none.
    uint64_t shade_dither[17], texel_dither[17];
} pp_simd_constants;

#ifdef __ELF__
__attribute__((visibility("hidden")))
#endif
extern const pp_simd_constants pp_simd_constant;

#endif

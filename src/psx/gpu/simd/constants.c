#include "psx/gpu/simd/constants.h"

#include "psx/gpu/kernel.h"

#define FOUR(value) value, value, value, value
#define EACH_LANE(value)                                                                           \
    FOUR(value), FOUR(value), FOUR(value), FOUR(value), FOUR(value), FOUR(value), FOUR(value),     \
        FOUR(value)
#define REPEATED(value)                                                                            \
    {                                                                                              \
        { EACH_LANE(value) }                                                                       \
    }
#define FOUR_PAGES(first) (first), (first) + 128, (first) + 256, (first) + 384
#define ROW_OF_PAGES(first)                                                                        \
    FOUR_PAGES(first), FOUR_PAGES((first) + 512), FOUR_PAGES((first) + 1024),                      \
        FOUR_PAGES((first) + 1536)

#define LANES_OF(a, b, c, d) ((a) | (b) << 16 | (uint64_t)(c) << 32 | (uint64_t)(d) << 48)
#define FROM_EACH(as, a, b, c, d)                                                                  \
    as(LANES_OF(a, b, c, d)), as(LANES_OF(b, c, d, a)), as(LANES_OF(c, d, a, b)),                  \
        as(LANES_OF(d, a, b, c))
#define MATRIX(as)                                                                                 \
    {                                                                                              \
        FROM_EACH(as, 0, 4, 1, 5), FROM_EACH(as, 6, 2, 7, 3), FROM_EACH(as, 1, 5, 0, 4),           \
            FROM_EACH(as, 7, 3, 6, 2), as(LANES_OF(4, 4, 4, 4))                                    \
    }
#define FOR_SHADE(four) ((four) << 8)
#define FOR_TEXEL(four) (((four) << 6) + UINT64_C(0xBF00BF00BF00BF00))

const pp_simd_constants pp_simd_constant = {
    .mask_bit = REPEATED(0x8000),
    .colour_bits = REPEATED(0x7FFF),
    .green = REPEATED(0x03E0),
    .blue = REPEATED(0x7C00),
    .red_and_blue = REPEATED(0x7C1F),
    .all_but_lowest_bits = REPEATED(0x7BDE),
    .lower_three_bits = REPEATED(0x1CE7),
    .lower_byte = REPEATED(0x00FF),
    .lowest_nibble = REPEATED(0x000F),
    .lower_nibbles = REPEATED(0x0F0F),
    .two_bits_of_each_byte = REPEATED(0x0303),
    .one_and_four = REPEATED(0x0401),
    .no_shade_dither = REPEATED(4 << 8),
    .no_texel_dither = REPEATED(0xC000),
    .least_texel_dither = REPEATED(0xC000 - (4 << 6)),
    .two_in_each_byte = REPEATED(0x0202),
    .lower_half_indexes = REPEATED(0x7170),
    .top_of_each_byte = REPEATED(0x8080),
    .edge = {EACH_LANE(0), EACH_LANE(0xFFFF)},
    .page_offsets = {ROW_OF_PAGES(0), ROW_OF_PAGES(2 * 256 * PP_VRAM_STRIDE)},
    .dither = {0, 4, 1, 5, 6, 2, 7, 3, 1, 5, 0, 4, 7, 3, 6, 2},
    .shade_dither = MATRIX(FOR_SHADE),
    .texel_dither = MATRIX(FOR_TEXEL),
};

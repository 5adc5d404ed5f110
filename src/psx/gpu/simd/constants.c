#include "psx/gpu/simd/constants.h"

#define FOUR(value) value, value, value, value
#define REPEATED(value)                                                                            \
    {                                                                                              \
        { FOUR(value), FOUR(value), FOUR(value), FOUR(value) }                                     \
    }
#define PAGE(column) ((column)*128 * 0x10001)
#define FOUR_PAGES(first) PAGE(first), PAGE((first) + 1), PAGE((first) + 2), PAGE((first) + 3)
#define ROW_OF_PAGES FOUR_PAGES(0), FOUR_PAGES(4), FOUR_PAGES(8), FOUR_PAGES(12)

const pp_simd_constants pp_simd_constant = {
    .mask_bit = REPEATED(0x8000),
    .colour_bits = REPEATED(0x7FFF),
    .green = REPEATED(0x03E0),
    .blue = REPEATED(0x7C00),
    .red_and_blue = REPEATED(0x7C1F),
    .all_but_lowest_bits = REPEATED(0x7BDE),
    .lower_three_bits = REPEATED(0x1CE7),
    .top_five_bits = REPEATED(0xF800),
    .upper_byte = REPEATED(0xFF00),
    .lower_byte = REPEATED(0x00FF),
    .lowest_nibble = REPEATED(0x000F),
    .row_mask = REPEATED(0x07FF),
    .two_bits_of_each_byte = REPEATED(0x0303),
    .one_and_four = REPEATED(0x0401),
    .least_dither = REPEATED(0x8000 - 4 * 128),
    .two_in_each_byte = REPEATED(0x0202),
    .lower_half_indexes = REPEATED(0x7170),
    .top_of_each_byte = REPEATED(0x8080),
    .page_bytes = {ROW_OF_PAGES, ROW_OF_PAGES},
    .dither = {0, 4, 1, 5, 6, 2, 7, 3, 1, 5, 0, 4, 7, 3, 6, 2},
};

#include "formats/etc1.h"

#include "base/bits.h"

// A channel's byte holds two bases of 4 bits, or one of 5 and the 3-bit difference to the other.
static int32_t base_of(uint32_t header, int channel, int half) {
    uint32_t byte = pp_bits(header, 24 - 8 * channel, 8);
    if (!(header & PP_ETC1_DIFFERENTIAL))
        return pp_bits(byte, half ? 0 : 4, 4) * 17;
    int32_t base = ((byte >> 3) + (half ? pp_signed(byte, 3) : 0)) & 31;
    return base << 3 | base >> 2;
}

void pp_etc1_decode(uint64_t block, uint8_t rgba[64]) {
    uint32_t header = block >> 32, choices = (uint32_t)block;
    for (int i = 0; i < 16; i++) {
        int x = i % 4, y = i / 4, half = (header & PP_ETC1_FLIPPED ? y : x) / 2, bit = 4 * x + y;
        uint32_t table = pp_bits(header, half ? PP_ETC1_SECOND_TABLE : PP_ETC1_FIRST_TABLE, 3);
        int32_t step = pp_etc1_steps[table][choices >> bit & 1];
        for (int channel = 0; channel < 3; channel++)
            rgba[4 * i + channel] = pp_clamp(base_of(header, channel, half) +
                                                 (choices >> (bit + 16) & 1 ? -step : step),
                                             0, 255);
        rgba[4 * i + 3] = 255;
    }
}

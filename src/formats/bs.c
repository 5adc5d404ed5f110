#include "formats/bs.h"

#include "base/bits.h"
#include "base/cursor.h"
#include "formats/ac_codes.h"

enum { END_CODE = PP_AC_END, LEVEL_MASK = 0x3ff, NO_CODE = -1, NO_DC = INT16_MIN };
enum { PADDED_TO = 64 }; // codes: one block of the MDEC's DMA

// `count` is 1 to 16. The bits come in little-endian pairs of bytes, highest first.
static inline uint32_t peek(pp_bs_bits *bits, int count) {
    if (bits->count < count) {
        if (bits->left >= 2) {
            bits->window |= (uint32_t)(bits->next[0] | bits->next[1] << 8) << (16 - bits->count);
            bits->next += 2;
            bits->left -= 2;
        } else {
            bits->overrun = true;
        }
        bits->count += 16;
    }
    return bits->window >> (32 - count);
}

// Takes bits that have been looked at.
static inline uint32_t skip(pp_bs_bits *bits, int count) {
    uint32_t value = bits->window >> (32 - count);
    bits->window <<= count;
    bits->count -= count;
    return value;
}

static inline uint32_t take(pp_bs_bits *bits, int count) {
    peek(bits, count);
    return skip(bits, count);
}

static inline int32_t with_sign(int32_t code, uint32_t negative) {
    int32_t flipped = (code ^ -code) & LEVEL_MASK;
    return code ^ (flipped & -(int32_t)negative);
}

// Twelve bits are always there to look at: the end of a block, and that of the picture.
static inline int32_t read_ac(pp_bs_bits *bits) {
    uint32_t start = peek(bits, 12);
    pp_ac_code found = pp_ac_short_codes[start >> 4];
    if (found.length > 0)
        return with_sign(found.code, skip(bits, found.length + 1) & 1);
    if (start >> 6 == 1) { // an escape, then a code as it is
        skip(bits, 6);
        return (int32_t)take(bits, 16);
    }
    if (start == 0)
        return NO_CODE;
    int zeros = __builtin_clz(start) - 20;
    skip(bits, zeros + 1);
    uint32_t rest = take(bits, zeros == 6 ? 4 : 5);
    return with_sign(pp_ac_long_codes[zeros - 6][rest >> 1], rest & 1);
}

// Version 3 gives each block's first level as a step from the last of its kind. The step's size in
// bits comes first, coded as in MPEG-1.
static int read_dc_step(pp_bs_bits *bits, bool luma) {
    int ones = 0, size;
    while (ones < 8 && take(bits, 1))
        ones++;
    if (ones == 0)
        size = (int)take(bits, 1) + luma;
    else if (ones == 1 && luma)
        size = take(bits, 1) ? 3 : 0;
    else
        size = ones + 1 + luma;
    if (size > 8)
        return NO_DC;
    int value = size > 0 ? (int)take(bits, size) : 0;
    return 4 * (size == 0 || value >> (size - 1) ? value : value - (1 << size) + 1);
}

static bool at_end(pp_bs *bs) {
    if (bs->block != 0)
        return false;
    return bs->made == bs->code_count ||
           peek(&bs->bits, 10) == (bs->version == 3 ? 0x3ff : 0x1ff) || bs->bits.overrun;
}

static bool decode_block(pp_bs *bs, uint16_t *codes) {
    pp_bs_bits bits = bs->bits; // a copy, so that it can stay in registers
    int *dc = &bs->last_dc[pp_min(bs->block, 2)];
    int step = bs->version == 3 ? read_dc_step(&bits, bs->block >= 2) : (int)take(&bits, 10) - *dc;
    if (step == NO_DC)
        return false;
    *dc = (*dc + step) & LEVEL_MASK;

    size_t made = bs->made;
    for (int32_t code = bs->scale << 10 | *dc; code != END_CODE || made == bs->made;
         code = read_ac(&bits)) {
        if (code == NO_CODE || made + 1 >= bs->code_count)
            return false;
        codes[made++] = (uint16_t)code;
    }
    codes[made++] = END_CODE;
    if (bits.overrun)
        return false;
    bs->bits = bits;
    bs->made = made;
    bs->block = (bs->block + 1) % 6;
    return true;
}

bool pp_bs_open(pp_bs *bs, const void *bytes, size_t size) {
    pp_cursor header = pp_cursor_over(bytes, size < PP_BS_HEADER_SIZE ? size : PP_BS_HEADER_SIZE);
    *bs = (pp_bs){.code_count = 2 * (size_t)pp_cursor_le16(&header)};
    uint16_t magic = pp_cursor_le16(&header);
    bs->scale = pp_cursor_le16(&header) & 63;
    bs->version = pp_cursor_le16(&header);
    bs->bits = (pp_bs_bits){.next = header.bytes + header.offset, .left = size - header.offset};
    return !header.overrun && magic == PP_BS_MAGIC && bs->version >= 1 && bs->version <= 3;
}

pp_bs_status pp_bs_decode(pp_bs *bs, uint16_t *codes, size_t limit) {
    bool sound = true;
    for (size_t first = bs->made; sound && !at_end(bs); sound = decode_block(bs, codes))
        if (bs->made - first >= limit)
            return PP_BS_MORE;
    // A damaged header may promise far more than the game's buffer holds.
    size_t padded = (bs->made + PADDED_TO - 1) / PADDED_TO * PADDED_TO;
    if (padded < bs->code_count)
        bs->code_count = padded;
    while (bs->made < bs->code_count)
        codes[bs->made++] = END_CODE;
    bs->block = 0;
    return sound ? PP_BS_DONE : PP_BS_DAMAGED;
}

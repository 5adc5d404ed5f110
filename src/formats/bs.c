#include "formats/bs.h"

#include "base/bits.h"
#include "base/cursor.h"

enum { END_CODE = 0xfe00, LEVEL_MASK = 0x3ff, NO_CODE = -1, NO_DC = INT16_MIN };
enum { PADDED_TO = 64 }; // codes: one block of the MDEC's DMA

// The codes are those of MPEG-1, as run << 10 | level. A code of six zeros or more goes on with a
// one, four bits that pick from its row here (three in the first row), and a sign.
static const uint16_t long_codes[6][16] = {
    {0x4001, 0x1402, 0x0007, 0x0803, 0x0404, 0x3c01, 0x3801, 0x1002},
    {0x000b, 0x2002, 0x1003, 0x000a, 0x0804, 0x1c02, 0x5401, 0x5001, 0x0009, 0x4c01, 0x4801, 0x0405,
     0x0c03, 0x0008, 0x1802, 0x4401},
    {0x2802, 0x2402, 0x1403, 0x0c04, 0x0805, 0x0407, 0x0406, 0x000f, 0x000e, 0x000d, 0x000c, 0x6801,
     0x6401, 0x6001, 0x5c01, 0x5801},
    {0x001f, 0x001e, 0x001d, 0x001c, 0x001b, 0x001a, 0x0019, 0x0018, 0x0017, 0x0016, 0x0015, 0x0014,
     0x0013, 0x0012, 0x0011, 0x0010},
    {0x0028, 0x0027, 0x0026, 0x0025, 0x0024, 0x0023, 0x0022, 0x0021, 0x0020, 0x040e, 0x040d, 0x040c,
     0x040b, 0x040a, 0x0409, 0x0408},
    {0x0412, 0x0411, 0x0410, 0x040f, 0x1803, 0x4002, 0x3c02, 0x3802, 0x3402, 0x3002, 0x2c02, 0x7c01,
     0x7801, 0x7401, 0x7001, 0x6c01},
};

// The rest, by their first eight bits, with their length ahead of the sign. A block's end, 10, is
// taken for a code of one bit that is never negative.
typedef struct short_code {
    uint16_t code, length;
} short_code;

#define X2(...) __VA_ARGS__, __VA_ARGS__
#define X4(...) X2(X2(__VA_ARGS__))
#define X8(...) X2(X4(__VA_ARGS__))
// clang-format off
static const short_code short_codes[256] = {
    [8] = X2({0x0802, 7}), X2({0x2401, 7}), X2({0x0004, 7}), X2({0x2001, 7}),
    X4({0x1c01, 6}), X4({0x1801, 6}), X4({0x0402, 6}), X4({0x1401, 6}),
    {0x3401, 8}, {0x0006, 8}, {0x3001, 8}, {0x2c01, 8},
    {0x0c02, 8}, {0x0403, 8}, {0x0005, 8}, {0x2801, 8},
    X8({0x0003, 5}), X8({0x1001, 5}), X8({0x0c01, 5}),
    X2(X8({0x0002, 4})), X2(X8({0x0801, 4})), X4(X8({0x0401, 3})),
    X8(X8({END_CODE, 1})), X8(X8({0x0001, 2})),
};
// clang-format on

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
    short_code found = short_codes[start >> 4];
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
    return with_sign(long_codes[zeros - 6][rest >> 1], rest & 1);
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

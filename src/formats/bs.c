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

// Those that start 00100, by the three bits after that.
static const uint16_t middle_codes[8] = {0x3401, 0x0006, 0x3001, 0x2c01,
                                         0x0c02, 0x0403, 0x0005, 0x2801};

// The rest, by their first seven bits, with their length ahead of the sign.
typedef struct short_code {
    uint16_t code, length;
} short_code;

#define TWICE(...) __VA_ARGS__, __VA_ARGS__
#define FOUR_TIMES(...) TWICE(TWICE(__VA_ARGS__))
static const short_code short_codes[64] = {
    [4] = {0x0802, 7},
    {0x2401, 7},
    {0x0004, 7},
    {0x2001, 7},
    TWICE({0x1c01, 6}),
    TWICE({0x1801, 6}),
    TWICE({0x0402, 6}),
    TWICE({0x1401, 6}),
    [20] = FOUR_TIMES({0x0003, 5}),
    FOUR_TIMES({0x1001, 5}),
    FOUR_TIMES({0x0c01, 5}),
    TWICE(FOUR_TIMES({0x0002, 4})),
    TWICE(FOUR_TIMES({0x0801, 4})),
    FOUR_TIMES(FOUR_TIMES({0x0401, 3})),
};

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

static inline uint32_t take(pp_bs_bits *bits, int count) {
    uint32_t value = peek(bits, count);
    bits->window <<= count;
    bits->count -= count;
    return value;
}

static inline int32_t read_ac(pp_bs_bits *bits) {
    uint16_t code = 0x0001;
    uint32_t start = peek(bits, 2);
    if (start >= 2) {
        if (take(bits, 2) == 2)
            return END_CODE;
    } else if ((start = peek(bits, 12)) >> 7 == 4) {
        code = middle_codes[take(bits, 8) & 7];
    } else if (start >> 7 != 0) {
        code = short_codes[start >> 5].code;
        take(bits, short_codes[start >> 5].length);
    } else if (start >> 6 == 1) { // an escape, then a code as it is
        take(bits, 6);
        return (int32_t)take(bits, 16);
    } else if (start != 0) {
        int zeros = __builtin_clz(start) - 20;
        take(bits, zeros + 1);
        code = long_codes[zeros - 6][take(bits, zeros == 6 ? 3 : 4)];
    } else {
        return NO_CODE;
    }
    return take(bits, 1) ? (code & ~LEVEL_MASK) | (-code & LEVEL_MASK) : code;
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

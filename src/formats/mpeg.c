#include "formats/mpeg.h"

#include <string.h>

#include "base/bits.h"
#include "base/packed.h"
#include "formats/ac_codes.h"
#include "formats/mpeg_pixels.h"

enum { PICTURE = 0, LAST_SLICE = 0xAF, SEQUENCE = 0xB3 }; // start codes
enum { INTRA = 1, MOVES = 2, CODED = 4, RESCALES = 8 };   // of a macroblock
enum { ESCAPE = 34, STUFFING = 35 };

// The standard's tables, by value. Each code is written after a 1, which gives its length.
// clang-format off
static const uint16_t address_codes[] = {
    0, 03, 013, 012, 023, 022, 043, 042, 0207, 0206, 0413, 0412, 0411, 0410, 0407, 0406, 02027, 02026,
    02025, 02024, 02023, 02022, 04043, 04042, 04041, 04040, 04037, 04036, 04035, 04034, 04033, 04032,
    04031, 04030, 04010, 04017};
static const uint16_t pattern_codes[] = {
    0, 0x2B, 0x29, 0x4D, 0x1D, 0x97, 0x93, 0x11F, 0x1C, 0x96, 0x92, 0x11E, 0x33, 0x11B, 0x117, 0x113,
    0x1B, 0x95, 0x91, 0x11D, 0x31, 0x119, 0x115, 0x111, 0x4F, 0x10F, 0x10D, 0x203, 0x2F, 0x10B, 0x107,
    0x207, 0x1A, 0x94, 0x90, 0x11C, 0x4E, 0x10E, 0x10C, 0x202, 0x30, 0x118, 0x114, 0x110, 0x2E, 0x10A,
    0x106, 0x206, 0x32, 0x11A, 0x116, 0x112, 0x2D, 0x109, 0x105, 0x205, 0x2C, 0x108, 0x104, 0x204, 0xF,
    0x2A, 0x28, 0x4C};
static const uint16_t motion_codes[] = {
    0x3, 0x5, 0x9, 0x11, 0x43, 0x85, 0x84, 0x83, 0x20B, 0x20A, 0x209, 0x411, 0x410, 0x40F, 0x40E, 0x40D,
    0x40C};
static const uint16_t kind_codes[2][16] = {
    {[INTRA] = 0x3, [INTRA | RESCALES] = 0x5},
    {[MOVES | CODED] = 0x3, [CODED] = 0x5, [MOVES] = 0x9, [INTRA] = 0x23, [CODED | RESCALES] = 0x21,
     [MOVES | CODED | RESCALES] = 0x22, [INTRA | RESCALES] = 0x41}};
static const uint16_t dc_size_codes[2][9] = {{0xC, 0x4, 0x5, 0xD, 0xE, 0x1E, 0x3E, 0x7E, 0xFE},
                                             {0x4, 0x5, 0x6, 0xE, 0x1E, 0x3E, 0x7E, 0xFE, 0x1FE}};
static const uint8_t zigzag[64] = {
    0, 1, 8, 16, 9, 2, 3, 10, 17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13,
    6, 7, 14, 21, 28, 35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51, 58, 59, 52, 45,
    38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63};
static const uint8_t usual_intra_weights[64] = {
    8, 16, 19, 22, 26, 27, 29, 34,   16, 16, 22, 24, 27, 29, 34, 37,   19, 22, 26, 27, 29, 34, 34, 38,
    22, 22, 26, 27, 29, 34, 37, 40,  22, 26, 27, 29, 32, 35, 40, 48,   26, 27, 29, 32, 35, 40, 48, 58,
    26, 27, 29, 34, 38, 46, 56, 69,  27, 29, 35, 38, 46, 56, 69, 83};
// clang-format on

// Past the end come zeros, which start no code.
typedef struct bits {
    const uint8_t *bytes;
    size_t size, taken; // in bytes, and in bits
} bits;

typedef struct decoder {
    pp_mpeg *mpeg;
    bits in;
    bool in_picture, predicts, whole_pixels;
    int motion_bits;
    int column, row, scale, dc[3], motion[2];
    pp_mpeg_block block;
} decoder;

static uint32_t last_bytes(const uint8_t *bytes, size_t size, size_t from) {
    uint32_t word = 0;
    for (size_t at = from; at < from + 4; at++)
        word = word << 8 | (at < size ? bytes[at] : 0);
    return word;
}

// At least 25 bits, from the top.
static inline uint32_t look(const bits *in) {
    size_t at = in->taken / 8;
    return (__builtin_expect(at + 4 <= in->size, true)
                ? __builtin_bswap32(pp_word_at(in->bytes + at))
                : last_bytes(in->bytes, in->size, at))
           << in->taken % 8;
}

static inline void drop(bits *in, int count) {
    in->taken += (size_t)count;
}

static inline int take(bits *in, int count) {
    uint32_t value = look(in) >> 1 >> (31 - count);
    drop(in, count);
    return (int)value;
}

// -1 for no code.
static inline int take_code(bits *in, const pp_mpeg_code *table, int width) {
    pp_mpeg_code code = table[look(in) >> (32 - width)];
    drop(in, code.length);
    return code.length ? code.value : -1;
}

static void fill_table(pp_mpeg_code *table, int width, const uint16_t *codes, size_t count) {
    for (size_t value = 0; value < count; value++) {
        int length = codes[value] ? 31 - __builtin_clz(codes[value]) : 0, spare = width - length;
        for (int i = 0; length && i < 1 << spare; i++)
            table[(codes[value] << spare | i) - (1 << width)] =
                (pp_mpeg_code){(uint8_t)value, (uint8_t)length};
    }
}

void pp_mpeg_start(pp_mpeg *mpeg) {
    memset(mpeg, 0, sizeof *mpeg);
    for (int i = 0; i < 64; i++)
        mpeg->places[i] = (uint8_t)(zigzag[i] / 8 * 8 + PP_MPEG_PLACE(zigzag[i] % 8));
    fill_table(mpeg->addresses, 11, address_codes, PP_COUNT(address_codes));
    fill_table(mpeg->patterns, 9, pattern_codes, PP_COUNT(pattern_codes));
    fill_table(mpeg->motions, 10, motion_codes, PP_COUNT(motion_codes));
    for (int i = 0; i < 2; i++) {
        fill_table(mpeg->kinds[i], 6, kind_codes[i], PP_COUNT(kind_codes[i]));
        fill_table(mpeg->dc_sizes[i], 8, dc_size_codes[i], PP_COUNT(dc_size_codes[i]));
    }
}

typedef struct coefficient {
    int run, size; // the size is 0 at the block's end, and negative for no code
    bool negative;
} coefficient;

static inline coefficient take_escaped(bits *in) {
    int run = take(in, 12) & 63, level = pp_signed((uint32_t)take(in, 8), 8);
    if (level == 0 || level == -128)
        level = 2 * level + take(in, 8);
    return (coefficient){run, level > 0 ? level : level ? -level : -1, level < 0};
}

static inline coefficient take_coefficient(bits *in) {
    uint32_t window = look(in);
    pp_ac_code code = pp_ac_short_codes[window >> 24];
    if (__builtin_expect(window >> 27 == 0, false)) {
        int zeros = __builtin_clz(window | 1), choice = zeros == 6 ? 3 : 4;
        if (zeros == 5)
            return take_escaped(in);
        if (zeros > 11)
            return (coefficient){.size = -1};
        code = (pp_ac_code){pp_ac_long_codes[zeros - 6][window << (zeros + 1) >> (32 - choice)],
                            (uint16_t)(zeros + 1 + choice)};
    }
    drop(in, code.length + 1);
    return (coefficient){code.code >> 10, code.code & 63, window << code.length >> 31};
}

static inline int16_t dequantise(coefficient it, int step, bool intra) {
    int size = ((2 * it.size + !intra) * step) >> 4;
    size = size ? (size - 1) | 1 : 0;
    size = it.negative ? -size : size;
    return (int16_t)PP_PACKED(__ssat(size, 12), pp_clamp(size, -2048, 2047));
}

static bool read_dc(decoder *it, int plane) {
    int size = take_code(&it->in, it->mpeg->dc_sizes[plane > 0], 8);
    int step = size > 0 ? take(&it->in, size) : 0;
    it->dc[plane] += size > 0 && step >> (size - 1) == 0 ? step + 1 - (1 << size) : step;
    it->block.values[0] = (int16_t)(8 * it->dc[plane]);
    return size >= 0 && it->dc[plane] >= 0 && it->dc[plane] <= 255;
}

static inline uint8_t *corner_of(const decoder *it, int plane) {
    int half = plane > 0;
    return it->mpeg->pictures[it->mpeg->newest].bytes + pp_mpeg_plane(it->mpeg, plane) +
           (it->row * (it->mpeg->stride >> half) + it->column) * (16 >> half);
}

// Gives a bit for each row that has any, or 0 if the block is damaged.
PP_SPECIALISED unsigned read_coefficients(decoder *it, bool intra) {
    const uint8_t *weights = it->mpeg->weights[intra], *places = it->mpeg->places;
    const int scale = it->scale;
    bits in = it->in;
    int at = intra - 1;
    if (!intra && look(&in) >> 31) // a block cannot end at once, so that code is a level of one
        it->block.values[++at] =
            dequantise((coefficient){0, 1, take(&in, 2) & 1}, scale * weights[0], false);
    unsigned rows = 1;
    coefficient next;
    while ((next = take_coefficient(&in)).size > 0 && (at += next.run + 1) < 64) {
        unsigned place = places[at];
        it->block.values[place] = dequantise(next, scale * weights[at], intra);
        rows |= 1U << place / 8;
    }
    it->in.taken = in.taken;
    return next.size == 0 ? rows : 0;
}

__attribute__((__noinline__)) static bool read_block(decoder *it, int number, bool intra) {
    int plane = pp_max(number - 3, 0), stride = it->mpeg->stride >> (plane > 0);
    unsigned rows = !intra               ? read_coefficients(it, false)
                    : read_dc(it, plane) ? read_coefficients(it, true)
                                         : 0;
    uint8_t *to = corner_of(it, plane) + (plane ? 0 : 8 * (number % 2 + number / 2 * stride));
    if (rows)
        pp_mpeg_transform(&it->block, rows, to, stride, !intra);
    return rows;
}

static bool read_motion(decoder *it, int *motion) {
    int code = take_code(&it->in, it->mpeg->motions, 10);
    if (code > 0) {
        int sign = take(&it->in, 1) ? -1 : 1;
        int size = ((code - 1) << it->motion_bits) + take(&it->in, it->motion_bits) + 1;
        *motion = pp_signed((uint32_t)(*motion + sign * size), 5 + it->motion_bits);
    }
    return code >= 0;
}

static bool predict(const decoder *it) {
    const pp_mpeg *mpeg = it->mpeg;
    for (int plane = 0; plane < 3; plane++) {
        int half = plane > 0, side = 16 >> half, stride = mpeg->stride >> half;
        int x = it->motion[0] * (1 + it->whole_pixels), y = it->motion[1] * (1 + it->whole_pixels);
        x = (half ? x / 2 : x) + 2 * side * it->column; // in half pixels
        y = (half ? y / 2 : y) + 2 * side * it->row;
        if (x < 0 || y < 0 || x > 2 * (stride - side) || y > 2 * ((mpeg->rows >> half) - side))
            return false;
        pp_mpeg_predict(corner_of(it, plane),
                        mpeg->pictures[!mpeg->newest].bytes + pp_mpeg_plane(mpeg, plane) +
                            y / 2 * stride + x / 2,
                        stride, side, x & 1, y & 1);
    }
    return true;
}

static void forget_dc(decoder *it) {
    it->dc[0] = it->dc[1] = it->dc[2] = 128;
}

static bool read_macroblock(decoder *it) {
    int kind = take_code(&it->in, it->mpeg->kinds[it->predicts], 6);
    if (kind < 0)
        return false;
    if (kind & RESCALES)
        it->scale = take(&it->in, 5);
    if (!(kind & MOVES))
        it->motion[0] = it->motion[1] = 0;
    else if (!read_motion(it, &it->motion[0]) || !read_motion(it, &it->motion[1]))
        return false;
    int pattern = kind & INTRA ? 63 : kind & CODED ? take_code(&it->in, it->mpeg->patterns, 9) : 0;
    if (!(kind & INTRA))
        forget_dc(it);
    bool ok = pattern >= 0 && (kind & INTRA || predict(it));
    for (int number = 0; ok && number < 6; number++)
        ok = !(pattern & 32 >> number) || read_block(it, number, kind & INTRA);
    return ok;
}

// Those that it passes over are as in the last picture, unless the slice is only starting.
static bool go_to_macroblock(decoder *it, bool starting) {
    for (int code = ESCAPE; code >= ESCAPE;) {
        code = take_code(&it->in, it->mpeg->addresses, 11);
        for (int left = code == ESCAPE ? 33 : code == STUFFING ? 0 : code; left > 0; left--) {
            if (++it->column * 16 == it->mpeg->stride)
                it->column = 0, it->row++;
            if (it->row * 16 >= it->mpeg->rows)
                return false;
            if (!starting && (left > 1 || code == ESCAPE)) {
                it->motion[0] = it->motion[1] = 0;
                forget_dc(it);
                predict(it);
            }
        }
        if (code < 0)
            return false;
    }
    return true;
}

static bool read_slice(decoder *it, int row) {
    it->row = row;
    it->column = -1;
    it->scale = take(&it->in, 5);
    it->motion[0] = it->motion[1] = 0;
    forget_dc(it);
    while (take(&it->in, 1))
        take(&it->in, 8);
    for (bool starting = true; starting || look(&it->in) >> 9; starting = false) {
        if (!go_to_macroblock(it, starting) || !read_macroblock(it))
            return false;
    }
    return true;
}

static bool read_sequence(decoder *it, pp_error *error) {
    pp_mpeg *mpeg = it->mpeg;
    int width = take(&it->in, 12), height = take(&it->in, 12);
    int stride = (width + 15) & ~15, rows = (height + 15) & ~15;
    if (width == 0 || height == 0 || stride * rows > PP_MPEG_MAX_PIXELS)
        return pp_fail(error, "its pictures are %d by %d, and the limit is 400 by 240", width,
                       height);
    mpeg->width = width, mpeg->height = height, mpeg->stride = stride, mpeg->rows = rows;
    take(&it->in, 19); // shapes and rates: a pack's are all the same
    take(&it->in, 19);
    for (int intra = 1; intra >= 0; intra--) {
        bool given = take(&it->in, 1);
        for (int i = 0; i < 64; i++)
            mpeg->weights[intra][i] = given   ? (uint8_t)take(&it->in, 8)
                                      : intra ? usual_intra_weights[zigzag[i]]
                                              : 16;
    }
    return true;
}

static bool read_picture(decoder *it, pp_error *error) {
    int kind = take(&it->in, 13) & 7;
    take(&it->in, 16);
    it->predicts = kind == 2;
    it->whole_pixels = it->predicts && take(&it->in, 1);
    it->motion_bits = it->predicts ? take(&it->in, 3) - 1 : 0;
    it->mpeg->newest ^= 1;
    it->in_picture = true;
    return ((kind == 1 || kind == 2) || pp_fail(error, "it has pictures other than I and P")) &&
           ((it->mpeg->width > 0 && it->motion_bits >= 0) ||
            pp_fail(error, "a picture's header is damaged"));
}

// Gives the byte after the next 00 00 01, or `end`.
static const uint8_t *next_code(const uint8_t *at, const uint8_t *end) {
    for (; end - at > 3; at += at[2] > 1 ? 3 : 1) {
        if (at[0] == 0 && at[1] == 0 && at[2] == 1)
            return at + 3;
    }
    return end;
}

bool pp_mpeg_decode(pp_mpeg *mpeg, const uint8_t *bytes, size_t size, pp_error *error) {
    decoder it = {.mpeg = mpeg};
    const uint8_t *end = bytes + size;
    bool ok = true;
    for (const uint8_t *code = next_code(bytes, end), *next; ok && code < end; code = next) {
        next = next_code(code + 1, end);
        it.in = (bits){code + 1, (size_t)((next < end ? next - 3 : end) - (code + 1)), 0};
        if (*code == SEQUENCE)
            ok = read_sequence(&it, error);
        else if (*code == PICTURE)
            ok = read_picture(&it, error);
        else if (*code <= LAST_SLICE)
            ok = (it.in_picture && read_slice(&it, *code - 1)) ||
                 pp_fail(error, "a picture is damaged");
    }
    return ok;
}

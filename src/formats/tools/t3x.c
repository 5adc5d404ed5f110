// The texels are compressed as the Game Boy Advance's BIOS would have them, after a word of kind
// and size. A picture's edges are in 1024ths of the texture, with 0 at the left and the bottom.
#include "formats/tools/t3x.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/cursor.h"
#include "base/store.h"

enum { PLAIN = 0, LZ10 = 0x10, LZ11 = 0x11, HUFFMAN = 0x28, RUNS = 0x30, LONG_SIZE = 0x80 };
enum { WHOLE = 1024 };

typedef struct expansion {
    pp_cursor *in;
    uint8_t *out;
    size_t done, size;
} expansion;

static bool has_room(const expansion *it) {
    return it->done < it->size && !it->in->overrun;
}

static void copy_bytes(expansion *it, size_t count) {
    while (count-- > 0 && has_room(it))
        it->out[it->done++] = pp_cursor_u8(it->in);
}

static void repeat(expansion *it, size_t back, size_t count) {
    it->in->overrun |= back > it->done;
    for (; count > 0 && has_room(it); count--, it->done++)
        it->out[it->done] = it->out[it->done - back];
}

// A length of 4 bits and a distance of 12. For LZ11, a length of 0 or 1 says that a longer one
// follows.
static void expand_matches(expansion *it, bool lz11) {
    for (uint32_t flags = 0, left = 0; has_room(it); flags <<= 1, left--) {
        if (left == 0)
            flags = pp_cursor_u8(it->in), left = 8;
        if (!(flags & 0x80)) {
            copy_bytes(it, 1);
            continue;
        }
        uint32_t code = pp_cursor_be16(it->in), least = lz11 ? 1 : 3;
        if (lz11 && code >> 12 == 0)
            code = code << 8 | pp_cursor_u8(it->in), least = 0x11;
        else if (lz11 && code >> 12 == 1)
            code = (code & 0xFFF) << 16 | pp_cursor_be16(it->in), least = 0x111;
        repeat(it, (code & 0xFFF) + 1, (code >> 12) + least);
    }
}

static void expand_runs(expansion *it) {
    while (has_room(it)) {
        uint8_t code = pp_cursor_u8(it->in);
        copy_bytes(it, code & 0x80 ? 1 : code + 1U);
        repeat(it, code & 0x80 ? 1 : 0, code & 0x80 ? (code & 0x7FU) + 2 : 0);
    }
}

// A node gives the offset of its two children, and in its top two bits which of them are leaves.
static void expand_codes(expansion *it) {
    size_t size = 2 * (size_t)pp_cursor_u8(it->in) + 2, node = 1;
    const uint8_t *after_size = pp_cursor_take(it->in, size - 1);
    for (uint32_t bits = 0, left = 0; after_size && has_room(it); bits <<= 1, left--) {
        if (left == 0)
            bits = pp_cursor_le32(it->in), left = 32;
        uint8_t fields = after_size[node - 1];
        node = (node & ~(size_t)1) + 2 * (size_t)(fields & 0x3F) + 2 + (bits >> 31);
        if (node >= size) {
            it->in->overrun = true;
        } else if (fields & 0x80 >> (bits >> 31)) {
            it->out[it->done++] = after_size[node - 1];
            node = 1;
        }
    }
}

static bool read_texels(pp_cursor *in, pp_t3x *t3x, pp_error *error) {
    uint32_t word = pp_cursor_le32(in), kind = word & 0x7F;
    if (word & LONG_SIZE)
        pp_cursor_le32(in);
    size_t size = pp_tiled_size(t3x->format, t3x->width, t3x->height); // the first level will do
    expansion it = {in, calloc(size, 1), 0, size};
    t3x->texels = (pp_bytes){it.out, size};
    if (!it.out)
        return pp_fail(error, "out of memory");
    if (kind == PLAIN)
        copy_bytes(&it, size);
    else if (kind == LZ10 || kind == LZ11)
        expand_matches(&it, kind == LZ11);
    else if (kind == RUNS)
        expand_runs(&it);
    else if (kind == HUFFMAN)
        expand_codes(&it);
    else
        return pp_fail(error, "it is not a T3X file: its compression is 0x%X", (unsigned)kind);
    return !in->overrun || pp_fail(error, "its texels are cut short or damaged");
}

bool pp_t3x_read(const pp_bytes *file, pp_t3x *t3x, pp_error *error) {
    pp_cursor in = pp_cursor_over(file->data, file->size);
    uint32_t pictures = pp_cursor_le16(&in), sides = pp_cursor_u8(&in);
    *t3x = (pp_t3x){.format = pp_cursor_u8(&in),
                    .width = PP_TILE_SIDE << pp_bits(sides, 0, 3),
                    .height = PP_TILE_SIDE << pp_bits(sides, 3, 3)};
    t3x->levels = pp_cursor_u8(&in) + 1;
    t3x->picture_width = t3x->width;
    t3x->picture_height = t3x->height;
    pp_cursor first = in;
    if (!pp_cursor_take(&in, 12 * (size_t)pictures) || in.overrun ||
        t3x->format >= PP_TEXEL_FORMATS || t3x->levels > 8)
        return pp_fail(error, "it is not a T3X file, or is cut short");
    if (sides >> 6)
        return pp_fail(error, "it is a cube map, which has no one picture");
    int width = pp_cursor_le16(&first), height = pp_cursor_le16(&first);
    int left = pp_cursor_le16(&first) * t3x->width / WHOLE,
        top = (WHOLE - pp_cursor_le16(&first)) * t3x->height / WHOLE;
    if (pictures == 1 && width > 0 && height > 0 && top >= 0 && left + width <= t3x->width &&
        top + height <= t3x->height)
        *t3x = (pp_t3x){t3x->format, t3x->width, t3x->height, t3x->levels, left,
                        top,         width,      height,      {0}};
    return read_texels(&in, t3x, error);
}

void pp_t3x_write(const pp_t3x *t3x, FILE *stream) {
    const int fields[] = {t3x->picture_width,
                          t3x->picture_height,
                          t3x->left * WHOLE / t3x->width,
                          WHOLE - t3x->top * WHOLE / t3x->height,
                          (t3x->left + t3x->picture_width) * WHOLE / t3x->width,
                          WHOLE - (t3x->top + t3x->picture_height) * WHOLE / t3x->height};
    uint8_t header[21], *to = pp_store_le(header, 1, 2);
    *to++ = (uint8_t)(__builtin_ctz((unsigned)t3x->width / PP_TILE_SIDE) |
                      __builtin_ctz((unsigned)t3x->height / PP_TILE_SIDE) << 3);
    *to++ = (uint8_t)t3x->format;
    *to++ = (uint8_t)(t3x->levels - 1);
    for (size_t i = 0; i < PP_COUNT(fields); i++)
        to = pp_store_le(to, (uint32_t)fields[i], 2);
    pp_store_le(to, (uint32_t)t3x->texels.size << 8 | PLAIN, 4);
    fwrite(header, 1, sizeof header, stream);
    fwrite(t3x->texels.data, 1, t3x->texels.size, stream);
}

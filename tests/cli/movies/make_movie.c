// make-movie VERSION [CHANNEL]: writes an STR movie of whole sectors that uses every Huffman code.
// It knows only the codes' shapes, so what they mean is for the decoders to agree on. Its frames
// are grey, with one code to a block, but for the last, which has flat colours.
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/cd.h"

enum { SIDE = 128, BLOCKS = SIDE * SIDE / 256 * 6, FRAMES = 3, SECTORS_A_FRAME = 10 };

typedef struct frame {
    uint16_t data[1008];
    int version, bits, codes, last_levels[3];
} frame;

static void put(frame *f, unsigned value, int count) {
    for (; count-- > 0; f->bits++)
        f->data[4 + f->bits / 16] |= (value >> count & 1) << (15 - f->bits % 16);
}

static void put_level(frame *f, int kind, int level) {
    int step = (level - f->last_levels[kind]) / 4, size = 0;
    f->last_levels[kind] = level;
    f->codes += 2; // with the block's end
    if (f->version < 3) {
        put(f, level, 10);
        return;
    }
    while (pp_max(step, -step) >> size)
        size++;
    if (kind == 2 && size <= 3)
        put(f, (int[]){4, 0, 1, 5}[size], size % 3 ? 2 : 3);
    else if (size <= 1)
        put(f, size, 2);
    else
        put(f, ~1u, size - (kind == 2));
    put(f, step < 0 ? step - 1 : step, size);
}

// A code is a prefix, some bits that choose, and a sign.
static void put_code(frame *f, int number) {
    static const struct {
        int prefix, length, choosing;
    } shapes[] = {{3, 2, 0}, {3, 3, 0}, {2, 3, 1}, {3, 4, 1}, {5, 5, 0},  {4, 5, 3},  {1, 4, 2},
                  {1, 5, 2}, {1, 7, 3}, {1, 8, 4}, {1, 9, 4}, {1, 10, 4}, {1, 11, 4}, {1, 12, 4}};
    f->codes++;
    for (size_t i = 0; i < PP_COUNT(shapes); number -= 2 << shapes[i++].choosing) {
        if (number < 2 << shapes[i].choosing) {
            put(f, shapes[i].prefix, shapes[i].length);
            put(f, number, shapes[i].choosing + 1);
            return;
        }
    }
    put(f, 1, 6); // the escape, a run and a level
    put(f, number + 29, 6);
    put(f, number % 2 ? 5 : -5, 10);
}

static void make_frame(frame *f, bool grey) {
    for (int block = 0; block < BLOCKS; block++) {
        int kind = pp_min(block % 6, 2), reach = (kind == 2 ? 120 : 70) >> block / 24 % 8;
        put_level(f, kind, grey ? 0 : 4 * (block * block * 7 % (2 * reach + 1) - reach));
        if (grey && kind == 2)
            put_code(f, block / 6 * 4 + block % 6 - 2);
        put(f, 2, 2);
    }
    put(f, f->version == 3 ? 0x3ff : 0x1ff, 10);
    memcpy(f->data, (uint16_t[]){(f->codes + 63) / 64 * 32, 0x3800, 8, f->version}, 8);
}

int main(int count, char **words) {
    for (int number = 0; count > 1 && number < FRAMES * SECTORS_A_FRAME; number++) {
        uint8_t sector[PP_SECTOR_SIZE] = {0};
        int index = number / SECTORS_A_FRAME, part = number % SECTORS_A_FRAME;
        frame f = {.version = words[1][0] - '0'};
        if (part == 0)
            make_frame(&f, index < FRAMES - 1);
        uint16_t header[] = {0x160, 0x8001, part, SECTORS_A_FRAME, index + 1, 0, sizeof f.data,
                             0,     SIDE,   SIDE};
        if (count > 2)
            header[1] |= (words[2][0] - '0') << 10;
        pp_sector_set_header(sector, number);
        pp_sector_set_subheader(sector, 1, 0, PP_SUBMODE_DATA | PP_SUBMODE_REAL_TIME, 0);
        memcpy(sector + PP_SECTOR_DATA, header, sizeof header);
        memcpy(sector + PP_SECTOR_DATA + 32, f.data, sizeof f.data);
        fwrite(sector, 1, sizeof sector, stdout);
    }
    return count < 2;
}

// The bitstream of a picture or a movie's frame, versions 1 to 3: Huffman codes, which become the
// run-level codes that the MDEC takes.
#ifndef PP_FORMATS_BS_H
#define PP_FORMATS_BS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PP_BS_HEADER_SIZE = 8, PP_BS_MAGIC = 0x3800, PP_BS_MAX_CODES = 2 * UINT16_MAX };

typedef struct pp_bs_bits {
    const uint8_t *next;
    size_t left;     // in bytes
    uint32_t window; // the next bit is its highest
    int count;
    bool overrun;
} pp_bs_bits;

typedef struct pp_bs {
    pp_bs_bits bits;
    int version, scale;
    size_t code_count, made; // the header's promise, padding included, and how much of it is kept
    int block;               // 0 to 5 in its macroblock
    int last_dc[3];
} pp_bs;

typedef enum pp_bs_status { PP_BS_DAMAGED = -1, PP_BS_DONE, PP_BS_MORE } pp_bs_status;

// False if it is not a bitstream of a known version. `size` may be SIZE_MAX where it is not known:
// a sound bitstream is read no further than its last code.
bool pp_bs_open(pp_bs *bs, const void *bytes, size_t size);
// Fills `codes`, which holds `code_count`, and stops after the block that brings this call's share
// to `limit`. At the end, or at damage, it pads the codes and lowers `code_count` to their number.
pp_bs_status pp_bs_decode(pp_bs *bs, uint16_t *codes, size_t limit);

#endif

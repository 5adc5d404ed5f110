// More operations, for set-up, pieces and sprites. Those are never done in more than 16 lanes,
// which small shapes would leave empty.
#ifndef PP_PSX_GPU_SIMD_NARROW_LANES_H
#define PP_PSX_GPU_SIMD_NARROW_LANES_H

#include "psx/gpu/simd/lanes.h"

typedef double half_doubles __attribute__((vector_size(4 * WORDS)));
typedef struct doubles {
    half_doubles first, second;
} doubles;

// A block is a vector of pixels made of pieces.
enum { BLOCK_PIECES = LANES / PP_PIECE_PIXELS };

PP_SPECIALISED lanes reverse(lanes a);
// Lanes of a byte from each, made of the first or the last 8 of every 16 bytes.
PP_SPECIALISED lanes join_bytes(lanes lower, lanes upper, bool last);
PP_SPECIALISED lanes load_pieces(uint16_t *const at[BLOCK_PIECES]);
// Stores the last piece first.
PP_SPECIALISED void store_pieces(uint16_t *const at[BLOCK_PIECES], lanes pixels);
// A byte for each word, the first lowest. The words are 0 to 127.
PP_SPECIALISED uint64_t to_bytes(words a);
PP_SPECIALISED doubles to_doubles(words a);
// Rounds toward zero.
PP_SPECIALISED words from_doubles(doubles a);

// Byte n is the sum of words 0 to n, which is below 256.
PP_SPECIALISED uint64_t running_totals(words a) {
    return to_bytes(a) * UINT64_C(0x0101010101010101);
}

PP_SPECIALISED doubles quotients(double dividend, words divisors) {
    doubles exact = to_doubles(divisors);
    return (doubles){dividend / exact.first, dividend / exact.second};
}

PP_SPECIALISED words scale(words a, doubles factors) {
    doubles exact = to_doubles(a);
    return from_doubles((doubles){exact.first * factors.first, exact.second * factors.second});
}

PP_SPECIALISED lanes pick_from_run(const uint8_t *from, lanes index) {
    return pick_bytes(repeat_16_bytes(from), index);
}

PP_SPECIALISED lanes unweave(lanes a) {
    return weave(a);
}

#endif

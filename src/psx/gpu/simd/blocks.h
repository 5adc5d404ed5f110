// Where the pixels of a vector of pieces are, and the attributes there. A 512-bit vector holds two
// blocks, each with its own owner.
#ifndef PP_PSX_GPU_SIMD_BLOCKS_H
#define PP_PSX_GPU_SIMD_BLOCKS_H

#include "psx/gpu/simd/lanes.h"

PP_SPECIALISED size_t owner_of(const pp_piece *block) {
    return *block >> PP_PIECE_OWNER & (PP_QUEUE_TRIANGLES - 1);
}

#if LANES > 16
typedef struct owners {
    size_t first, second;
} owners;

// The block's pieces in each 16 bytes of it, and its owner's value in each word.
PP_SPECIALISED lanes repeat_pieces(const pp_piece *block);
PP_SPECIALISED lanes repeat_for(owners owner, const pp_twice *values);
#else
typedef size_t owners;

PP_SPECIALISED lanes repeat_pieces(const pp_piece *block) {
    return repeat_16_bytes(block);
}

PP_SPECIALISED lanes repeat_for(owners owner, const pp_twice *values) {
    return repeat_word(&values[owner]);
}
#endif

// Each lane gets two bytes of the piece whose first byte `order` names.
PP_SPECIALISED lanes piece_bytes(const pp_piece *block, lanes order, uint16_t lower,
                                 uint16_t upper) {
    return pick_bytes(repeat_pieces(block), (order & 12) * 0x0101 + (uint16_t)(lower | upper << 8));
}

// The lower bytes of each pixel's x and y.
PP_SPECIALISED lanes block_position(const pp_piece *block, lanes order) {
    return (lanes)((bytes)piece_bytes(block, order, 0, 2) + (bytes)repeat_4(0, 1, 2, 3));
}

PP_SPECIALISED lanes from_origin(const pp_simd_work *work, owners owner, lanes position) {
    return (lanes)((bytes)position - (bytes)repeat_for(owner, work->origin_bytes));
}

// All ones past the end of each row. The count is above y, which so does not sway the comparison.
PP_SPECIALISED lanes past_row_ends(const pp_piece *block) {
    enum { ONE = 1 << (PP_PIECE_REMAINING - 16) };
    return (lanes)((signed_lanes)repeat_4(ONE, 2 * ONE, 3 * ONE, 4 * ONE) >
                   (signed_lanes)piece_bytes(block, lane_numbers(), 2, 3));
}

// An attribute with 8 fraction bits, and exact in them. `offset` is from the origin.
PP_SPECIALISED lanes attribute_at(const pp_planes *planes, owners owner, lanes offset) {
    lanes x = offset & CONSTANT(lower_byte), y = (lanes)((signed_lanes)offset >> 8);
    lanes lower = multiply_pairs(repeat_for(owner, planes->lower), offset);
    return repeat_for(owner, planes->start) + x * repeat_for(owner, planes->x_upper) +
           y * repeat_for(owner, planes->y_upper) + (lanes)((signed_lanes)lower >> 4);
}

#endif

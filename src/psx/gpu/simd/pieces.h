// Draws small triangles. Rows are cut into pieces of four pixels, so that a vector is nearly full
// however narrow the triangle. Pieces are listed and then drawn in three passes, each a loop that
// runs on from one triangle into the next: find texels, fetch them, paint.
#ifndef PP_PSX_GPU_SIMD_PIECES_H
#define PP_PSX_GPU_SIMD_PIECES_H

#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/spans.h"
#include "psx/gpu/simd/texels.h"

// Cuts WORDS rows into pieces, and returns where the next go. A row stores whole vectors of pieces
// and then steps over only those that it needs, so no branch depends on its length.
PP_SPECIALISED pp_piece *cut_rows(pp_piece *next, spans rows, uint32_t owner) {
    const pp_piece a_piece_on = PP_PIECE_PIXELS - (PP_PIECE_PIXELS << PP_PIECE_REMAINING);
    pp_piece first[WORDS];
    store(first, (lanes)((unsigned_words)rows.left | owner << PP_PIECE_OWNER |
                         (unsigned_words)rows.y << PP_PIECE_Y |
                         (unsigned_words)rows.count << PP_PIECE_REMAINING));
    IN_MEMORY(first);
    uint64_t ends = running_totals((rows.count + PP_PIECE_PIXELS - 1) >> 2);
    PP_UNROLLED for (int row = 0; row < WORDS; row++) {
        pp_piece *to = next + (uint8_t)(ends << 8 >> 8 * row);
        PP_UNROLLED for (int i = 0; i < PP_PIECES_ROW_LIMIT / PP_PIECE_PIXELS; i += WORDS) {
            unsigned_words along = (unsigned_words)(word_numbers() + i) * a_piece_on;
            store(to + i, (lanes)(along + (unsigned_words)repeat_word(&first[row])));
        }
    }
    return next + (uint8_t)(ends >> 8 * (WORDS - 1));
}

// `list` is the start of the list that `next` is in. Returns its new end.
PP_SPECIALISED pp_piece *cut_triangle(const pp_simd_work *work, size_t index, pp_piece *list,
                                      pp_piece *next) {
    outline shape = outline_of(work, index);
    for (int32_t rows = work->height[index]; rows > 0; rows -= WORDS)
        next = cut_rows(next, next_spans(&shape), index);
    // A block belongs to one triangle, so the last is filled with pieces of no pixels. They lie at
    // (0, 0) and put back what was there, before the block's real pieces are stored.
    memset(next, 0, BLOCK_PIECES * sizeof *next);
    return next + ((list - next) & (BLOCK_PIECES - 1));
}

PP_SPECIALISED size_t owner_of(const pp_piece *block) {
    return *block >> PP_PIECE_OWNER & (PP_QUEUE_TRIANGLES - 1);
}

// Each lane gets two bytes of its own piece.
PP_SPECIALISED lanes piece_bytes(const pp_piece *block, uint16_t lower, uint16_t upper) {
    lanes first_byte = lane_numbers() & 12;
    return pick_bytes(repeat_16_bytes(block), first_byte * 0x0101 + (uint16_t)(lower | upper << 8));
}

// The lower bytes of each pixel's x and y.
PP_SPECIALISED lanes block_position(const pp_piece *block) {
    return (lanes)((bytes)piece_bytes(block, 0, 2) + (bytes)repeat_4(0, 1, 2, 3));
}

PP_SPECIALISED lanes from_origin(const pp_simd_work *work, size_t owner, lanes position) {
    return (lanes)((bytes)position - (bytes)repeat_word(&work->origin_bytes[owner]));
}

// All ones past the end of each row. The count is above y, which so does not sway the comparison.
PP_SPECIALISED lanes past_row_ends(const pp_piece *block) {
    enum { ONE = 1 << (PP_PIECE_REMAINING - 16) };
    return (lanes)((signed_lanes)repeat_4(ONE, 2 * ONE, 3 * ONE, 4 * ONE) >
                   (signed_lanes)piece_bytes(block, 2, 3));
}

// An attribute with 8 fraction bits, and exact in them. `offset` is from the origin.
PP_SPECIALISED lanes attribute_at(const pp_planes *planes, size_t owner, lanes offset) {
    lanes x = offset & CONSTANT(lower_byte), y = (lanes)((signed_lanes)offset >> 8);
    lanes lower = multiply_pairs(repeat_word(&planes->lower[owner]), offset);
    return repeat_word(&planes->start[owner]) + x * repeat_word(&planes->x_upper[owner]) +
           y * repeat_word(&planes->y_upper[owner]) + (lanes)((signed_lanes)lower >> 4);
}

SEPARATE void find_blocks(const pp_canvas *canvas, const pp_piece *block, texels *found,
                          const texels *end) {
    const pp_simd_work *work = canvas->simd;
    window frame = window_of(canvas);
    for (; found < end; found++, block += BLOCK_PIECES) {
        size_t owner = owner_of(block);
        if (work->brush[owner].source == PP_SOURCE_COLOUR)
            continue;
        lanes offset = from_origin(work, owner, block_position(block));
        find_texels(found, page_of(&work->brush[owner]), &frame,
                    attribute_at(&work->u, owner, offset), attribute_at(&work->v, owner, offset));
    }
}

SEPARATE void fetch_blocks(const pp_canvas *canvas, const pp_piece *block, texels *found,
                           const texels *end) {
    const pp_brush *brushes = canvas->simd->brush;
    const uint16_t *pixels = canvas->pixels;
    for (; found < end; found++, block += BLOCK_PIECES) {
        const pp_brush *brush = &brushes[owner_of(block)];
        if (brush->source != PP_SOURCE_COLOUR)
            fetch_texels(found, brush->depth, first_row_of(pixels, brush), brush->palette);
    }
}

PP_SPECIALISED colours block_colours(const pp_simd_work *work, size_t owner, lanes position) {
    if (!work->brush[owner].shaded)
        return (colours){repeat_word(&work->red.start[owner]),
                         repeat_word(&work->green.start[owner]),
                         repeat_word(&work->blue.start[owner])};
    lanes offset = from_origin(work, owner, position);
    return (colours){attribute_at(&work->red, owner, offset),
                     attribute_at(&work->green, owner, offset),
                     attribute_at(&work->blue, owner, offset)};
}

// `offsets` has each piece's distance from pixel (0, 0).
SEPARATE void paint_blocks(const pp_canvas *canvas, const pp_piece *block, const uint32_t *offsets,
                           const texels *found, const texels *end) {
    const pp_simd_work *work = canvas->simd;
    uint16_t *pixels = canvas->pixels;
    mask_rule rule = mask_rule_of(canvas);
    for (; found < end; found++, block += BLOCK_PIECES, offsets += BLOCK_PIECES) {
        size_t owner = owner_of(block);
        const pp_brush *brush = &work->brush[owner];
        uint16_t *at[BLOCK_PIECES];
        PP_UNROLLED for (int i = 0; i < BLOCK_PIECES; i++) at[i] = pixels + offsets[i];

        lanes position = block_position(block), skip = past_row_ends(block);
        lanes back = load_pieces(at), front;
        if (brush->source == PP_SOURCE_COLOUR) {
            front =
                shade(block_colours(work, owner, position), dither_at(brush->dithered, position));
            front = blend(brush->blend, back, front);
        } else {
            front = found->value;
            skip |= (lanes)(front == 0);
            if (brush->source == PP_SOURCE_MODULATED)
                front = modulate(front, block_colours(work, owner, position),
                                 dither_at(brush->dithered, position));
            front = blend_textured(brush->blend, back, front);
        }
        store_pieces(at, choose(skip, back, under_mask(rule, back, front)));
    }
}

static void draw_pieces(const pp_canvas *canvas, const pp_piece *first, const pp_piece *end) {
    enum { BLOCKS_A_PASS = 80, PIECES_A_PASS = BLOCKS_A_PASS * BLOCK_PIECES };
    texels found[BLOCKS_A_PASS];
    uint32_t offsets[PIECES_A_PASS];
    for (; first < end; first += PIECES_A_PASS) {
        int32_t count = pp_min((int32_t)(end - first), PIECES_A_PASS);
        for (int32_t i = 0; i < count; i += WORDS) {
            lanes x_and_y = load(first + i) & repeat_4(0x3FF, 0x1FF, 0x3FF, 0x1FF);
            store(offsets + i, (lanes)weigh_halves(x_and_y, 1, PP_VRAM_STRIDE));
        }
        const texels *found_end = found + count / BLOCK_PIECES;
        find_blocks(canvas, first, found, found_end);
        fetch_blocks(canvas, first, found, found_end);
        paint_blocks(canvas, first, offsets, found, found_end);
    }
}

#endif

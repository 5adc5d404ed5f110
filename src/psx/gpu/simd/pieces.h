// Draws small triangles. Rows are cut into pieces of four pixels, so that a vector is nearly full
// however narrow the triangle. Pieces are queued and then drawn in three passes, each a loop that
// runs on from one triangle into the next: find texels, fetch them, paint.
#ifndef PP_PSX_GPU_SIMD_PIECES_H
#define PP_PSX_GPU_SIMD_PIECES_H

#include <stddef.h>

#include "psx/gpu/simd/texels.h"
#include "psx/gpu/simd/triangle.h"

// Each lane gets two bytes of its own piece.
PP_SPECIALISED lanes piece_bytes(const pp_piece *block, size_t offset) {
    lanes first_byte = (lane_numbers() & 4) * 2 + (uint16_t)offset;
    return pick_bytes(load(block), first_byte * 0x0101 + 0x0100);
}

// Each pixel's x and y from the origin, as bytes.
PP_SPECIALISED lanes block_position(const pp_piece *block) {
    return piece_bytes(block, offsetof(pp_piece, x)) + repeat_4(0, 1, 2, 3);
}

// An attribute with 8 fraction bits, and exact in them.
PP_SPECIALISED lanes attribute_near(const pp_plane *plane, int attribute, lanes position) {
    lanes x = position & CONSTANT(lower_byte), y = (lanes)((signed_lanes)position >> 8);
    lanes lower = multiply_pairs(all_twice(plane->lower[attribute]), position);
    return all_twice(plane->start[attribute]) + x * all_twice(plane->x_upper[attribute]) +
           y * all_twice(plane->y_upper[attribute]) + (lanes)((signed_lanes)lower >> 4);
}

static void find_blocks(const pp_canvas *canvas, const pp_piece *block, texels *found,
                        const texels *end) {
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    window frame = window_of(canvas);
    for (; found < end; found++, block += BLOCK_PIECES) {
        const pp_queued_triangle *owner = &triangles[block->owner];
        if (owner->brush.source == PP_SOURCE_COLOUR)
            continue;
        lanes position = block_position(block);
        find_texels(found, &owner->page, &frame, attribute_near(&owner->plane, PP_U, position),
                    attribute_near(&owner->plane, PP_V, position));
    }
}

static void fetch_blocks(const pp_canvas *canvas, const pp_piece *block, texels *found,
                         const texels *end) {
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    for (; found < end; found++, block += BLOCK_PIECES) {
        const pp_queued_triangle *owner = &triangles[block->owner];
        if (owner->brush.source != PP_SOURCE_COLOUR)
            fetch_texels(found, owner->brush.depth, owner->page.first_row, owner->brush.palette);
    }
}

PP_SPECIALISED colours block_colours(const pp_queued_triangle *owner, lanes position) {
    const pp_plane *plane = &owner->plane;
    if (!owner->brush.shaded)
        return (colours){all_twice(plane->start[PP_RED]), all_twice(plane->start[PP_GREEN]),
                         all_twice(plane->start[PP_BLUE])};
    return (colours){attribute_near(plane, PP_RED, position),
                     attribute_near(plane, PP_GREEN, position),
                     attribute_near(plane, PP_BLUE, position)};
}

PP_SPECIALISED lanes block_dither(const pp_queued_triangle *owner, lanes position) {
    return dither_at(owner->brush.dithered, position + all_twice(owner->dither_origin));
}

static void paint_blocks(const pp_canvas *canvas, const pp_piece *block, const texels *found,
                         const texels *end) {
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    uint16_t *pixels = canvas->pixels;
    mask_rule rule = mask_rule_of(canvas);
    for (; found < end; found++, block += BLOCK_PIECES) {
        const pp_queued_triangle *owner = &triangles[block->owner];
        const pp_brush *brush = &owner->brush;
        uint16_t *at[BLOCK_PIECES];
        UNROLLED for (int i = 0; i < BLOCK_PIECES; i++) at[i] = pixels + block[i].offset;

        lanes position = block_position(block), back = load_pieces(at), front;
        // The count is the upper byte, so the owner below it does not sway the comparison.
        lanes skip = (lanes)((signed_lanes)repeat_4(0x100, 0x200, 0x300, 0x400) >
                             (signed_lanes)piece_bytes(block, offsetof(pp_piece, owner)));
        if (brush->source == PP_SOURCE_COLOUR) {
            front = shade(block_colours(owner, position), block_dither(owner, position));
            front = blend(brush->blend, back, front);
        } else {
            front = found->value;
            skip |= (lanes)(front == 0);
            if (brush->source == PP_SOURCE_MODULATED)
                front =
                    modulate(front, block_colours(owner, position), block_dither(owner, position));
            front = blend_textured(brush->blend, back, front);
        }
        store_pieces(at, choose(skip, back, under_mask(rule, back, front)));
    }
}

static void draw_pieces(const pp_canvas *canvas) {
    enum { BLOCKS_A_PASS = 32 };
    pp_simd_work *work = canvas->simd;
    texels found[BLOCKS_A_PASS];
    int32_t blocks = work->piece_count / BLOCK_PIECES;
    for (int32_t first = 0; first < blocks; first += BLOCKS_A_PASS) {
        const pp_piece *block = work->pieces + first * BLOCK_PIECES;
        const texels *end = found + pp_min(blocks - first, BLOCKS_A_PASS);
        find_blocks(canvas, block, found, end);
        fetch_blocks(canvas, block, found, end);
        paint_blocks(canvas, block, found, end);
    }
    work->piece_count = work->triangle_count = 0;
}

static inline void flush(const pp_canvas *canvas) {
    if (canvas->simd->triangle_count > 0)
        draw_pieces(canvas);
}

// Fills the last block with pieces of no pixels, since a block belongs to one triangle. They lie at
// (0, 0) and put back what was there, before the block's real pieces are stored.
PP_SPECIALISED void end_block(pp_simd_work *work, pp_piece *next) {
    store(next, all(0));
    work->piece_count = ((uint32_t)(next - work->pieces) + BLOCK_PIECES - 1) & -BLOCK_PIECES;
}

// Cuts WORDS rows into pieces, and returns where the next go. A row always stores a whole block and
// then steps over only the pieces that it needs, so short rows take no branch.
PP_SPECIALISED pp_piece *add_rows(pp_piece *next, spans rows, words y, const pp_vertex *origin,
                                  int32_t owner) {
    lanes a_piece_on =
        repeat_4(PP_PIECE_PIXELS, (uint16_t)(-PP_PIECE_PIXELS * 0x100), PP_PIECE_PIXELS, 0);
    words along_block = (words)(a_piece_on * (lane_numbers() >> 2));
    uint64_t first_pieces[WORDS];
    uint32_t needed[WORDS]; // in bytes
    words position = (rows.left - origin->x) | ((y - origin->y) & 0xFF) << 8;
    store_interleaved(first_pieces, position | owner << 16 | rows.count << 24,
                      y * PP_VRAM_STRIDE + rows.left);
    store(needed, (lanes)((rows.count + PP_PIECE_PIXELS - 1) >> 2 << 3));
    IN_MEMORY(first_pieces);
    IN_MEMORY(needed);
    uint8_t *to = (uint8_t *)next;
    UNROLLED for (int row = 0; row < WORDS; row++) {
        unsigned_words block =
            (unsigned_words)repeat_8_bytes(first_pieces[row]) + (unsigned_words)along_block;
        store(to, (lanes)block);
        for (size_t stored = sizeof block; RARELY(stored < needed[row]); stored += sizeof block) {
            block += (unsigned_words)(a_piece_on * BLOCK_PIECES);
            store(to + stored, (lanes)block);
        }
        to += needed[row];
    }
    return (pp_piece *)to;
}

PP_SPECIALISED void queue_triangle(const pp_canvas *canvas, const pp_brush *brush,
                                   const triangle *shape) {
    pp_simd_work *work = canvas->simd;
    int32_t owner = (int32_t)work->triangle_count++;
    pp_queued_triangle *queued = &work->triangles[owner];
    const pp_vertex *origin = origin_of(shape->vertices);
    queued->brush = *brush;
    queued->page = page_of(canvas, brush);
    queued->dither_origin = ((origin->x & 3) | (origin->y & 3) << 8) * 0x10001;
    set_up_plane(&queued->plane, shape, origin);

    edges sides = edges_of(shape);
    pp_piece *next = work->pieces + work->piece_count;
    for (int32_t y = shape->box.top; y <= shape->box.bottom; y += WORDS)
        next = add_rows(next, spans_from(&sides, shape->box, y), word_numbers() + y, origin, owner);
    end_block(work, next);
    if (work->piece_count >= PP_QUEUE_PIECES || work->triangle_count == PP_QUEUE_TRIANGLES)
        draw_pieces(canvas);
}

#endif

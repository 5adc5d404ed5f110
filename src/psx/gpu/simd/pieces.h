// Draws textured and narrow triangles. Rows are cut into pieces of four pixels, so that a vector is
// nearly full however small the triangle. Pieces are queued and then drawn in three passes, each a
// short loop that runs on from one triangle into the next: find texels, fetch them, paint.
#ifndef PP_PSX_GPU_SIMD_PIECES_H
#define PP_PSX_GPU_SIMD_PIECES_H

#include <stddef.h>

#include "psx/gpu/simd/triangle.h"

enum { ROW_BYTES = PP_VRAM_STRIDE * 2 };

// What one pass hands the next, for one block.
typedef struct block_texels {
    uint32_t offsets[LANES]; // in bytes, from the start of the page's first row
    lanes value;             // U, and then the texel
} block_texels;

// Each lane gets a field of its own piece.
PP_SPECIALISED lanes piece_field(const pp_piece *block, size_t offset) {
    lanes first_byte = (lane_numbers() & 4) * 2 + (uint16_t)offset;
    return pick_bytes(load(block), first_byte * 0x0101 + 0x0100);
}

PP_SPECIALISED lanes block_x(const pp_piece *block) {
    return piece_field(block, offsetof(pp_piece, x)) + repeat_4(0, 1, 2, 3);
}

PP_SPECIALISED lanes block_y(const pp_piece *block) {
    return piece_field(block, offsetof(pp_piece, y));
}

static void find_texels(const pp_canvas *canvas, const pp_piece *block, block_texels *texels,
                        const block_texels *end) {
    // By depth: what turns U, in an upper byte, into bytes along the row.
    static const pp_twice bytes_a_texel[] = {0x00800080, 0x01000100, 0x02000200};
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    lanes keep_u = all(canvas->window_keep[0] << 8), set_u = all(canvas->window_set[0] << 8);
    lanes keep_v = all(canvas->window_keep[1]), set_v = all(canvas->window_set[1]);
    for (; texels < end; texels++, block += BLOCK_PIECES) {
        const pp_queued_triangle *owner = &triangles[block->owner];
        if (owner->brush.source == PP_SOURCE_COLOUR)
            continue;
        lanes x = block_x(block), y = block_y(block);
        lanes u = (attribute_at(&owner->plane, PP_U, x, y) & keep_u) | set_u;
        lanes v = (attribute_at(&owner->plane, PP_V, x, y) >> 8 & keep_v) | set_v;
        lanes column = multiply_high(u, all_twice(bytes_a_texel[owner->brush.depth])) +
                       all(owner->brush.page_x * 2);
        store_offsets(texels->offsets, column & (PP_VRAM_WIDTH * 2 - 1), v, ROW_BYTES);
        texels->value = u;
    }
}

PP_SPECIALISED lanes fetch_block(const uint8_t *page, const pp_brush *brush,
                                 const block_texels *texels) {
    const void *from[LANES];
    if (brush->depth == PP_DEPTH_8) {
        UNROLLED for (int lane = 0; lane < LANES; lane++) from[lane] =
            brush->palette + page[texels->offsets[lane]];
        return gather(from);
    }
    UNROLLED for (int lane = 0; lane < LANES; lane++) from[lane] = page + texels->offsets[lane];
    lanes word = gather(from);
    if (brush->depth == PP_DEPTH_15)
        return word;
    lanes odd = where_top_bit(texels->value << 7);
    return look_up_16(brush->palette, choose(odd, word >> 4, word) & 15);
}

static void fetch_texels(const pp_canvas *canvas, const pp_piece *block, block_texels *texels,
                         const block_texels *end) {
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    const uint8_t *vram = (const uint8_t *)canvas->pixels;
    for (; texels < end; texels++, block += BLOCK_PIECES) {
        const pp_brush *brush = &triangles[block->owner].brush;
        if (brush->source != PP_SOURCE_COLOUR)
            texels->value = fetch_block(vram + brush->page_y * ROW_BYTES, brush, texels);
    }
}

PP_SPECIALISED colours block_colours(const pp_queued_triangle *owner, lanes x, lanes y) {
    const pp_twice *flat = owner->plane.start;
    if (owner->brush.shaded)
        return colours_at(&owner->plane, x, y);
    return (colours){all_twice(flat[PP_RED]), all_twice(flat[PP_GREEN]), all_twice(flat[PP_BLUE])};
}

static void paint_blocks(const pp_canvas *canvas, const pp_piece *block, const block_texels *texels,
                         const block_texels *end) {
    const pp_queued_triangle *triangles = canvas->simd->triangles;
    uint16_t *pixels = canvas->pixels;
    mask_rule rule = mask_rule_of(canvas);
    for (; texels < end; texels++, block += BLOCK_PIECES) {
        const pp_queued_triangle *owner = &triangles[block->owner];
        const pp_brush *brush = &owner->brush;
        uint16_t *at[BLOCK_PIECES];
        UNROLLED for (int i = 0; i < BLOCK_PIECES; i++) at[i] =
            pixels + (size_t)block[i].y * PP_VRAM_STRIDE + block[i].x;

        lanes x = block_x(block), y = block_y(block), back = load_pieces(at), front;
        lanes skip = (lanes)((signed_lanes)repeat_4(1, 2, 3, 4) >
                             (signed_lanes)piece_field(block, offsetof(pp_piece, remaining)));
        if (brush->source == PP_SOURCE_COLOUR) {
            front = shade(block_colours(owner, x, y), dither_at(brush->dithered, x, y));
            front = blend(brush->blend, back, front);
        } else {
            front = texels->value;
            skip |= (lanes)(front == 0);
            if (brush->source == PP_SOURCE_MODULATED)
                front =
                    modulate(front, block_colours(owner, x, y), dither_at(brush->dithered, x, y));
            front = blend_textured(brush->blend, back, front);
        }
        store_pieces(at, merge(rule, back, front, skip));
    }
}

// Draws the queued pieces. Their triangles stay, since the last may have more rows to add.
static void draw_pieces(const pp_canvas *canvas) {
    enum { BLOCKS_A_PASS = 32 };
    pp_simd_work *work = canvas->simd;
    block_texels texels[BLOCKS_A_PASS];
    int32_t blocks = work->piece_count / BLOCK_PIECES;
    for (int32_t first = 0; first < blocks; first += BLOCKS_A_PASS) {
        const pp_piece *block = work->pieces + first * BLOCK_PIECES;
        const block_texels *end = texels + pp_min(blocks - first, BLOCKS_A_PASS);
        find_texels(canvas, block, texels, end);
        fetch_texels(canvas, block, texels, end);
        paint_blocks(canvas, block, texels, end);
    }
    work->piece_count = 0;
}

static inline void flush(const pp_canvas *canvas) {
    if (canvas->simd->piece_count > 0)
        draw_pieces(canvas);
    canvas->simd->triangle_count = 0;
}

// Fills the last block with pieces of no pixels, since a block belongs to one triangle. They lie at
// (0, 0) and put back what was there, before the block's real pieces are stored.
PP_SPECIALISED void end_block(pp_simd_work *work, pp_piece *next) {
    store(next, all(0));
    work->piece_count = (next - work->pieces + BLOCK_PIECES - 1) & -BLOCK_PIECES;
}

// Cuts WORDS rows into pieces, and returns where the next go. A row always stores a whole block and
// then steps over only the pieces that it needs, so short rows take no branch.
PP_SPECIALISED pp_piece *add_rows(pp_piece *next, spans rows, int32_t first_row, uint32_t owner) {
    lanes a_piece_on = repeat_4(PP_PIECE_PIXELS, 0, (uint16_t)-PP_PIECE_PIXELS, 0);
    lanes along_block = a_piece_on * (lane_numbers() >> 2);
    uint64_t first_pieces[WORDS];
    uint32_t needed[WORDS];
    store_interleaved(first_pieces, rows.left | (word_numbers() + first_row) << 16,
                      rows.count | (int32_t)owner << 16);
    store(needed, (lanes)((rows.count + PP_PIECE_PIXELS - 1) >> 2));
    THROUGH_MEMORY(first_pieces, needed);
    UNROLLED for (int row = 0; row < WORDS; row++) {
        lanes block = repeat_8_bytes(first_pieces[row]) + along_block;
        store(next, block);
        for (uint32_t stored = BLOCK_PIECES; stored < needed[row]; stored += BLOCK_PIECES) {
            block += a_piece_on * BLOCK_PIECES;
            store(next + stored, block);
        }
        next += needed[row];
    }
    return next;
}

PP_SPECIALISED void queue_triangle(const pp_canvas *canvas, const pp_brush *brush,
                                   const triangle *shape) {
    pp_simd_work *work = canvas->simd;
    if (work->triangle_count == PP_QUEUE_TRIANGLES)
        flush(canvas);
    uint32_t owner = work->triangle_count++;
    work->triangles[owner].brush = *brush;
    set_up_plane(&work->triangles[owner].plane, shape);

    edges sides = edges_of(shape);
    pp_piece *next = work->pieces + work->piece_count;
    for (int32_t y = shape->box.top; y <= shape->box.bottom; y += WORDS) {
        if (next >= work->pieces + PP_QUEUE_PIECES) {
            end_block(work, next);
            draw_pieces(canvas);
            next = work->pieces;
        }
        next = add_rows(next, spans_from(&sides, shape->box, y), y, owner);
    }
    end_block(work, next);
}

#endif

// Draws small triangles. Rows are cut into pieces of four pixels, so that a vector is nearly full
// however narrow the triangle. Pieces are listed and then drawn in three passes, each a loop that
// runs on from one triangle into the next: find texels, fetch them, paint.
#ifndef PP_PSX_GPU_SIMD_PIECES_H
#define PP_PSX_GPU_SIMD_PIECES_H

#include "psx/gpu/simd/blocks.h"
#include "psx/gpu/simd/narrow_lanes.h"
#include "psx/gpu/simd/paint.h"
#include "psx/gpu/simd/spans.h"
#include "psx/gpu/simd/texels.h"

// Lists a triangle's rows, and returns the new end of the list.
PP_SPECIALISED pp_row_group *group_rows(const pp_simd_work *work, size_t index,
                                        pp_row_group *next) {
    outline shape = outline_of(work, index);
    pp_piece filler = (uint32_t)(work->top[index] << PP_PIECE_Y | work->left[index]);
    for (int32_t left = work->height[index]; left > 0; left -= WORDS, next++) {
        spans rows = next_spans(&shape);
        store(next->first, (lanes)((unsigned_words)rows.left | (uint32_t)index << PP_PIECE_OWNER |
                                   (unsigned_words)rows.y << PP_PIECE_Y |
                                   (unsigned_words)rows.count << PP_PIECE_REMAINING));
        memcpy(next->ends, &(uint64_t){running_totals((rows.count + PP_PIECE_PIXELS - 1) >> 2)},
               sizeof next->ends);
        next->rounding = 0;
        next->filler = filler;
    }
    next[-1].rounding = BLOCK_PIECES - 1;
    return next;
}

// Cuts rows into pieces, and returns how many. A row stores all that the longest could have, and
// then steps over only those that it needs, so no branch depends on its length. This is a pass of
// its own because loads wait for earlier stores whose addresses are long in coming.
PP_SPECIALISED size_t cut_rows(pp_piece *list, const pp_row_group *group, const pp_row_group *end) {
    enum { MOST = PP_PIECES_ROW_LIMIT / PP_PIECE_PIXELS };
    const pp_piece a_piece_on = PP_PIECE_PIXELS - (PP_PIECE_PIXELS << PP_PIECE_REMAINING);
    pp_piece *next = list;
    for (; group < end; group++) {
        PP_UNROLLED for (int row = 0; row < WORDS; row++) {
            pp_piece *to = row ? next + group->ends[row - 1] : next;
            PP_UNROLLED for (int i = 0; i < MOST; i += WORDS) {
                unsigned_words pieces = (unsigned_words)(word_numbers() + i) * a_piece_on +
                                        (unsigned_words)repeat_word(&group->first[row]);
                memcpy(to + i, &pieces, pp_min(MOST, WORDS) * sizeof *to);
            }
        }
        // A block belongs to one triangle, so the last is filled with pieces of no pixels. They put
        // back what was there, before the block's real pieces are stored.
        next += group->ends[WORDS - 1];
        lanes filler = repeat_word(&group->filler);
        memcpy(next, &filler, BLOCK_PIECES * sizeof *next);
        next += (list - next) & group->rounding;
    }
    return (size_t)(next - list);
}

PP_SPECIALISED void find_blocks(bool with_care, const pp_canvas *canvas, const pp_piece *block,
                                texels *found, size_t from, size_t count) {
    const pp_simd_work *work = canvas->simd;
    window frame = window_of(canvas);
    lanes order = weave(lane_numbers());
    block += from / PP_PIECE_PIXELS;
    for (size_t at = from; at < count; at += LANES, block += BLOCK_PIECES) {
        size_t owner = owner_of(block);
        if (work->brush[owner].source == PP_SOURCE_COLOUR)
            continue;
        lanes offset = from_origin(work, owner, block_position(block, order));
        page texture = page_of(&work->brush[owner]);
        store(found->values + at, unweave(find_texels(with_care, found->offsets + at, &texture,
                                                      &frame, attribute_at(&work->u, owner, offset),
                                                      attribute_at(&work->v, owner, offset))));
    }
}

SEPARATE void find_blocks_freely(const pp_canvas *canvas, const pp_piece *block, texels *found,
                                 size_t from, size_t count) {
    find_blocks(false, canvas, block, found, from, count);
}

SEPARATE void find_blocks_with_care(const pp_canvas *canvas, const pp_piece *block, texels *found,
                                    size_t from, size_t count) {
    find_blocks(true, canvas, block, found, from, count);
}

SEPARATE void fetch_blocks(const pp_canvas *canvas, const pp_piece *block, texels *found,
                           size_t count) {
    const pp_brush *brushes = canvas->simd->brush;
    const uint16_t *pixels = canvas->pixels;
    for (size_t at = 0; at < count; at += LANES, block += BLOCK_PIECES) {
        const pp_brush *brush = &brushes[owner_of(block)];
        if (brush->source != PP_SOURCE_COLOUR)
            WITH_DEPTH(brush->depth, fetch_texels, found, at, corner_of(pixels, brush),
                       brush->palette);
    }
}

PP_SPECIALISED colours block_colours(const pp_simd_work *work, size_t owner, lanes position) {
    if (!work->brush[owner].shaded)
        return level_colours(work, owner);
    lanes offset = from_origin(work, owner, position);
    return (colours){attribute_at(&work->red, owner, offset),
                     attribute_at(&work->green, owner, offset),
                     attribute_at(&work->blue, owner, offset)};
}

// `offsets` has each piece's distance from pixel (0, 0). `usual` is as in list_traits.
PP_SPECIALISED void paint_blocks(bool usual, const pp_canvas *canvas, const pp_piece *block,
                                 const uint32_t *offsets, const texels *found, size_t from,
                                 size_t count) {
    const pp_simd_work *work = canvas->simd;
    uint16_t *pixels = canvas->pixels;
    mask_rule rule = mask_rule_of(canvas, !usual && canvas->masks);
    for (size_t i = from / PP_PIECE_PIXELS; i < count / PP_PIECE_PIXELS; i += BLOCK_PIECES) {
        size_t owner = owner_of(block + i);
        const pp_brush *brush = &work->brush[owner];
        uint16_t *at[BLOCK_PIECES];
        PP_UNROLLED for (int k = 0; k < BLOCK_PIECES; k++) at[k] = pixels + offsets[i + k];

        lanes position = block_position(block + i, lane_numbers()), skip = past_row_ends(block + i);
        if (!usual && brush->source == PP_SOURCE_COLOUR) {
            lanes front = shade(block_colours(work, owner, position),
                                shade_dither_at(brush->dithered, position));
            lanes back = load_pieces(at);
            store_pieces(
                at, choose(skip, back, under_mask(rule, back, blend(brush->blend, back, front))));
            continue;
        }
        lanes texel = load(found->values + i * PP_PIECE_PIXELS), front = texel;
        if (usual || brush->source == PP_SOURCE_MODULATED)
            front = modulate(texel, block_colours(work, owner, position),
                             texel_dither_at(brush->dithered, position));
        store_pieces(at, texel_over(usual ? PP_BLEND_NONE : brush->blend, rule, load_pieces(at),
                                    texel, front, skip));
    }
}

SEPARATE void paint_usual_blocks(const pp_canvas *canvas, const pp_piece *block,
                                 const uint32_t *offsets, const texels *found, size_t from,
                                 size_t count) {
    paint_blocks(true, canvas, block, offsets, found, from, count);
}

SEPARATE void paint_any_blocks(const pp_canvas *canvas, const pp_piece *block,
                               const uint32_t *offsets, const texels *found, size_t from,
                               size_t count) {
    paint_blocks(false, canvas, block, offsets, found, from, count);
}

// What is so of a list of pieces.
typedef struct list_traits {
    bool usual;      // all are modulated and opaque, with no mask, as most of a 3D game's are
    bool needs_care; // see find_texels
} list_traits;

// Draws the work's groups of rows, up to `groups_end`.
static void draw_pieces(const pp_canvas *canvas, const pp_row_group *groups_end,
                        list_traits traits) {
    pp_piece *first = canvas->simd->pieces,
             *end = first + cut_rows(first, canvas->simd->groups, groups_end);
    enum { PIECES_A_PASS = PASS_PIXELS / PP_PIECE_PIXELS };
    texels found;
    uint32_t offsets[PIECES_A_PASS];
    for (; first < end; first += PIECES_A_PASS) {
        size_t count = (size_t)pp_min((int32_t)(end - first), PIECES_A_PASS);
        for (size_t i = 0; i < count; i += WORDS) {
            lanes x_and_y = load(first + i) & repeat_4(0x3FF, 0x1FF, 0x3FF, 0x1FF);
            store(offsets + i,
                  (lanes)weigh_halves(x_and_y, (lanes)all_words(1 | PP_VRAM_STRIDE << 16)));
        }
        count *= PP_PIECE_PIXELS;
        size_t paired = 0; // pixels that go two blocks to a vector
#ifdef HAS_AVX512
        paired = traits.usual && !traits.needs_care ? count - count % (2 * LANES) : 0;
        if (paired)
            pp_avx512_find_blocks(canvas, first, found.offsets, found.values, paired);
#endif
        (traits.needs_care ? find_blocks_with_care : find_blocks_freely)(canvas, first, &found,
                                                                         paired, count);
        fetch_blocks(canvas, first, &found, count);
#ifdef HAS_AVX512
        if (paired)
            pp_avx512_paint_blocks(canvas, first, offsets, found.values, paired);
#endif
        (traits.usual ? paint_usual_blocks : paint_any_blocks)(canvas, first, offsets, &found,
                                                               paired, count);
    }
}

#endif

// What avx512.c does in 512-bit vectors: large triangles, plain rectangles, and the two passes of
// pieces.h that are mostly arithmetic, over two blocks at a time.
#include "psx/gpu/simd/work.h"

#ifdef __x86_64__

#include "psx/gpu/simd/avx512_target.h"

#define LANES 32
#include "psx/gpu/simd/blocks.h"
#include "psx/gpu/simd/rows.h"
#include "psx/gpu/simd/x86_512.h"

PP_SPECIALISED void store_unless_clear(uint16_t *at, lanes texel, lanes front, int32_t count) {
    __mmask32 drawn =
        _mm512_mask_test_epi16_mask(_bzhi_u32(UINT32_MAX, count), (__m512i)texel, (__m512i)texel);
    _mm512_mask_storeu_epi16(at, drawn, (__m512i)front);
}

void pp_avx512_draw_by_rows(const pp_canvas *canvas, size_t index) {
    draw_by_rows(canvas, index);
}

void pp_avx512_draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                             const pp_vertex *colour) {
    draw_flat_box(canvas, brush, box, colour);
}

enum { BLOCK_PIECES = 4, BLOCK_PIXELS = LANES / 2 };

// The first half of one and the second of the other.
PP_SPECIALISED lanes halves(lanes first, lanes second) {
    return (lanes)_mm512_mask_mov_epi32((__m512i)first, 0xFF00, (__m512i)second);
}

PP_SPECIALISED __m256i half_of(lanes a, bool second) {
    return second ? _mm512_extracti32x8_epi32((__m512i)a, 1) : _mm512_castsi512_si256((__m512i)a);
}

PP_SPECIALISED lanes weave_each_half(lanes a) {
    return (lanes)_mm512_permutex_epi64((__m512i)a, _MM_SHUFFLE(3, 1, 2, 0));
}

PP_SPECIALISED lanes repeat_pieces(const pp_piece *block) {
    __m512i both = repeat_32_bytes(block);
    return (lanes)_mm512_shuffle_i32x4(both, both, _MM_SHUFFLE(1, 1, 0, 0));
}

PP_SPECIALISED lanes repeat_for(owners owner, const pp_twice *values) {
    return (lanes)_mm512_mask_broadcastd_epi32((__m512i)repeat_word(values + owner.first), 0xFF00,
                                               _mm_loadu_si32(values + owner.second));
}

void pp_avx512_find_blocks(const pp_canvas *canvas, const pp_piece *block, int32_t *offsets,
                           uint16_t *values, size_t count) {
    const pp_simd_work *work = canvas->simd;
    lanes order = weave_each_half(lane_numbers());
    for (size_t at = 0; at < count; at += LANES, block += 2 * BLOCK_PIECES) {
        owners owner = {owner_of(block), owner_of(block + BLOCK_PIECES)};
        page one = page_of(&work->brush[owner.first]), other = page_of(&work->brush[owner.second]);
        lanes offset = from_origin(work, owner, block_position(block, order));
        lanes u = attribute_at(&work->u, owner, offset), weights = halves(one.bytes, other.bytes);
        __m512i row = (__m512i)(attribute_at(&work->v, owner, offset) >> 8);
        __m512i column =
            (__m512i)multiply_high(u, halves(one.columns_a_texel, other.columns_a_texel));
        lanes early = (lanes)weigh_halves((lanes)_mm512_unpacklo_epi16(column, row), weights);
        lanes late = (lanes)weigh_halves((lanes)_mm512_unpackhi_epi16(column, row), weights);
        PP_UNROLLED for (size_t half = 0; half < 2; half++) {
            __m256i *to = (__m256i *)(offsets + at + half * BLOCK_PIXELS);
            _mm256_storeu_si256(to, half_of(early, half));
            _mm256_storeu_si256(to + 1, half_of(late, half));
        }
        store(values + at, weave_each_half(u));
    }
}

// The two blocks may overlap, so pixels are stored under a mask and none is put back.
void pp_avx512_paint_blocks(const pp_canvas *canvas, const pp_piece *block, const uint32_t *offsets,
                            const uint16_t *values, size_t count) {
    const pp_simd_work *work = canvas->simd;
    uint16_t *pixels = canvas->pixels;
    for (size_t at = 0; at < count; at += LANES, block += 2 * BLOCK_PIECES) {
        owners owner = {owner_of(block), owner_of(block + BLOCK_PIECES)};
        lanes position = block_position(block, lane_numbers()),
              offset = from_origin(work, owner, position);
        colours colour = {attribute_at(&work->red, owner, offset),
                          attribute_at(&work->green, owner, offset),
                          attribute_at(&work->blue, owner, offset)};
        __mmask16 dithered =
            work->brush[owner.first].dithered * 0xFF + work->brush[owner.second].dithered * 0xFF00;
        lanes dither =
            (lanes)_mm512_mask_mov_epi32((__m512i)texel_dither_at(false, position), dithered,
                                         (__m512i)texel_dither_at(true, position));
        lanes texel = load(values + at), front = modulate(texel, colour, dither);
        __mmask32 drawn = _mm512_mask_test_epi16_mask(
            ~_mm512_movepi16_mask((__m512i)past_row_ends(block)), (__m512i)texel, (__m512i)texel);
        PP_UNROLLED for (int piece = 0; piece < 2 * BLOCK_PIECES; piece += 2) {
            __m256i half = half_of(front, piece >= BLOCK_PIECES);
            __m128i two = piece % BLOCK_PIECES ? _mm256_extracti128_si256(half, 1)
                                               : _mm256_castsi256_si128(half);
            uint32_t bits = drawn >> PP_PIECE_PIXELS * piece;
            _mm_mask_storeu_epi16(pixels + *offsets++, bits & 0x0F, two);
            _mm_mask_storeu_epi16(pixels + *offsets++ - PP_PIECE_PIXELS, bits & 0xF0, two);
        }
    }
}

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif

// The simd kernel in 128-bit vectors, for x86 processors since 2008.
#include "psx/gpu/simd/work.h"

#if defined(__x86_64__) || defined(__i386__)

#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("sse4.1"))), apply_to = function)
#else
#pragma GCC target("sse4.1")
#endif

#define LANES 8
#include "psx/gpu/simd/choose_path.h"
#include "psx/gpu/simd/rows.h"
#include "psx/gpu/simd/x86.h"

PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other) {
    return (lanes)_mm_blendv_epi8((__m128i)other, (__m128i)chosen, (__m128i)mask);
}

PP_SPECIALISED lanes least(lanes a, lanes b) {
    return (lanes)_mm_min_epu16((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes least_bytes(lanes a, lanes b) {
    return (lanes)_mm_min_epu8((__m128i)a, (__m128i)b);
}

PP_SPECIALISED words least_words(words a, words b) {
    return (words)_mm_min_epi32((__m128i)a, (__m128i)b);
}

PP_SPECIALISED words greatest_words(words a, words b) {
    return (words)_mm_max_epi32((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes increase(lanes a, lanes b) {
    return (lanes)_mm_adds_epu16((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes reduce(lanes a, lanes b) {
    return (lanes)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes reduce_bytes(lanes a, lanes b) {
    return (lanes)_mm_subs_epu8((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes multiply_high(lanes a, lanes b) {
    return (lanes)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes multiply_pairs(lanes a, lanes b) {
    return (lanes)_mm_maddubs_epi16((__m128i)a, (__m128i)b);
}

PP_SPECIALISED lanes multiply_upper_bytes(lanes a, lanes b) {
    return multiply_pairs(a, b);
}

PP_SPECIALISED lanes pick_bytes(lanes from, lanes indexes) {
    return (lanes)_mm_shuffle_epi8((__m128i)from, (__m128i)indexes);
}

PP_SPECIALISED lanes repeat_word(const void *from) {
    return (lanes)_mm_shuffle_epi32(_mm_loadu_si32(from), 0);
}

PP_SPECIALISED lanes repeat_16_bytes(const void *from) {
    return load(from);
}

PP_SPECIALISED lanes reverse(lanes a) {
    return pick_bytes(a, (7 - lane_numbers()) * 0x0202 + 0x0100);
}

PP_SPECIALISED lanes gather(const uint8_t *base, const int32_t offsets[LANES]) {
    return (lanes)gather_8(false, NULL, base, offsets);
}

PP_SPECIALISED lanes gather_through(const uint16_t *palette, const uint8_t *base,
                                    const int32_t offsets[LANES]) {
    return (lanes)gather_8(true, palette, base, offsets);
}

PP_SPECIALISED lanes upper_halves(unsigned_words even, unsigned_words odd) {
    return (lanes)_mm_blend_epi16((__m128i)(even >> 16), (__m128i)odd, 0xAA);
}

PP_SPECIALISED lanes join_bytes(lanes lower, lanes upper, bool last) {
    return (lanes)(last ? _mm_unpackhi_epi8((__m128i)lower, (__m128i)upper)
                        : _mm_unpacklo_epi8((__m128i)lower, (__m128i)upper));
}

PP_SPECIALISED lanes weave(lanes a) {
    return a;
}

PP_SPECIALISED words weigh_halves(lanes pairs, lanes weights) {
    return (words)_mm_madd_epi16((__m128i)pairs, (__m128i)weights);
}

PP_SPECIALISED void store_offsets(int32_t *offsets, lanes column, lanes row, lanes weights) {
    lanes first = (lanes)_mm_unpacklo_epi16((__m128i)column, (__m128i)row);
    lanes second = (lanes)_mm_unpackhi_epi16((__m128i)column, (__m128i)row);
    store(offsets, (lanes)weigh_halves(first, weights));
    store(offsets + WORDS, (lanes)weigh_halves(second, weights));
}

PP_SPECIALISED lanes load_pieces(uint16_t *const at[BLOCK_PIECES]) {
    return (lanes)load_2_pieces(at);
}

PP_SPECIALISED void store_pieces(uint16_t *const at[BLOCK_PIECES], lanes pixels) {
    store_2_pieces(at, (__m128i)pixels);
}

PP_SPECIALISED uint64_t to_bytes(words a) {
    return bytes_of_8_words((__m128i)a, _mm_setzero_si128());
}

PP_SPECIALISED doubles to_doubles(words a) {
    return (doubles){_mm_cvtepi32_pd((__m128i)a), _mm_cvtepi32_pd(_mm_srli_si128((__m128i)a, 8))};
}

PP_SPECIALISED words from_doubles(doubles a) {
    return (words)_mm_unpacklo_epi64(_mm_cvttpd_epi32(a.first), _mm_cvttpd_epi32(a.second));
}

const pp_kernel pp_kernel_sse4 = SIMD_KERNEL("simd-sse4");

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif

// The operations of lanes.h in 512-bit vectors.
#ifndef PP_PSX_GPU_SIMD_X86_512_H
#define PP_PSX_GPU_SIMD_X86_512_H

#include "psx/gpu/simd/x86.h"

PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other) {
    return (lanes)_mm512_ternarylogic_epi32((__m512i)mask, (__m512i)chosen, (__m512i)other,
                                            CHOOSE_BITS);
}

PP_SPECIALISED lanes least(lanes a, lanes b) {
    return (lanes)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes least_bytes(lanes a, lanes b) {
    return (lanes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

PP_SPECIALISED words least_words(words a, words b) {
    return (words)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

PP_SPECIALISED words greatest_words(words a, words b) {
    return (words)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes increase(lanes a, lanes b) {
    return (lanes)_mm512_adds_epu16((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes reduce(lanes a, lanes b) {
    return (lanes)_mm512_subs_epu16((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes reduce_bytes(lanes a, lanes b) {
    return (lanes)_mm512_subs_epu8((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes multiply_high(lanes a, lanes b) {
    return (lanes)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes multiply_pairs(lanes a, lanes b) {
    return (lanes)_mm512_maddubs_epi16((__m512i)a, (__m512i)b);
}

PP_SPECIALISED lanes multiply_upper_bytes(lanes a, lanes b) {
    return multiply_pairs(a, b);
}

PP_SPECIALISED lanes pick_bytes(lanes from, lanes indexes) {
    return (lanes)_mm512_shuffle_epi8((__m512i)from, (__m512i)indexes);
}

PP_SPECIALISED lanes repeat_word(const void *from) {
    return (lanes)_mm512_broadcastd_epi32(_mm_loadu_si32(from));
}

PP_SPECIALISED lanes repeat_16_bytes(const void *from) {
    return (lanes)_mm512_broadcast_i32x4(_mm_loadu_si128(from));
}

PP_SPECIALISED __m512i repeat_32_bytes(const void *from) {
    return _mm512_broadcast_i64x4(_mm256_loadu_si256(from));
}

PP_SPECIALISED lanes upper_halves(unsigned_words even, unsigned_words odd) {
    return (lanes)_mm512_mask_blend_epi16(0xAAAAAAAA, (__m512i)(even >> 16), (__m512i)odd);
}

// Unpacking works within each quarter of a vector.
PP_SPECIALISED lanes weave(lanes a) {
    return (lanes)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7), (__m512i)a);
}

PP_SPECIALISED lanes unweave(lanes a) {
    return (lanes)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), (__m512i)a);
}

PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index) {
    return (lanes)_mm512_permutexvar_epi16((__m512i)index, repeat_32_bytes(palette));
}

PP_SPECIALISED lanes pick_from_run(const uint8_t *from, lanes index) {
    return (lanes)_mm512_permutexvar_epi8((__m512i)index, repeat_32_bytes(from));
}

PP_SPECIALISED __m256i gather_16(const uint8_t *base, const int32_t *offsets) {
    return _mm256_set_m128i(gather_8(false, NULL, base, offsets + 8),
                            gather_8(false, NULL, base, offsets));
}

PP_SPECIALISED lanes gather(const uint8_t *base, const int32_t offsets[LANES]) {
    return (lanes)_mm512_inserti64x4(_mm512_castsi256_si512(gather_16(base, offsets)),
                                     gather_16(base, offsets + 16), 1);
}

PP_SPECIALISED lanes gather_through(const uint16_t *palette, const uint8_t *base,
                                    const int32_t offsets[LANES]) {
    return (lanes)look_up_256(palette, (__m512i)gather(base, offsets));
}

PP_SPECIALISED words weigh_halves(lanes pairs, lanes weights) {
    return (words)_mm512_madd_epi16((__m512i)pairs, (__m512i)weights);
}

PP_SPECIALISED void store_offsets(int32_t *offsets, lanes column, lanes row, lanes weights) {
    lanes first = (lanes)_mm512_unpacklo_epi16((__m512i)column, (__m512i)row);
    lanes second = (lanes)_mm512_unpackhi_epi16((__m512i)column, (__m512i)row);
    store(offsets, (lanes)weigh_halves(first, weights));
    store(offsets + WORDS, (lanes)weigh_halves(second, weights));
}

#endif

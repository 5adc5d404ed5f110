// The operations of lanes.h and narrow_lanes.h in 256-bit vectors, but for those that AVX-512 does
// better.
#ifndef PP_PSX_GPU_SIMD_X86_256_H
#define PP_PSX_GPU_SIMD_X86_256_H

#include "psx/gpu/simd/narrow_lanes.h"
#include "psx/gpu/simd/x86.h"

PP_SPECIALISED lanes least(lanes a, lanes b) {
    return (lanes)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes least_bytes(lanes a, lanes b) {
    return (lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

PP_SPECIALISED words least_words(words a, words b) {
    return (words)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

PP_SPECIALISED words greatest_words(words a, words b) {
    return (words)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes increase(lanes a, lanes b) {
    return (lanes)_mm256_adds_epu16((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes reduce(lanes a, lanes b) {
    return (lanes)_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes reduce_bytes(lanes a, lanes b) {
    return (lanes)_mm256_subs_epu8((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes multiply_high(lanes a, lanes b) {
    return (lanes)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes multiply_pairs(lanes a, lanes b) {
    return (lanes)_mm256_maddubs_epi16((__m256i)a, (__m256i)b);
}

PP_SPECIALISED lanes multiply_upper_bytes(lanes a, lanes b) {
    return multiply_pairs(a, b);
}

PP_SPECIALISED lanes pick_bytes(lanes from, lanes indexes) {
    return (lanes)_mm256_shuffle_epi8((__m256i)from, (__m256i)indexes);
}

PP_SPECIALISED lanes repeat_word(const void *from) {
    return (lanes)_mm256_broadcastd_epi32(_mm_loadu_si32(from));
}

PP_SPECIALISED lanes repeat_16_bytes(const void *from) {
    return (lanes)_mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

PP_SPECIALISED lanes reverse(lanes a) {
    lanes within_halves = pick_bytes(a, (~lane_numbers() & 7) * 0x0202 + 0x0100);
    return (lanes)_mm256_permute4x64_epi64((__m256i)within_halves, _MM_SHUFFLE(1, 0, 3, 2));
}

PP_SPECIALISED lanes gather(const uint8_t *base, const int32_t offsets[LANES]) {
    return (lanes)_mm256_set_m128i(gather_8(false, NULL, base, offsets + 8),
                                   gather_8(false, NULL, base, offsets));
}

PP_SPECIALISED lanes gather_through(const uint16_t *palette, const uint8_t *base,
                                    const int32_t offsets[LANES]) {
#ifdef HAS_AVX512
    return (lanes)_mm512_castsi512_si256(
        look_up_256(palette, _mm512_zextsi256_si512((__m256i)gather(base, offsets))));
#else
    return (lanes)_mm256_set_m128i(gather_8(true, palette, base, offsets + 8),
                                   gather_8(true, palette, base, offsets));
#endif
}

PP_SPECIALISED lanes upper_halves(unsigned_words even, unsigned_words odd) {
    return (lanes)_mm256_blend_epi16((__m256i)(even >> 16), (__m256i)odd, 0xAA);
}

PP_SPECIALISED lanes join_bytes(lanes lower, lanes upper, bool last) {
    return (lanes)(last ? _mm256_unpackhi_epi8((__m256i)lower, (__m256i)upper)
                        : _mm256_unpacklo_epi8((__m256i)lower, (__m256i)upper));
}

// Unpacking works within each half of a vector.
PP_SPECIALISED lanes weave(lanes a) {
    return (lanes)_mm256_permute4x64_epi64((__m256i)a, _MM_SHUFFLE(3, 1, 2, 0));
}

PP_SPECIALISED words weigh_halves(lanes pairs, lanes weights) {
    return (words)_mm256_madd_epi16((__m256i)pairs, (__m256i)weights);
}

PP_SPECIALISED void store_offsets(int32_t *offsets, lanes column, lanes row, lanes weights) {
    lanes first = (lanes)_mm256_unpacklo_epi16((__m256i)column, (__m256i)row);
    lanes second = (lanes)_mm256_unpackhi_epi16((__m256i)column, (__m256i)row);
    store(offsets, (lanes)weigh_halves(first, weights));
    store(offsets + WORDS, (lanes)weigh_halves(second, weights));
}

PP_SPECIALISED lanes load_pieces(uint16_t *const at[BLOCK_PIECES]) {
    return (lanes)_mm256_set_m128i(load_2_pieces(at + 2), load_2_pieces(at));
}

PP_SPECIALISED void store_pieces(uint16_t *const at[BLOCK_PIECES], lanes pixels) {
    store_2_pieces(at + 2, _mm256_extracti128_si256((__m256i)pixels, 1));
    store_2_pieces(at, _mm256_castsi256_si128((__m256i)pixels));
}

PP_SPECIALISED uint64_t to_bytes(words a) {
    return bytes_of_8_words(_mm256_castsi256_si128((__m256i)a),
                            _mm256_extracti128_si256((__m256i)a, 1));
}

PP_SPECIALISED doubles to_doubles(words a) {
    return (doubles){_mm256_cvtepi32_pd(_mm256_castsi256_si128((__m256i)a)),
                     _mm256_cvtepi32_pd(_mm256_extracti128_si256((__m256i)a, 1))};
}

PP_SPECIALISED words from_doubles(doubles a) {
    return (words)_mm256_set_m128i(_mm256_cvttpd_epi32(a.second), _mm256_cvttpd_epi32(a.first));
}

#endif

// What the x86 forms do alike.
#ifndef PP_PSX_GPU_SIMD_X86_H
#define PP_PSX_GPU_SIMD_X86_H

#include <immintrin.h>

#include "psx/gpu/simd/lanes.h"

#ifdef HAS_AVX512
enum { CHOOSE_BITS = 0xCA }; // the truth table of `choose`

// entries[index % 64]
PP_SPECIALISED __m512i look_up_64(const uint16_t *entries, __m512i index) {
    return _mm512_permutex2var_epi16(_mm512_loadu_si512(entries), index,
                                     _mm512_loadu_si512(entries + 32));
}

// palette[index % 256]
PP_SPECIALISED __m512i look_up_256(const uint16_t *palette, __m512i index) {
    __mmask32 odd = _mm512_movepi16_mask(_mm512_slli_epi16(index, 9));
    return _mm512_mask_blend_epi16(
        _mm512_movepi16_mask(_mm512_slli_epi16(index, 8)),
        _mm512_mask_blend_epi16(odd, look_up_64(palette, index), look_up_64(palette + 64, index)),
        _mm512_mask_blend_epi16(odd, look_up_64(palette + 128, index),
                                look_up_64(palette + 192, index)));
}
#else
// A shuffle gives zero for an index with bit 7, so each half of the palette answers for its own.
PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index) {
    lanes lower = index * CONSTANT(two_in_each_byte) + CONSTANT(lower_half_indexes);
    return pick_bytes(repeat_16_bytes(palette), lower) |
           pick_bytes(repeat_16_bytes(palette + 8), lower ^ CONSTANT(top_of_each_byte));
}
#endif

PP_SPECIALISED int16_t entry_at(bool indexed, const uint16_t *palette, const uint8_t *byte) {
    return indexed ? (int16_t)palette[*byte] : load_16(byte);
}

// Through the palette if `indexed`. The gather instructions are slower than this.
PP_SPECIALISED __m128i gather_8(bool indexed, const uint16_t *palette, const uint8_t *base,
                                const int32_t *offsets) {
    __m128i lanes_8 =
        _mm_loadu_si32(indexed ? (const void *)&palette[base[offsets[0]]] : base + offsets[0]);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[1]), 1);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[2]), 2);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[3]), 3);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[4]), 4);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[5]), 5);
    lanes_8 = _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[6]), 6);
    return _mm_insert_epi16(lanes_8, entry_at(indexed, palette, base + offsets[7]), 7);
}

PP_SPECIALISED uint64_t bytes_of_8_words(__m128i first, __m128i second) {
    __m128i halves = _mm_packs_epi32(first, second);
    uint64_t eight;
    _mm_storeu_si64(&eight, _mm_packs_epi16(halves, halves));
    return eight;
}

PP_SPECIALISED __m128i load_2_pieces(uint16_t *const at[2]) {
    return _mm_castps_si128(_mm_loadh_pi(_mm_castsi128_ps(_mm_loadu_si64(at[0])), (__m64 *)at[1]));
}

PP_SPECIALISED void store_2_pieces(uint16_t *const at[2], __m128i pixels) {
    _mm_storeh_pi((__m64 *)at[1], _mm_castsi128_ps(pixels));
    _mm_storeu_si64(at[0], pixels);
}

#endif

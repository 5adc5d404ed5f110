// What both x86 forms do alike.
#ifndef PP_PSX_GPU_SIMD_X86_H
#define PP_PSX_GPU_SIMD_X86_H

#include <immintrin.h>

#include "psx/gpu/simd/lanes.h"

// A shuffle gives zero for an index with bit 7, so each half of the palette answers for its own.
PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index) {
    lanes lower = index * 0x0202 + 0x7170;
    return pick_bytes(repeat_16_bytes(palette), lower) |
           pick_bytes(repeat_16_bytes(palette + 8), lower ^ 0x8080);
}

// Single inserts are quicker than the gather instructions.
PP_SPECIALISED __m128i gather_8(const void *const from[8]) {
    return _mm_setr_epi16(load_16(from[0]), load_16(from[1]), load_16(from[2]), load_16(from[3]),
                          load_16(from[4]), load_16(from[5]), load_16(from[6]), load_16(from[7]));
}

PP_SPECIALISED __m128i load_2_pieces(uint16_t *const at[2]) {
    return _mm_unpacklo_epi64(_mm_loadu_si64(at[0]), _mm_loadu_si64(at[1]));
}

PP_SPECIALISED void store_2_pieces(uint16_t *const at[2], __m128i pixels) {
    _mm_storeu_si64(at[1], _mm_unpackhi_epi64(pixels, pixels));
    _mm_storeu_si64(at[0], pixels);
}

#endif

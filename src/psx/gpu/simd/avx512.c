// The simd kernel for x86 processors with AVX-512 VBMI: Zen 4, Ice Lake and later. It has 256-bit
// vectors, and hands avx512_wide.c what can fill wider ones.
#include "psx/gpu/simd/work.h"

#ifdef __x86_64__

#include "psx/gpu/simd/avx512_target.h"

#define LANES 16
#include "psx/gpu/simd/choose_path.h"
#include "psx/gpu/simd/x86_256.h"

PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other) {
    return (lanes)_mm256_ternarylogic_epi32((__m256i)mask, (__m256i)chosen, (__m256i)other,
                                            CHOOSE_BITS);
}

PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index) {
    return (lanes)_mm256_permutexvar_epi16((__m256i)index, (__m256i)load(palette));
}

PP_SPECIALISED lanes load_through(const uint16_t *palette, const uint8_t *row) {
    __m256i index = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)row));
    return (lanes)_mm512_castsi512_si256(look_up_256(palette, _mm512_zextsi256_si512(index)));
}

static void draw_by_rows(const pp_canvas *canvas, size_t index) {
    pp_avx512_draw_by_rows(canvas, index);
}

static void draw_flat_box(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                          const pp_vertex *colour) {
    pp_avx512_draw_flat_box(canvas, brush, box, colour);
}

const pp_kernel pp_kernel_avx512 = SIMD_KERNEL("simd-avx512");

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif

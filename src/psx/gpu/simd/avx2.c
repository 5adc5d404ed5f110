// The simd kernel in 256-bit vectors, for x86 processors since 2013.
#include "psx/gpu/simd/work.h"

#if defined(__x86_64__) || defined(__i386__)

#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif

#define LANES 16
#include "psx/gpu/simd/choose_path.h"
#include "psx/gpu/simd/rows.h"
#include "psx/gpu/simd/x86_256.h"

PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other) {
    return (lanes)_mm256_blendv_epi8((__m256i)other, (__m256i)chosen, (__m256i)mask);
}

const pp_kernel pp_kernel_avx2 = SIMD_KERNEL("simd-avx2");

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif

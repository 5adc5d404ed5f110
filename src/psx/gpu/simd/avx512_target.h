// Compiles the rest of a file for AVX-512. Under clang, that file ends by popping the attribute.
#ifndef PP_PSX_GPU_SIMD_AVX512_TARGET_H
#define PP_PSX_GPU_SIMD_AVX512_TARGET_H

#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(                                                                      \
    __attribute__((target("avx2,bmi,bmi2,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi"))),        \
    apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi")
#endif

#define HAS_AVX512

#endif
